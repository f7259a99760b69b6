import { GAME_IDS } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';

/** Their address is their name. */
const PLAIN_SCREENS = ['settings', 'stats', 'replays', 'help', 'goodbye'] as const;

/** One member for each screen, so that ruling out a screen narrows the union. */
type Bare<Screen> = Screen extends string ? { readonly screen: Screen } : never;

/** `table` is the player's seat, and `sign` shows the lounge's address to a room. */
export type LoungeRoute =
  | Bare<'lobby' | 'table' | 'leaders' | 'house' | 'sign'>
  | { readonly screen: 'watch'; readonly id: string }
  | { readonly screen: 'resume'; readonly pass: string }
  | { readonly screen: 'host' | 'door'; readonly key: string };

/** `match` is one on this device. */
export type Route =
  | Bare<'menu' | 'gallery' | 'scores' | 'proof' | 'lost' | (typeof PLAIN_SCREENS)[number]>
  | { readonly screen: 'tutorial'; readonly game: GameId }
  | { readonly screen: 'replay'; readonly id: string | null }
  | { readonly screen: 'setup'; readonly game: GameId; readonly seed: string | null }
  | { readonly screen: 'match'; readonly id: string }
  | { readonly screen: 'invite'; readonly code: string }
  | LoungeRoute;

/** Routes live in the fragment, so a static host needs no rewriting rules. */
export const links = {
  menu: '#/',
  lobby: '#/lounge',
  table: '#/lounge/match',
  leaders: '#/lounge/leaders',
  house: '#/lounge/house',
  sign: '#/lounge/sign',
  gallery: '#/tangram/gallery',
  scores: '#/tangram/scores',
  proof: '#/battleship/proof',
  settings: '#/settings',
  stats: '#/stats',
  replays: '#/replays',
  replayFile: '#/replay/file',
  help: '#/help',
  goodbye: '#/goodbye',
  tutorial: (game: GameId): string => `#/tutorial/${game}`,
  replay: (id: string): string => `#/replay/${id}`,
  setup: (game: GameId): string => `#/play/${game}`,
  match: (id: string): string => `#/match/${id}`,
  watch: (id: string): string => `#/watch/${id}`,
} as const;

export const BACK_TO_LOBBY = { href: links.lobby, label: 'Back to the lounge' } as const;

export function routeOf(hash: string): Route {
  const [, path = '', query] = /^#?([^?]*)\??(.*)$/.exec(hash) ?? [];
  const [section, item, ...rest] = path.split('/').filter((part) => part !== '');
  const game = GAME_IDS.find((id) => id === item);
  const plain = PLAIN_SCREENS.find((screen) => screen === section);
  if (section === undefined) return { screen: 'menu' };
  if (rest.length > 0) return { screen: 'lost' };
  if (section === 'lounge' && item === undefined) return { screen: 'lobby' };
  if (section === 'lounge' && item === 'match') return { screen: 'table' };
  if (section === 'lounge' && (item === 'leaders' || item === 'house' || item === 'sign')) return { screen: item };
  if (section === 'tangram' && (item === 'gallery' || item === 'scores')) return { screen: item };
  if (section === 'battleship' && item === 'proof') return { screen: 'proof' };
  if (plain && item === undefined) return { screen: plain };
  if (section === 'tutorial' && game) return { screen: 'tutorial', game };
  if (section === 'replay' && item) return { screen: 'replay', id: item === 'file' ? null : item };
  if (section === 'play' && game) return { screen: 'setup', game, seed: new URLSearchParams(query).get('seed') };
  if (section === 'match' && item) return { screen: 'match', id: item };
  if (section === 'join' && item) return { screen: 'invite', code: item };
  if (section === 'watch' && item) return { screen: 'watch', id: item };
  if (section === 'resume' && item) return { screen: 'resume', pass: item };
  if ((section === 'host' || section === 'door') && item) return { screen: section, key: item };
  return { screen: 'lost' };
}
