import type { Address, Login, LoungeClient, Terms } from '@crosscade/client';
import { catalog } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Cancel, Result } from '@crosscade/core/kernel';
import { DONE, refuse } from '@crosscade/core/kernel';
import type { Arcade } from './arcade.ts';
import type { OwnLounge } from './own-lounge.ts';
import { stopped } from './platform/world.ts';

/** Says why the lounge has said no, and gives another answer, or null when the player has none to give. */
export type Ask = (reason: string) => Promise<string | null>;

/** How a front end gets its player past a lounge's door. */
export interface LoginPrompts {
  readonly askName: Ask;
  readonly askPassword: Ask;
  /** Shows why the player has to wait, until what it gives is called. */
  showWait(reason: string, giveUp: () => void): Cancel;
  /** Those that it can show, when that is not all of them. */
  readonly games?: readonly GameId[];
}

export const forScripts = (reason: string): string =>
  `${reason.replace(/\.$/, '')}, and give it in CROSSCADE_PASSWORD.`;

/** Shows any wait at the door for as long as the try lasts. */
function showingWait<T>(
  arcade: Arcade,
  prompts: LoginPrompts,
  attempt: (waiting: Login['waiting']) => Promise<T>,
): Promise<T> {
  let hide: Cancel = () => undefined;
  return attempt((reason, giveUp) => {
    hide();
    hide = prompts.showWait(reason, giveUp);
    void stopped(arcade.world).then(giveUp);
  }).finally(() => hide());
}

export const changeTo = (arcade: Arcade, name: string, prompts: LoginPrompts): Promise<Result<unknown>> =>
  showingWait(arcade, prompts, (waiting) => arcade.rename(name, waiting));

async function enterLounge(arcade: Arcade, address: Address, prompts: LoginPrompts): Promise<Result<LoungeClient>> {
  let [name, password] = [arcade.name, arcade.world.env.CROSSCADE_PASSWORD || undefined];
  for (;;) {
    const entry = await showingWait(arcade, prompts, (waiting) => arcade.enter(address, { name, password, waiting }));
    if (entry.ok || !(entry.aboutName || entry.aboutPassword)) return entry;
    const answer = await (entry.aboutName ? prompts.askName : prompts.askPassword)(entry.reason);
    if (answer === null) return entry.aboutName || arcade.world.stdin.isTTY ? entry : refuse(forScripts(entry.reason));
    if (entry.aboutName) name = answer;
    else password = answer;
  }
}

/** Enters a lounge, then takes up the invite in the address or makes one. The same command again resumes its match. */
export async function arrive(
  arcade: Arcade,
  address: Address,
  prompts: LoginPrompts,
  invite?: Terms,
): Promise<Result<unknown>> {
  const entry = await enterLounge(arcade, address, prompts);
  if (!entry.ok) return entry;
  const lounge = entry.value;
  const { table } = lounge.current;
  if (table?.current.series.over && (invite || address.code)) await arcade.leave(table);
  const seat = lounge.current.table;
  if (invite && seat && seat.game !== invite.game) {
    return refuse(
      `You are still in a match of ${catalog[seat.game].title}: "crosscade join ${address.url}" leads back to it.`,
    );
  }
  if (invite) return seat ? DONE : lounge.invite(invite);
  return address.code === null ? DONE : lounge.accept(address.code, prompts.games);
}

/** The way into a lounge of one's own, as its host. */
export const hostAddress = async (lounge: OwnLounge): Promise<Address> => ({
  url: lounge.localUrl,
  code: null,
  key: await lounge.hostKey(),
});
