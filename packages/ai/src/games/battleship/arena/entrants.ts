import type { BattleshipMove, BattleshipOptions } from '@crosscade/core/games/battleship';
import { shotsBy } from '@crosscade/core/games/battleship';
import type { Clock } from '@crosscade/core/kernel';
import { ok, other } from '@crosscade/core/kernel';
import type { Bot, Turn } from '../../../bot.ts';
import type { Level } from '../../../levels.ts';
import { LEVEL_NAMES } from '../../../levels.ts';
import { battleshipBot } from '../bot.ts';
import { hello, numberSeed, readCell, readFleet, writeShips, writeShots } from './bot-protocol.ts';
import type { Evidence, Launch } from './conversation.ts';
import { Conversation, evidenceOf } from './conversation.ts';

/** The name that a bot goes by, if it gave one, or why it could not start. */
export type Greeting =
  { readonly ok: true; readonly name: string | null } | { readonly ok: false; readonly evidence: Evidence };

/** A bot for one match. */
export interface Contender extends Bot<'battleship'> {
  /** Tries it out before the match. Otherwise its first move starts it. */
  start(): Promise<Greeting>;
  dismiss(): Promise<void>;
}

/** A level or a command, which meets each opponent as a stranger. */
export type Entrant = (options: BattleshipOptions, seed: number) => Contender;

export const levelEntrant =
  (level: Level): Entrant =>
  (_options, seed) => ({
    ...battleshipBot(level, String(seed)),
    start: () => Promise.resolve({ ok: true, name: LEVEL_NAMES[level] }),
    dismiss: () => Promise.resolve(),
  });

export const commandEntrant =
  (launch: Launch, clock: Clock): Entrant =>
  (options, seed) =>
    new OutsideBot(() => new Conversation(launch, clock), options, seed);

/** A program that speaks the protocol. A move that fails costs it its process, and the next move starts another. */
class OutsideBot implements Contender {
  readonly #open: () => Conversation;
  readonly #options: BattleshipOptions;
  #seed: number;
  #conversation: Conversation | null = null;

  constructor(open: () => Conversation, options: BattleshipOptions, seed: number) {
    this.#open = open;
    this.#options = options;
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

  async move({ view, seat, round }: Turn<'battleship'>): Promise<BattleshipMove> {
    try {
      if (!this.#conversation) await this.#greet((this.#conversation = this.#open()));
      const conversation = this.#conversation;
      if (view.placed[seat]) {
        const shots = writeShots(shotsBy(view.shots, seat));
        return { type: 'fire', cell: await conversation.ask({ type: 'shoot', shots }, readCell) };
      }
      const fleet = await conversation.ask({ type: 'place', round }, ({ ships }) => readFleet(ships, this.#options));
      return { type: 'place', ships: fleet.map(({ name, at, direction }) => ({ name, at, direction })) };
    } catch (fault) {
      this.#conversation = null;
      // With the same seed it would make the same choices, and meet the same fault in every round.
      this.#seed = numberSeed(`${this.#seed}/${round}`);
      throw fault;
    }
  }

  review({ view, seat, round, won }: Turn<'battleship'> & { readonly won: boolean }): void {
    this.#conversation?.tell({ type: 'end', round, won, enemyFleet: writeShips(view.fleets[other(seat)] ?? []) });
  }

  async dismiss(): Promise<void> {
    await this.#conversation?.close();
    this.#conversation = null;
  }

  #greet(conversation: Conversation): Promise<string | null> {
    return conversation.ask(hello(this.#options, this.#seed), ({ name }) =>
      ok(typeof name === 'string' && name.trim() !== '' ? name.trim() : null),
    );
  }
}
