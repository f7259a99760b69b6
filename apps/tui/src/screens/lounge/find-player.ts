import { counted, whereabouts } from '@crosscade/client';
import { ok, refuse } from '@crosscade/core/kernel';
import type { LobbyEntry } from '@crosscade/core/protocol';
import { ask, openPicker } from '../../widgets/dialogs.ts';
import type { LoungeContext } from './context.ts';

export function pickPlayer(
  context: LoungeContext,
  title: string,
  players: readonly LobbyEntry[],
  pick: (player: LobbyEntry) => void,
): void {
  openPicker(context.screens, { title }, () =>
    players.map((player) => ({
      id: player.id,
      label: player.name,
      detail: whereabouts(player),
      run: () => pick(player),
    })),
  );
}

/** Asks the lounge, whose list of players may be capped. */
export async function findPlayer(context: LoungeContext, pick: (player: LobbyEntry) => void): Promise<void> {
  const { screens, lounge } = context;
  const found = await ask(screens, {
    title: 'Find a player',
    paragraphs: ['Type any part of a name.'],
    offered: '',
    async accept(text) {
      const players = (await lounge.search(text, true)).filter(({ id }) => id !== lounge.current.me.id);
      return players.length > 0 ? ok(players) : refuse('Nobody else has such a name: try a shorter part.');
    },
  });
  if (found) pickPlayer(context, `${counted(found.length, 'player', 'players')} found`, found, pick);
}
