import { catalog, GAME_IDS } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import { terminalGames } from '../games/registry.ts';

export const needsAScreen = (game: GameId): boolean => terminalGames[game].needsAScreen === true;

export const PLAYABLE = GAME_IDS.filter((game) => !needsAScreen(game));

const titles = GAME_IDS.filter(needsAScreen).map((game) => catalog[game].title);

export const NEEDS_A_SCREEN = `${titles.join(' or ')} needs a screen: play it in a terminal without --plain, or in a browser.`;

/** A group for each game, which matches its id or its title, with or without the title's hyphens and spaces. */
export const GAME_PATTERN = GAME_IDS.map(
  (game) => `(?<${game}>${game}|${catalog[game].title.replace(/\W/g, '[- ]?')})`,
).join('|');

const NAMED = new RegExp(
  `^(?<before>[^,]*?)(?<!\\S)(?:${GAME_PATTERN}|(?<number>\\d))(?![^\\s,])\\s*(?<after>.*)$`,
  'is',
);

/** Finds a game before any comma, by its name or its number in the menu, and gives the words on either side. */
export function gameIn(text: string): { game: GameId; before: string; after: string } | null {
  const { before = '', after = '', number, ...games } = NAMED.exec(text)?.groups ?? {};
  const game = GAME_IDS.find((id, index) => games[id] ?? number === String(index + 1));
  return game ? { game, before, after } : null;
}
