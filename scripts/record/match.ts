import type { Locator, Page } from 'playwright-core';
import type { Terminal } from './terminal.ts';

/** Takes a still, which will show for this many milliseconds. */
type Shoot = (hold: number) => Promise<void>;

const HER_SHIPS = ['C3 across', 'G6 down'];
/** He finds her cruiser and sinks it, and is one shot from winning when she does. */
const HIS_SHOTS = ['F8', 'C3', 'D3', 'E3', 'G6'];

const grid = (phone: Page, name: string): Locator => phone.getByRole('group', { name, exact: true });

const status = (phone: Page, text: RegExp): Promise<void> =>
  phone.getByRole('region', { name: 'Status' }).getByRole('heading', { name: text }).waitFor();

/** His fleet is dealt at random, so her shots are read from his screen, which keeps the match short. */
async function hisCells(phone: Page, state: string): Promise<string[]> {
  const cells = await grid(phone, 'Your fleet').locator(`button[aria-label$=", ${state}"]`).all();
  const labels = await Promise.all(cells.map((cell) => cell.getAttribute('aria-label')));
  return labels.flatMap((label) => label?.split(',')[0] ?? []);
}

async function meet(terminal: Terminal, phone: Page, shoot: Shoot): Promise<void> {
  await phone.goto(await terminal.shows(/(?<=Invite: )http\S+/));
  await phone.getByLabel('Name', { exact: true }).fill('Bo');
  await shoot(2500);
  await phone.keyboard.press('Enter');
  await terminal.shows(/Place your fleet/);
}

async function placeFleets(terminal: Terminal, phone: Page, shoot: Shoot): Promise<void> {
  const ready = phone.getByRole('button', { name: 'Ready', exact: true });
  await ready.waitFor();
  await shoot(1400);
  for (const place of HER_SHIPS) {
    terminal.type(`${place}\r`);
    await shoot(700);
  }
  terminal.type('\r');
  await ready.tap();
  await status(phone, /Ann's shot/);
  await terminal.shows(/Your shot/);
  await shoot(900);
}

/** Ann, in the terminal, invites Bo, on the phone, and wins. */
export async function playMatch(terminal: Terminal, phone: Page, shoot: Shoot): Promise<void> {
  await meet(terminal, phone, shoot);
  await placeFleets(terminal, phone, shoot);
  const ships = await hisCells(phone, 'ship');
  const miss = ['E5', 'F4', 'D7', 'B2', 'H8', 'I2'].filter((cell) => !ships.includes(cell)).slice(0, 1);

  for (const [turn, hers] of [...miss, ...ships].entries()) {
    terminal.type(hers);
    await shoot(400);
    terminal.type('\r');
    await terminal.shows(new RegExp(`You fired at ${hers}:|You win`));
    const his = HIS_SHOTS[turn];
    if (his === undefined) break;
    await status(phone, /Your shot/);
    await shoot(1000);
    await grid(phone, 'Enemy waters')
      .getByRole('button', { name: new RegExp(`^${his}, `) })
      .tap();
    await terminal.shows(new RegExp(`Bo fired at ${his}:`));
    await shoot(900);
  }

  await terminal.shows(/You win/);
  await status(phone, /Ann wins/);
  await shoot(3500);
}
