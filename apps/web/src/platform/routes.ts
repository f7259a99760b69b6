import type { Day, SomeTable } from '@crosscade/client';
import { GAME_IDS, inTournament, isSlowMatch } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import { isDay } from '@crosscade/core/protocol';
import { parse } from 'regexparam';

/** One member for each screen, so that ruling out a screen narrows the union. */
type Bare<Screen> = Screen extends string ? { readonly screen: Screen } : never;

/** `table` is the player's seat, and `sit` one of their slow matches. `sign` shows the lounge's address to a room, and `wall` a tournament. */
export type LoungeRoute =
  | Bare<
      | 'lobby'
      | 'table'
      | 'leaders'
      | 'house'
      | 'sign'
      | 'class'
      | 'projector'
      | 'tournaments'
      | 'new-tournament'
      | 'slow'
    >
  | { readonly screen: 'watch' | 'sit' | 'contest' | 'tournament' | 'wall' | 'profile'; readonly id: string }
  | { readonly screen: 'series'; readonly match: string; readonly round: number }
  | { readonly screen: 'resume'; readonly pass: string }
  | { readonly screen: 'host' | 'door'; readonly key: string };

/** `match` is one on this device, and `page` a screen of one game's own. */
export type Route =
  | Bare<'menu' | 'settings' | 'stats' | 'replays' | 'help' | 'goodbye' | 'lost'>
  | { readonly screen: 'page'; readonly game: GameId; readonly id: string }
  | { readonly screen: 'daily'; readonly day: Day | null }
  | { readonly screen: 'daily-puzzle'; readonly day: Day; readonly game: GameId }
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
  tournaments: '#/lounge/tournaments',
  newTournament: '#/lounge/tournaments/new',
  slow: '#/lounge/slow',
  settings: '#/settings',
  stats: '#/stats',
  replays: '#/replays',
  replayFile: '#/replay/file',
  help: '#/help',
  goodbye: '#/goodbye',
  page: (game: GameId, id: string): string => `#/${game}/${id}`,
  daily: (day?: Day): string => (day ? `#/daily/${day}` : '#/daily'),
  dailyPuzzle: (day: Day, game: GameId): string => `#/daily/${day}/${game}`,
  tutorial: (game: GameId): string => `#/tutorial/${game}`,
  replay: (id: string): string => `#/replay/${id}`,
  setup: (game: GameId): string => `#/play/${game}`,
  match: (id: string): string => `#/match/${id}`,
  contest: (id: string): string => `#/lounge/contest/${id}`,
  tournament: (id: string): string => `#/lounge/tournament/${id}`,
  wall: (id: string): string => `#/lounge/projector/${id}`,
  sit: (id: string): string => `#/lounge/slow/${id}`,
  profile: (id: string): string => `#/lounge/player/${id}`,
  series: (match: string, round: number): string => `#/lounge/replay/${match}?round=${round}`,
  watch: (id: string): string => `#/watch/${id}`,
} as const;

export interface Link {
  readonly href: string;
  readonly label: string;
}

export const BACK_TO_LOBBY: Link = { href: links.lobby, label: 'Back to the lounge' };
export const GO_TO_LOBBY: Link = { href: links.lobby, label: 'Go to the lounge' };

interface Parts {
  /** What stands for `:id` in the pattern. */
  readonly id: string;
  /** Undefined unless a game stands for `:game`. */
  readonly game?: GameId;
  readonly query: URLSearchParams;
}

/** A lounge hangs up on a request with anything else for an id, as a mangled link may have. */
const LOUNGE_ID = /^[\w-]{1,64}$/;

const withId =
  (screen: Extract<LoungeRoute, { id: string }>['screen']) =>
  ({ id }: Parts): Route | undefined =>
    LOUNGE_ID.test(id) ? { screen, id } : undefined;

/** The first pattern that matches, and whose parts make a route, wins. */
const ROUTES: Readonly<Record<string, Route | ((parts: Parts) => Route | undefined)>> = {
  '/': { screen: 'menu' },
  '/settings': { screen: 'settings' },
  '/stats': { screen: 'stats' },
  '/replays': { screen: 'replays' },
  '/help': { screen: 'help' },
  '/goodbye': { screen: 'goodbye' },
  '/daily': { screen: 'daily', day: null },
  '/daily/:id': ({ id }) => (isDay(id) ? { screen: 'daily', day: id } : undefined),
  '/daily/:id/:game': ({ id, game }) => (game && isDay(id) ? { screen: 'daily-puzzle', day: id, game } : undefined),
  '/lounge': { screen: 'lobby' },
  '/lounge/match': { screen: 'table' },
  '/lounge/leaders': { screen: 'leaders' },
  '/lounge/house': { screen: 'house' },
  '/lounge/sign': { screen: 'sign' },
  '/lounge/class': { screen: 'class' },
  '/lounge/projector': { screen: 'projector' },
  '/lounge/tournaments': { screen: 'tournaments' },
  '/lounge/tournaments/new': { screen: 'new-tournament' },
  '/lounge/slow': { screen: 'slow' },
  '/lounge/contest/:id': withId('contest'),
  '/lounge/tournament/:id': withId('tournament'),
  '/lounge/projector/:id': withId('wall'),
  '/lounge/slow/:id': withId('sit'),
  '/lounge/player/:id': withId('profile'),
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
  '/watch/:id': withId('watch'),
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
export function linkAfter(table?: SomeTable | null): string {
  const seen = table?.current;
  if (seen?.contest === undefined || (isSlowMatch(seen) && seen.seat !== null)) return links.lobby;
  return inTournament(seen) ? links.tournament(seen.contest) : links.contest(seen.contest);
}

/** A slow match has an address of its own, since the lounge keeps no seat for a reload to come back to. */
export const linkTo = (table: SomeTable): string => (isSlowMatch(table.current) ? links.sit(table.id) : links.table);
