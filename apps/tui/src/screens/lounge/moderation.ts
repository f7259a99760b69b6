import { removalOf } from '@crosscade/core/client';
import type { LobbyEntry } from '@crosscade/core/protocol';
import type { Screen } from '../../widgets/cabinet.ts';
import { ask, question } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import type { Room } from './room.ts';
import { request } from './room.ts';

function remove(room: Room, { id, name }: LobbyEntry): void {
  const { cabinet, lounge } = room;
  const close = (): void => cabinet.close(dialog);
  const run = (): void => {
    close();
    request(room, lounge.order({ act: 'remove', player: id }));
  };
  const removal = removalOf(name);
  const heading = { title: removal.question, colour: cabinet.theme.bad, paragraphs: [removal.consequence] };
  const dialog: Screen = question(heading, { label: 'Remove', run }, { label: 'Keep', run: close }, 'no');
  cabinet.open(dialog);
}

/** What a host can do about one player. */
export function ordersFor(room: Room, player: LobbyEntry): Item[] {
  const { cabinet, lounge } = room;
  const { id, name, muted = false } = player;
  const rename = (): void =>
    void ask(cabinet, {
      title: `Rename ${name}`,
      offered: name,
      accept: (text) => lounge.order({ act: 'rename', player: id, name: text }),
    });
  const mute = (): void => request(room, lounge.order({ act: 'mute', player: id, muted: !muted }));
  const sanctions = [
    { label: muted ? 'Unmute' : 'Mute', run: mute },
    { label: 'Remove', colour: cabinet.theme.bad, run: () => remove(room, player) },
  ];
  return [{ label: 'Rename', run: rename }, ...(player.host ? [] : sanctions)];
}
