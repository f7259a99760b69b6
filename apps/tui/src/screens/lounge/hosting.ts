import { ok, refuse } from '@crosscade/core/kernel';
import { DEFAULT_PORT } from '@crosscade/core/protocol';
import type { Arcade } from '../../arcade.ts';
import { arrive, hostAddress } from '../../arrival.ts';
import type { HostOptions, OwnLounge } from '../../own-lounge.ts';
import { isPort } from '../../own-lounge.ts';
import { ask, openPicker, tell } from '../../widgets/dialogs.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import { screenPrompts } from '../prompts.ts';

/** Whether the host got in. */
export async function enterOwnLounge(arcade: Arcade, screens: ScreenStack, lounge: OwnLounge): Promise<boolean> {
  const arrival = await arrive(arcade, await hostAddress(lounge), screenPrompts(screens));
  if (!arrival.ok) tell(screens, 'Not in the lounge', arrival.reason);
  return arrival.ok;
}

/** No port is opened until the player has said who may come. `done` hears whether they are then in a lounge. */
export function offerToHost(
  arcade: Arcade,
  screens: ScreenStack,
  done: (entered: boolean) => void,
  port = DEFAULT_PORT,
): void {
  async function open(options: HostOptions): Promise<void> {
    const lounge = await arcade.host(options);
    if (lounge.ok) void enterOwnLounge(arcade, screens, lounge.value).then(done);
    else if (lounge.code === 'port-in-use') offerWayOn(options);
    else tell(screens, 'No lounge', lounge.reason);
  }

  async function joinIt(): Promise<void> {
    const arrival = await arrive(arcade, { url: `http://localhost:${port}/`, code: null }, screenPrompts(screens));
    if (!arrival.ok) tell(screens, 'Not in the lounge', arrival.reason);
    done(arrival.ok);
  }

  function offerWayOn(options: HostOptions): void {
    const paragraphs = [`Port ${port} is in use, perhaps by another lounge.`];
    openPicker(screens, { title: 'The port is taken', paragraphs }, () => [
      { label: 'Host on any free port', run: () => screens.holdInput(open({ ...options, port: 0 })) },
      { label: 'Join the lounge that is there', run: () => void joinIt() },
    ]);
  }

  async function changePort(): Promise<void> {
    const chosen = await ask(screens, {
      title: 'Another port',
      paragraphs: ['Type its number, or 0 for any free one.'],
      offered: String(port),
      accept: (text) => (isPort(text.trim()) ? ok(Number(text)) : refuse('A port is a number from 0 to 65535.')),
    });
    offerToHost(arcade, screens, done, chosen ?? port);
  }

  const paragraphs = ['It runs for as long as this arcade does. Who may come in?'];
  openPicker(screens, { title: 'Host a lounge', paragraphs }, () => [
    { label: 'Only this machine', detail: 'You can open it up later', run: () => screens.holdInput(open({ port })) },
    {
      label: 'Open to this network',
      detail: 'Phones and computers nearby',
      run: () => screens.holdInput(open({ port, lan: true })),
    },
    { label: 'Another port', detail: port === 0 ? 'Now any free one' : `Now ${port}`, run: () => void changePort() },
  ]);
}
