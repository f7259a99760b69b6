import type { Choices, DocumentStore, LocalMatch, SomeLocalTable } from '@crosscade/client';
import { loadMatch, localPlayers, newLocalMatch, nextMatch, openLocalTable, saveNewMatch } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import type { Arcade } from './arcade.ts';
import { playerName } from './arcade.ts';
import { clock } from './clock.ts';
import { randomId, randomSeed } from './random.ts';
import { links } from './routes.ts';
import { takeUnsavedTime } from './unsaved-time.ts';

/** A new match is stored before it is opened, so that starting one is the same as resuming one. Gives its address. */
export function keepNewMatch(documents: DocumentStore, match: LocalMatch, id = randomId()): string {
  void saveNewMatch(documents, { id, savedAt: clock.now(), unfinished: true, match });
  return links.match(id);
}

/** A match that takes no account of the player's history. */
const freshMatch = (arcade: Arcade, choices: Choices, seed = randomSeed()): LocalMatch =>
  newLocalMatch(choices.terms, localPlayers(choices, playerName(arcade)), seed);

export const storeLocalMatch = (arcade: Arcade, choices: Choices, seed?: string): string =>
  keepNewMatch(arcade.documents, freshMatch(arcade, choices, seed));

/** With a seed, the player's history is ignored, so that the match is the same for everybody. */
export function startLocalMatch(arcade: Arcade, choices: Choices, seed: string | null = null): void {
  const { documents, router } = arcade;
  if (seed !== null) return router.go(storeLocalMatch(arcade, choices, seed));
  const { route } = router;
  void nextMatch(documents, choices, playerName(arcade), randomSeed())
    // The code that avoids repeats is fetched on demand. Without it, a repeat is better than no match.
    .catch(() => freshMatch(arcade, choices))
    .then((match) => {
      // A second press, or one on a link, has got there first.
      if (router.route === route) router.go(keepNewMatch(documents, match));
    });
}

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
