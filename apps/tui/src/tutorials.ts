import type { SomeLocalTable } from '@crosscade/core/client';
import { openTutorial } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';
import type { Arcade } from './arcade.ts';

export async function tutorialTable({ name, settings, world }: Arcade, game: GameId): Promise<SomeLocalTable> {
  const learner = { name, settings, clock: world.clock };
  switch (game) {
    case 'battleship':
      return openTutorial(game, (await import('@crosscade/core/client/battleship')).presenter, learner);
    case 'hangman':
      return openTutorial(game, (await import('@crosscade/core/client/hangman')).presenter, learner);
    case 'tangram':
      return openTutorial(game, (await import('@crosscade/core/client/tangram')).presenter, learner);
    case 'tictactoe':
      return openTutorial(game, (await import('@crosscade/core/client/tictactoe')).presenter, learner);
  }
}
