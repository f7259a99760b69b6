import type { Millis } from './clock.ts';
import type { Result } from './result.ts';
import type { Rng } from './rng.ts';
import type { Schema } from './schema.ts';
import type { Seat, Viewer } from './seat.ts';
import { perSeat } from './seat.ts';

/** Names the types of one game. All but the state and the hint travel as JSON. */
export interface Shape {
  /** What the players agree on before the series. */
  readonly options: unknown;
  /** What was dealt for one round, secrets included. */
  readonly setup: unknown;
  readonly state: unknown;
  readonly move: unknown;
  /** What one viewer may know. It is built up from the state, never the state with fields removed. */
  readonly view: unknown;
  /** A move in the making, such as a drag. It is shown to the rival and never stored. */
  readonly gesture: unknown;
  /** What a player alone is told when they ask for help. It never leaves the device. */
  readonly hint: unknown;
}

/** One entry for each seat in play. */
export interface Outcome {
  readonly verdicts: readonly ('won' | 'lost' | 'draw')[];
  readonly scores?: readonly number[];
}

/** A time that can be compared with others of the same title. */
export interface Feat {
  readonly seat: Seat;
  readonly title: string;
  readonly time: Millis;
}

export interface WordList {
  readonly title: string;
  /** A BCP 47 tag. Without one, each word goes by its script. */
  readonly language?: string;
  readonly words: readonly { readonly text: string; readonly clue: string | null }[];
}

/** What a lounge's host offers the room. A game takes from it what it has a use for. */
export interface House {
  readonly list: WordList | null;
}

export interface RoundContext<T extends Shape> {
  readonly first: Seat;
  /** The setups of the series so far, so that nothing repeats. */
  readonly earlier: readonly T['setup'][];
  /** The last setups of the series before this one, at the same table. */
  readonly recent: readonly T['setup'][];
  readonly house?: House;
  /** The items, by `itemName`, that a player alone has had from this list, in earlier matches too. */
  readonly spent?: readonly string[];
}

export interface Alarm<T extends Shape> {
  readonly at: Millis;
  readonly next: T['state'];
}

/** The places in a game where a player's own words reach somebody else, which a lounge's host can close. */
export interface FreeText<T extends Shape> {
  inOptions(options: T['options']): boolean;
  /** The move with none of the player's own words in it, or a refusal that says what to do instead. */
  screen?(state: T['state'], move: T['move'], house: House): Result<T['move']>;
}

/** How far a player alone has come in one round. */
export interface SoloProgress {
  /** Of the letters, pieces or ships that there are to find. */
  readonly done: number;
  readonly total: number;
  /** Wrong guesses, or shots into the water. */
  readonly mistakes: number;
  /** Null in a game that mistakes cannot lose. */
  readonly lives: number | null;
}

/** What a class round needs of a game. An item is what one round deals: a word, a figure or a fleet. */
export interface Solo<T extends Shape> {
  /** These options, for one player and one item a round. */
  options(options: T['options'], house: House): Result<T['options']>;
  /** How many items a round of these options would have had, if that can be more than one. */
  itemsIn?(options: T['options']): number;
  /** Without the items that they list, since no player may see one before its turn. */
  concealed(options: T['options']): T['options'];
  /** Whether its items come from the host's list. */
  fromHouse?(options: T['options']): boolean;
  /** What the results call it. `number` counts from 1. */
  itemName(setup: T['setup'], number: number): string;
  progress(state: T['state']): SoloProgress;
}

/** The rules of a game, as pure functions. Times are round time, which starts at 0 with each deal. */
export interface Game<T extends Shape> {
  /** Goes up whenever a stored round could replay differently. */
  readonly rulesVersion: number;
  /** Whether the seats know different things, so that one device needs a curtain between turns. */
  readonly secrets: boolean;
  /** Whether each seat plays its own board against time, rather than taking turns on a shared one. */
  readonly realTime: boolean;
  readonly schemas: { readonly [P in Exclude<keyof Shape, 'state' | 'hint'>]: Schema<T[P]> };
  seats(options: T['options']): 1 | 2;
  /** All chance happens here. */
  deal(options: T['options'], round: RoundContext<T>, rng: Rng): T['setup'];
  start(setup: T['setup']): T['state'];
  /** Who may move now: one seat in turns, both while placing or racing, nobody at the end. */
  actors(state: T['state']): readonly Seat[];
  /** Called only for an actor, and with a move that its schema has accepted. */
  apply(state: T['state'], seat: Seat, move: T['move'], at: Millis): Result<T['state']>;
  /** The state before the seat's last move, or null when there is nothing to take back. */
  undo?(state: T['state'], seat: Seat): T['state'] | null;
  /** The next thing that time alone will do. */
  alarm?(state: T['state']): Alarm<T> | null;
  view(state: T['state'], viewer: Viewer): T['view'];
  outcome(state: T['state']): Outcome | null;
  /** What a round that is over offers to a lounge's best times. */
  feats?(state: T['state']): readonly Feat[];
  /** Whether everybody has really played. A round that is given up sooner counts on no leaderboard. */
  underWay(state: T['state']): boolean;
  /** False for options that a program written to the game's bot protocol could not play by. */
  suitsBots?(options: T['options']): boolean;
  readonly freeText?: FreeText<T>;
  readonly solo?: Solo<T>;
}

export const winFor = (winner: Seat): Outcome => ({ verdicts: perSeat((seat) => (seat === winner ? 'won' : 'lost')) });

export const DRAW: Outcome = { verdicts: ['draw', 'draw'] };
