import type { SomeLocalTable } from '@crosscade/core/client';
import { openTutorial } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';

type Learner<K extends GameId> = Parameters<typeof openTutorial<K, unknown, unknown>>[2];

/**
 * A tutorial is played by its game's controls, which load with that game. Each comes by way of a file of its own:
 * a package loaded on demand keeps all of its exports, and whoever needs one of them then fetches the lot.
 */
export const tutorials: { readonly [K in GameId]: (learner: Learner<K>) => Promise<SomeLocalTable> } = {
  battleship: async (learner) =>
    openTutorial('battleship', (await import('./battleship/presenter.ts')).presenter, learner),
  hangman: async (learner) => openTutorial('hangman', (await import('./hangman/presenter.ts')).presenter, learner),
  tangram: async (learner) => openTutorial('tangram', (await import('./tangram/presenter.ts')).presenter, learner),
  tictactoe: async (learner) =>
    openTutorial('tictactoe', (await import('./tictactoe/presenter.ts')).presenter, learner),
};
