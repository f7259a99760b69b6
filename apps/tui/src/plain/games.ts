import { catalog, GAME_IDS } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import { terminalGames } from '../games/registry.ts';

export const needsAScreen = (game: GameId): boolean => terminalGames[game].needsAScreen === true;

const titles = GAME_IDS.filter(needsAScreen).map((game) => catalog[game].title);

export const NEEDS_A_SCREEN = `${titles.join(' or ')} needs a screen: play it in a terminal without --plain, or in a browser.`;
