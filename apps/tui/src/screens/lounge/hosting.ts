import { ok, refuse } from '@crosscade/core/kernel';
import { DEFAULT_PORT } from '@crosscade/core/protocol';
import type { Arcade } from '../../arcade.ts';
import { arrive, hostsDoor } from '../../arrival.ts';
import type { OwnLounge, Venue } from '../../own-lounge.ts';
import { isPort, portIsTaken } from '../../own-lounge.ts';
import type { Cabinet } from '../../widgets/cabinet.ts';
import { ask, openPicker, tell } from '../../widgets/dialogs.ts';
import { usherOn } from '../prompts.ts';

/** Whether the host got in. */
export async function enterOwnLounge(arcade: Arcade, cabinet: Cabinet, lounge: OwnLounge): Promise<boolean> {
  const arrival = await arrive(arcade, await hostsDoor(lounge), usherOn(cabinet));
  if (!arrival.ok) tell(cabinet, 'Not in the lounge', arrival.reason);
  return arrival.ok;
}

/** No port is opened until the player has said who may come. `done` hears whether they are then in a lounge. */
export function offerToHost(
  arcade: Arcade,
  cabinet: Cabinet,
  done: (entered: boolean) => void,
  port = DEFAULT_PORT,
): void {
  async function open(venue: Venue): Promise<void> {
    const lounge = await arcade.host(venue);
    if (lounge.ok) void enterOwnLounge(arcade, cabinet, lounge.value).then(done);
    else if (portIsTaken(lounge.reason)) offerWayOn(venue);
    else tell(cabinet, 'No lounge', lounge.reason);
  }

  async function joinIt(): Promise<void> {
    const arrival = await arrive(arcade, { url: `http://localhost:${port}/`, code: null }, usherOn(cabinet));
    if (!arrival.ok) tell(cabinet, 'Not in the lounge', arrival.reason);
    done(arrival.ok);
  }

  function offerWayOn(venue: Venue): void {
    const paragraphs = [`Port ${port} is in use, perhaps by another lounge.`];
    openPicker(cabinet, { title: 'The port is taken', paragraphs }, () => [
      { label: 'Host on any free port', run: () => cabinet.holdInput(open({ ...venue, port: 0 })) },
      { label: 'Join the lounge that is there', run: () => void joinIt() },
    ]);
  }

  async function changePort(): Promise<void> {
    const chosen = await ask(cabinet, {
      title: 'Another port',
      paragraphs: ['Type its number, or 0 for any free one.'],
      offered: String(port),
      accept: (text) => (isPort(text.trim()) ? ok(Number(text)) : refuse('A port is a number from 0 to 65535.')),
    });
    offerToHost(arcade, cabinet, done, chosen ?? port);
  }

  const paragraphs = ['It runs for as long as this arcade does. Who may come in?'];
  openPicker(cabinet, { title: 'Host a lounge', paragraphs }, () => [
    { label: 'Only this machine', detail: 'You can open it up later', run: () => cabinet.holdInput(open({ port })) },
    {
      label: 'Open to this network',
      detail: 'Phones and computers nearby',
      run: () => cabinet.holdInput(open({ port, lan: true })),
    },
    { label: 'Another port', detail: port === 0 ? 'Now any free one' : `Now ${port}`, run: () => void changePort() },
  ]);
}
