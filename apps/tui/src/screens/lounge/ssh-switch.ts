import { refuse } from '@crosscade/core/kernel';
import type { OwnLounge, SshEntrance } from '../../own-lounge.ts';
import { DEFAULT_SSH_PORT, isPort } from '../../own-lounge.ts';
import { ask, tell } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import type { LoungeContext } from './context.ts';

const SSH_TITLE = 'Play over ssh';

function showEntrance(screens: ScreenStack, { command, fingerprint }: SshEntrance): void {
  tell(
    screens,
    SSH_TITLE,
    'Visitors type:',
    command,
    '',
    'On a first visit, ssh asks them to trust this key:',
    fingerprint,
  );
}

async function switchOn(screens: ScreenStack, lounge: OwnLounge): Promise<void> {
  const entrance = await ask(screens, {
    title: SSH_TITLE,
    paragraphs: ['Visitors get the arcade, and nothing else of this machine.', 'Type a port, or 0 for any free one.'],
    offered: String(DEFAULT_SSH_PORT),
    accept: (text) =>
      isPort(text.trim()) ? lounge.openSsh(Number(text)) : refuse('A port is a number from 0 to 65535.'),
  });
  if (entrance) showEntrance(screens, entrance);
}

/** Only the terminal that runs a lounge can open a port for it. */
export function sshItems({ arcade: { ownLounge }, screens }: LoungeContext): Item[] {
  if (!ownLounge) return [];
  const { ssh } = ownLounge;
  const run = (): void => (ssh ? showEntrance(screens, ssh) : void switchOn(screens, ownLounge));
  return [{ label: SSH_TITLE, detail: ssh?.command ?? 'Off', about: 'Lets terminals in with nothing to install', run }];
}
