import { GAME_IDS } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import { parse } from 'regexparam';

/** One member for each screen, so that ruling out a screen narrows the union. */
type Bare<Screen> = Screen extends string ? { readonly screen: Screen } : never;

/** `table` is the player's seat, and `sign` shows the lounge's address to a room. */
export type LoungeRoute =
  | Bare<'lobby' | 'table' | 'leaders' | 'house' | 'sign' | 'class' | 'projector'>
  | { readonly screen: 'watch' | 'contest' | 'profile'; readonly id: string }
  | { readonly screen: 'series'; readonly match: string; readonly round: number }
  | { readonly screen: 'resume'; readonly pass: string }
  | { readonly screen: 'host' | 'door'; readonly key: string };

/** `match` is one on this device, and `page` a screen of one game's own. */
export type Route =
  | Bare<'menu' | 'settings' | 'stats' | 'replays' | 'help' | 'goodbye' | 'lost'>
  | { readonly screen: 'page'; readonly game: GameId; readonly id: string }
  | { readonly screen: 'tutorial'; readonly game: GameId }
  | { readonly screen: 'replay'; readonly id: string | null }
  | { readonly screen: 'setup'; readonly game: GameId; readonly query: URLSearchParams }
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
  classRounds: '#/lounge/class',
  projector: '#/lounge/projector',
  settings: '#/settings',
  stats: '#/stats',
  replays: '#/replays',
  replayFile: '#/replay/file',
  help: '#/help',
  goodbye: '#/goodbye',
  page: (game: GameId, id: string): string => `#/${game}/${id}`,
  tutorial: (game: GameId): string => `#/tutorial/${game}`,
  replay: (id: string): string => `#/replay/${id}`,
  setup: (game: GameId): string => `#/play/${game}`,
  match: (id: string): string => `#/match/${id}`,
  contest: (id: string): string => `#/lounge/contest/${id}`,
  profile: (id: string): string => `#/lounge/player/${id}`,
  series: (match: string, round: number): string => `#/lounge/replay/${match}?round=${round}`,
  watch: (id: string): string => `#/watch/${id}`,
} as const;

export const BACK_TO_LOBBY = { href: links.lobby, label: 'Back to the lounge' } as const;

interface Parts {
  /** What stands for `:id` in the pattern. */
  readonly id: string;
  /** Undefined unless a game stands for `:game`. */
  readonly game?: GameId;
  readonly query: URLSearchParams;
}

/** A lounge hangs up on a request with anything else for an id, as a mangled link may have. */
const LOUNGE_ID = /^[\w-]{1,64}$/;

/** The first pattern that matches, and whose parts make a route, wins. */
const ROUTES: Readonly<Record<string, Route | ((parts: Parts) => Route | undefined)>> = {
  '/': { screen: 'menu' },
  '/settings': { screen: 'settings' },
  '/stats': { screen: 'stats' },
  '/replays': { screen: 'replays' },
  '/help': { screen: 'help' },
  '/goodbye': { screen: 'goodbye' },
  '/lounge': { screen: 'lobby' },
  '/lounge/match': { screen: 'table' },
  '/lounge/leaders': { screen: 'leaders' },
  '/lounge/house': { screen: 'house' },
  '/lounge/sign': { screen: 'sign' },
  '/lounge/class': { screen: 'class' },
  '/lounge/projector': { screen: 'projector' },
  '/lounge/contest/:id': ({ id }) => ({ screen: 'contest', id }),
  '/lounge/player/:id': ({ id }) => (LOUNGE_ID.test(id) ? { screen: 'profile', id } : undefined),
  '/lounge/replay/:id': ({ id, query }) => {
    const round = query.get('round') ?? '';
    return LOUNGE_ID.test(id) && /^[1-9]\d{0,8}$/.test(round)
      ? { screen: 'series', match: id, round: Number(round) }
      : undefined;
  },
  '/replay/file': { screen: 'replay', id: null },
  '/replay/:id': ({ id }) => ({ screen: 'replay', id }),
  '/match/:id': ({ id }) => ({ screen: 'match', id }),
  '/join/:id': ({ id }) => ({ screen: 'invite', code: id }),
  '/watch/:id': ({ id }) => ({ screen: 'watch', id }),
  '/resume/:id': ({ id }) => ({ screen: 'resume', pass: id }),
  '/host/:id': ({ id }) => ({ screen: 'host', key: id }),
  '/door/:id': ({ id }) => ({ screen: 'door', key: id }),
  '/tutorial/:game': ({ game }) => game && { screen: 'tutorial', game },
  '/play/:game': ({ game, query }) => game && { screen: 'setup', game, query },
  '/:game/:id': ({ game, id }) => game && { screen: 'page', game, id },
};

export function routeOf(hash: string): Route {
  const [, path = '', search] = /^#?\/*([^?]*)\??(.*)$/.exec(hash) ?? [];
  for (const [route, target] of Object.entries(ROUTES)) {
    const { keys, pattern } = parse(route);
    const match = pattern.exec(`/${path}`);
    if (!match) continue;
    const { id = '', game } = Object.fromEntries(keys.map((key, index) => [key, match[index + 1]]));
    const parts = { id, game: GAME_IDS.find((known) => known === game), query: new URLSearchParams(search) };
    // Each address gets an object of its own, since a new route is what opens its screen afresh.
    const found = typeof target === 'function' ? target(parts) : { ...target };
    if (found) return found;
  }
  return { screen: 'lost' };
}

/** Where a lounge's match leads once it is left: a contest's to that contest. */
export const linkAfter = (table?: { readonly current: { readonly contest?: string } } | null): string =>
  table?.current.contest === undefined ? links.lobby : links.contest(table.current.contest);
