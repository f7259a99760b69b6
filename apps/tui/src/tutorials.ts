import type { SomeLocalTable } from '@crosscade/client';
import { openTutorial } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Arcade } from './arcade.ts';

export const tutorialTable = ({ name, settings, world }: Arcade, game: GameId): Promise<SomeLocalTable> =>
  openTutorial(game, { name, settings, clock: world.clock }) as Promise<SomeLocalTable>;
