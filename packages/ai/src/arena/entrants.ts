import type { GameId, Shapes } from '@crosscade/core/games';
import type { Clock } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { Bot, Turn } from '../bot.ts';
import { makeBot } from '../games/registry.ts';
import type { Level } from '../levels.ts';
import { LEVEL_NAMES } from '../levels.ts';
import type { BotGame, Review } from './bot-game.ts';
import type { Evidence, Launch } from './conversation.ts';
import { Conversation, evidenceOf } from './conversation.ts';
import { botGame } from './games.ts';
import { numberSeed } from './wire.ts';

/** The name that a bot goes by, if it gave one, or why it could not start. */
export type Greeting =
  { readonly ok: true; readonly name: string | null } | { readonly ok: false; readonly evidence: Evidence };

/** A bot for one match. */
export interface Contender<K extends GameId> {
  /** Tries it out before the match. Otherwise its first move starts it. */
  start(): Promise<Greeting>;
  move(turn: Turn<K>): Promise<Shapes[K]['move']>;
  /** What it wrote to standard error on the way to its last move. */
  readonly notes: string;
  /** Gives the fault of a last move that the rules have refused. */
  blame(reason: string): Promise<Error>;
  review(review: Review<K>): void;
  dismiss(): Promise<void>;
}

/** A level or a command, which meets each opponent as a stranger. */
export type Entrant = <K extends GameId>(game: K, options: Shapes[K]['options'], seed: number) => Contender<K>;

export const levelEntrant =
  (level: Level): Entrant =>
  (game, _options, seed) => {
    const bot = makeBot(game, level, String(seed));
    return {
      start: () => Promise.resolve({ ok: true, name: LEVEL_NAMES[level] }),
      move: (turn) => bot.move(turn),
      notes: '',
      blame: (reason) => Promise.resolve(new Error(reason)),
      review: (review) => bot.review?.({ ...review, won: review.verdict === 'won' }),
      dismiss: () => Promise.resolve(),
    };
  };

export const commandEntrant =
  (launch: Launch, clock: Clock): Entrant =>
  (game, options, seed) =>
    new OutsideBot(() => new Conversation(launch, clock), game, options, seed);

/** A program that speaks the protocol. A move that fails costs it its process, and the next move starts another. */
class OutsideBot<K extends GameId> implements Contender<K> {
  notes = '';
  readonly #open: () => Conversation;
  readonly #game: BotGame<K>;
  readonly #options: Shapes[K]['options'];
  /** Plays the parts that are not for bots. */
  readonly #standIn: Bot<K>;
  #seed: number;
  #round = 0;
  #conversation: Conversation | null = null;

  constructor(open: () => Conversation, game: K, options: Shapes[K]['options'], seed: number) {
    this.#open = open;
    this.#game = botGame(game);
    this.#options = options;
    this.#standIn = makeBot(game, 'medium', String(seed));
    this.#seed = seed;
  }

  /** A bot that prints something wrong has started all the same, and its fault is kept for its first move. */
  async start(): Promise<Greeting> {
    const conversation = (this.#conversation = this.#open());
    try {
      return { ok: true, name: await this.#greet(conversation) };
    } catch (fault) {
      return conversation.spoke ? { ok: true, name: null } : { ok: false, evidence: evidenceOf(fault as Error) };
    }
  }

  async move(turn: Turn<K>): Promise<Shapes[K]['move']> {
    if (this.#game.sitsOut?.(turn.view, turn.seat)) return this.#standIn.move(turn);
    const { dialect } = this.#game;
    const fresh = !this.#conversation;
    const conversation = (this.#conversation ??= this.#open());
    if (turn.round !== this.#round) conversation.refillBank();
    this.#round = turn.round;
    try {
      if (fresh) await this.#greet(conversation);
      return await conversation.ask(dialect.ask(turn), (reply) => dialect.read(reply, turn));
    } catch (fault) {
      this.#startAfresh();
      throw fault;
    } finally {
      this.notes = conversation.takeNotes();
    }
  }

  async blame(reason: string): Promise<Error> {
    const fault = await this.#conversation?.blame(reason);
    this.#startAfresh();
    return fault ?? new Error(reason);
  }

  review(review: Review<K>): void {
    if (!this.#game.sitsOut?.(review.view, review.seat)) this.#conversation?.tell(this.#game.dialect.end(review));
  }

  async dismiss(): Promise<void> {
    await this.#conversation?.close();
    this.#conversation = null;
  }

  #startAfresh(): void {
    this.#conversation = null;
    // With the same seed it would make the same choices, and meet the same fault in every round.
    this.#seed = numberSeed(`${this.#seed}/${this.#round}`);
  }

  #greet(conversation: Conversation): Promise<string | null> {
    return conversation.ask(this.#game.dialect.hello(this.#options, this.#seed), ({ name }) =>
      ok(typeof name === 'string' && name.trim() !== '' ? name.trim() : null),
    );
  }
}
