import type { GameId, Shapes } from '@crosscade/core/games';
import type { Outcome, Result, Seat } from '@crosscade/core/kernel';
import type { Turn } from '../bot.ts';
import type { Level } from '../levels.ts';
import type { Fields, Message } from './wire.ts';

export type Verdict = Outcome['verdicts'][number];

/** A round that has ended, with its revealed view. */
export type Review<K extends GameId> = Turn<K> & { readonly verdict: Verdict };

/** Null where a message needs no reply. */
export type Answer = Result<Fields | null>;

/** The bot's side of the protocol, played by a built-in level. */
export interface Responder {
  answer(message: Fields): Answer | Promise<Answer>;
}

/** How one game is put into the lines of the bot protocol. */
export interface Dialect<K extends GameId> {
  hello(options: Shapes[K]['options'], seed: number): Message;
  ask(turn: Turn<K>): Message;
  /** The reply to what was asked for this turn. */
  read(reply: Fields, turn: Turn<K>): Result<Shapes[K]['move']>;
  end(review: Review<K>): Message;
  responder(level: Level): Responder;
}

/** A mean that the arena's tables show besides the wins. */
export interface Measure<K extends GameId> {
  readonly heading: string;
  /** What is counted, as one capitalised word: "Shots" makes `meanShots`. */
  readonly name: string;
  /** Null for a round that says nothing of it. */
  of(review: Review<K>): number | null;
}

/** What it takes for programs to play a game. */
export interface BotGame<K extends GameId> {
  readonly dialect: Dialect<K>;
  /** The arena's usual options. If they are for one player, each bot plays the same deal, and fewer mistakes win. */
  readonly options: Shapes[K]['options'];
  /** The sets of options that `--rules` names. The first is the usual one. */
  readonly rules?: Readonly<Record<string, Shapes[K]['options']>>;
  readonly neverDrawn?: true;
  readonly measure?: Measure<K>;
  /** Whether this seat has a part in the round that is not for bots, and is played for them. */
  sitsOut?(view: Shapes[K]['view'], seat: Seat): boolean;
  /** For a game that could go on for ever: why this seat forfeits instead of moving again. */
  stalled?(view: Shapes[K]['view'], seat: Seat): string | null;
}
