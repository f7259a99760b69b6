// A tournament as its log leaves it. Only `applyEvent` changes it, and in place, since it may have thousands of entrants.
import type { Level, Millis, Pair, Seat } from '../kernel/index.ts';

export const TOURNAMENT_KINDS = ['timed', 'league', 'knockout'] as const;

export type TournamentKind = (typeof TOURNAMENT_KINDS)[number];

export interface Competitor {
  readonly id: string;
  readonly name: string;
  /** Set for the computer. */
  readonly level?: Level;
  readonly bot?: boolean;
}

export interface Entrant extends Competitor {
  id: string;
  name: string;
  /** A break is taken only in a timed tournament, and only from a break can one come back. */
  status: 'in' | 'break' | 'withdrawn' | 'removed';
  /** From 0, by rating. A latecomer's follows the others. */
  seed: number;
  /** Where in the log they withdrew. Of two who both have, the first loses their fixture. */
  leftAt: number;
  /** The series that they have started, less those that their rivals have. */
  starts: number;
  /** How many of their series are in play. */
  playing: number;
  fixtures: Fixture[];
  /** Worked out from the fixtures when it is needed. */
  tally: Tally | null;
}

export interface Tally {
  readonly points: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** What each of their fixtures brought, in the same order. */
  readonly earned: readonly number[];
  /** The next series counts double. */
  readonly streak: boolean;
}

/** How one series ended. A no-show without a winner is lost by both. */
export interface SeriesScore {
  readonly winner: Seat | null;
  readonly wins: Pair<number>;
  readonly noShow: boolean;
  readonly time: Millis;
}

/** Its `starter` and its score go by the sides of its fixture, and not by the seats of its match. */
export interface Series {
  readonly match: string;
  readonly starter: Seat;
  score: SeriesScore | null;
}

export const DECIDERS = ['play', 'forfeit', 'award', 'void', 'lot', 'bye'] as const;

/** Without a winner, `play` and `award` are draws, and a `forfeit` is lost by both. */
export interface Decision {
  readonly by: (typeof DECIDERS)[number];
  readonly winner: Seat | null;
}

/** A meeting of two entrants. It is one series, except in a knockout, where a drawn one is played off. */
export interface Fixture {
  /** Its place among all the fixtures. */
  readonly id: number;
  readonly round: number;
  /** In a knockout, a side is empty for a bye, and until its entrant is known. */
  players: Pair<Entrant | null>;
  series: Series[];
  /** What was decided away from the board. It stands above the series. */
  ruling: Decision | null;
  /** The organiser has voided what was played, and it starts again. */
  replayed: boolean;
  result: Decision | null;
}

export interface Format {
  readonly kind: TournamentKind;
  /** How often two entrants meet in a league. */
  readonly meetings: number;
}

export interface TournamentState extends Format {
  /** How many events it has taken in. */
  events: number;
  entrants: Entrant[];
  readonly byId: Map<string, Entrant>;
  readonly fixtures: Fixture[];
  /** By match. */
  readonly inPlay: Map<string, { readonly fixture: Fixture; readonly series: Series; readonly seats: Pair<Entrant> }>;
  /** The secret that lots are drawn from. Null until the start. */
  lots: string | null;
  /** No more series begin. */
  closed: boolean;
}

export const newTournament = ({ kind, meetings }: Format): TournamentState => ({
  kind,
  meetings,
  events: 0,
  entrants: [],
  byId: new Map(),
  fixtures: [],
  inPlay: new Map(),
  lots: null,
  closed: false,
});

export function addFixture({ fixtures }: TournamentState, round: number, players: Fixture['players']): Fixture {
  const fixture = { id: fixtures.length, round, players, series: [], ruling: null, replayed: false, result: null };
  fixtures.push(fixture);
  for (const entrant of players) entrant?.fixtures.push(fixture);
  return fixture;
}

export const hasLeft = ({ status }: Entrant): boolean => status === 'withdrawn' || status === 'removed';

export const sideOf = ({ players }: Fixture, entrant: Entrant): Seat => (players[0] === entrant ? 0 : 1);

export const rivalIn = ({ players }: Fixture, entrant: Entrant): Entrant | null =>
  players[0] === entrant ? players[1] : players[0];

export const isInPlay = ({ series }: Fixture): boolean => series.at(-1)?.score === null;

/** Whether it waits for its two entrants to sit down. */
export const isUnplayed = (fixture: Fixture): boolean =>
  !fixture.result && !isInPlay(fixture) && !fixture.players.includes(null);

export type FixtureVerdict = 'won' | 'draw' | 'lost' | 'void' | 'bye';

export function verdictOf({ by, winner }: Decision, side: Seat): FixtureVerdict {
  if (by === 'void' || by === 'bye') return by;
  if (winner === null) return by === 'forfeit' ? 'lost' : 'draw';
  return winner === side ? 'won' : 'lost';
}

/** What follows from a fixture's ruling, its last series, or a withdrawal. */
export function decisionIn(fixture: Fixture): Decision | null {
  const score = fixture.series.at(-1)?.score;
  if (fixture.ruling || score === null) return fixture.ruling;
  return score ? { by: score.noShow ? 'forfeit' : 'play', winner: score.winner } : walkover(fixture);
}

export function walkover({ players: [first, second] }: Fixture): Decision | null {
  if (!first || !second || Math.min(first.leftAt, second.leftAt) === Infinity) return null;
  return { by: 'forfeit', winner: first.leftAt > second.leftAt ? 0 : 1 };
}
