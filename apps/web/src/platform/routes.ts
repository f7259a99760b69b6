import { GAME_IDS } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';

/** Their address is their name. */
const PLAIN_SCREENS = ['settings', 'stats', 'replays', 'help', 'goodbye'] as const;

/** `match` is one on this device, and `table` is the player's seat in the lounge. */
export type Route =
  | { readonly screen: 'menu' | 'lobby' | 'table' | 'gallery' | 'scores' | 'proof' | 'lost' }
  | { readonly screen: (typeof PLAIN_SCREENS)[number] }
  | { readonly screen: 'tutorial'; readonly game: GameId }
  | { readonly screen: 'replay'; readonly id: string | null }
  | { readonly screen: 'setup'; readonly game: GameId; readonly seed: string | null }
  | { readonly screen: 'match'; readonly id: string }
  | { readonly screen: 'invite'; readonly code: string };

/** Routes live in the fragment, so a static host needs no rewriting rules. */
export const links = {
  menu: '#/',
  lobby: '#/lounge',
  table: '#/lounge/match',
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
} as const;

export function routeOf(hash: string): Route {
  const [, path = '', query] = /^#?([^?]*)\??(.*)$/.exec(hash) ?? [];
  const [section, item, ...rest] = path.split('/').filter((part) => part !== '');
  const game = GAME_IDS.find((id) => id === item);
  const plain = PLAIN_SCREENS.find((screen) => screen === section);
  if (section === undefined) return { screen: 'menu' };
  if (rest.length > 0) return { screen: 'lost' };
  if (section === 'lounge' && item === undefined) return { screen: 'lobby' };
  if (section === 'lounge' && item === 'match') return { screen: 'table' };
  if (section === 'tangram' && (item === 'gallery' || item === 'scores')) return { screen: item };
  if (section === 'battleship' && item === 'proof') return { screen: 'proof' };
  if (plain && item === undefined) return { screen: plain };
  if (section === 'tutorial' && game) return { screen: 'tutorial', game };
  if (section === 'replay' && item) return { screen: 'replay', id: item === 'file' ? null : item };
  if (section === 'play' && game) return { screen: 'setup', game, seed: new URLSearchParams(query).get('seed') };
  if (section === 'match' && item) return { screen: 'match', id: item };
  if (section === 'join' && item) return { screen: 'invite', code: item };
  return { screen: 'lost' };
}
