import type { Choices, DocumentStore, SomeLocalTable } from '@crosscade/client';
import { loadMatch, localPlayers, newLocalMatch, openLocalTable, saveMatch } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import type { Arcade } from './arcade.ts';
import { playerName } from './arcade.ts';
import { randomId, randomSeed } from './chance.ts';
import { clock } from './clock.ts';
import { links } from './routes.ts';
import { takeUnsavedTime } from './unsaved-time.ts';

/** A new match is stored before it is opened, so that starting one is the same as resuming one. Gives its link. */
export function storeLocalMatch(arcade: Arcade, choices: Choices, seed: string | null = null): string {
  const { documents } = arcade;
  const players = localPlayers(choices, playerName(arcade));
  const match = newLocalMatch(choices.terms, players, seed ?? randomSeed());
  const id = randomId();
  void saveMatch(documents, id, { id, savedAt: clock.now(), unfinished: true, match });
  return links.match(id);
}

export const startLocalMatch = (arcade: Arcade, choices: Choices, seed: string | null = null): void =>
  arcade.router.go(storeLocalMatch(arcade, choices, seed));

export async function openKeptMatch(
  documents: DocumentStore,
  id: string,
  loadBoard: (game: GameId) => Promise<unknown>,
): Promise<Result<SomeLocalTable>> {
  const [saved, { advisers, makeBot }] = await Promise.all([loadMatch(documents, id), import('@crosscade/ai')]);
  if (!saved) return refuse('That match is over, or it was played in another browser.');
  // Opening a table starts its time, which must not run while the board is still on its way.
  await loadBoard(saved.match.terms.game);
  const match = { ...saved.match, elapsed: saved.match.elapsed + takeUnsavedTime(saved) };
  return openLocalTable(match, { clock, bots: makeBot, advisers, keep: { documents, id } });
}
