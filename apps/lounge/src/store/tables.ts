// The tables as the last migration leaves them. Dates are in milliseconds since 1970.
import type { Verdict } from '@crosscade/core/match';
import type { DailyResult, EntrantStatus } from '@crosscade/core/protocol';

/** SQLite has no booleans, and libsql aborts the whole process when it is given one. */
export type Flag = 0 | 1;

/** The field of somebody who is a bot. A person has none. */
export const botMark = (bot: Flag | null): { bot?: true } => (bot === 1 ? { bot: true } : {});

export const flag = (on: boolean): Flag => (on ? 1 : 0);

/** Names one seat in one round. `round` counts on through rematches. */
interface SeatInRound {
  match: string;
  round: number;
  seat: number;
  game: string;
  player: string;
  date: number;
}

/** Null in a series that is not rated. The rival's are from before it. */
type RatingsInSeries = Record<'before' | 'rating' | 'deviation' | 'rival_rating' | 'rival_deviation', number | null>;

export interface Tables {
  players: {
    id: string;
    token_hash: string;
    name: string;
    likeness: string;
    host: Flag;
    muted: Flag;
    admitted: string | null;
    address: string | null;
    seen: number;
    removed: number | null;
    bot: Flag | null;
  };
  /** Who has each name. Its key settles a race between two who want one. */
  names: { likeness: string; player: string };
  passes: { hash: string; host: Flag; player: string | null; token_hash: string | null; expires: number };
  invites: { code: string; offer: string };
  /** Ids and dates go up together. A match of format 1 has the date of its migration. */
  matches: { id: string; header: string; date: number };
  seats: { player: string; match: string };
  /** One player's side of a slow match, until they have seen its end. Its times are lounge time. */
  slow_matches: {
    player: string;
    match: string;
    to_move: Flag;
    due: number;
    wake: number | null;
    verdict: Exclude<Verdict, 'quit'> | null;
  };
  events: { match: string; seq: number; stamp: number; at: number; event: string };
  /** The last four are a contest's: `item` is a place in its deal. */
  results: SeatInRound & { verdict: Verdict; score: number | null; counted: Flag } & {
    contest: string | null;
    item: number | null;
    mistakes: number | null;
    ms: number | null;
  };
  /** One player's side of a finished series for two. `round` is its last, and the log has all of it before `seq`. */
  series: SeatInRound &
    RatingsInSeries & {
      seq: number;
      rounds: number;
      rival: string;
      verdict: Exclude<Verdict, 'quit'>;
      won: number;
      lost: number;
    };
  /** What a player's rated series add up to. */
  ratings: {
    game: string;
    player: string;
    rating: number;
    deviation: number;
    volatility: number;
    date: number;
    settled_until: number;
  };
  /** `deal` holds a class round's secrets, and never changes. `logged` numbers a tournament's events. */
  contests: {
    id: string;
    kind: string;
    logged: number;
    date: number;
    over: Flag;
    version: number;
    state: string;
    deal: string;
  };
  contest_events: { contest: string; seq: number; event: string };
  /** Its key gives each player one match in a class round. For a tournament it only says who has entered. */
  entrants: { contest: string; player: string; name: string; status: EntrantStatus; match: string | null };
  times: SeatInRound & { title: string; ms: number; struck: Flag };
  dailies: DailyResult & { day: string; player: string; date: number };
  chat: { room: string; seq: number; id: string; player: string; name: string; host: Flag; said: string; date: number };
  house: { subject: string; value: string };
  /** Those who come over ssh with a key. `bytes` is the sum of their documents'. */
  visitors: { id: string; bytes: number };
  visitor_documents: { visitor: string; key: string; bytes: number; text: string };
  uptime: { ms: number; saves: number };
}
