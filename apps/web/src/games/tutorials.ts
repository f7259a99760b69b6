import type { SomeLocalTable } from '@crosscade/core/client';
import { openTutorial } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';

type Learner<K extends GameId> = Parameters<typeof openTutorial<K, unknown, unknown>>[2];

/** A tutorial is played by its game's controls, which load with that game. */
export const tutorials: { readonly [K in GameId]: (learner: Learner<K>) => Promise<SomeLocalTable> } = {
  battleship: async (learner) =>
    openTutorial('battleship', (await import('@crosscade/core/client/battleship')).presenter, learner),
  hangman: async (learner) =>
    openTutorial('hangman', (await import('@crosscade/core/client/hangman')).presenter, learner),
  tangram: async (learner) =>
    openTutorial('tangram', (await import('@crosscade/core/client/tangram')).presenter, learner),
  tictactoe: async (learner) =>
    openTutorial('tictactoe', (await import('@crosscade/core/client/tictactoe')).presenter, learner),
};
