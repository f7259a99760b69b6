import type { Clock, Millis, Result } from '@crosscade/core/kernel';
import { cutTo, must } from '@crosscade/core/kernel';
import * as z from 'zod/mini';
import type { Fields, Message } from './wire.ts';
import { BOT_LIMITS, readLine } from './wire.ts';

export interface ProcessEvents {
  /** `whole` is false for the start of a line that is over the limit. */
  printed(line: string, whole: boolean): void;
  /** A piece of its standard error. */
  logged(text: string, bytes: number): void;
}

export interface BotProcess {
  send(line: string): void;
  closeInput(): void;
  /** Ends it at once, with all that it has started. */
  kill(): void;
  /** Says how, once all of its output has been heard: "exited with code 1". */
  readonly ended: Promise<string>;
}

/** Starts a bot's command. It never throws, and never calls back before it has returned. */
export type Launch = (events: ProcessEvents) => BotProcess;

export interface Evidence {
  readonly reason: string;
  /** The start of the line at fault, or null when the fault is not in a line. */
  readonly line: string | null;
  /** The end of its standard error. */
  readonly errors: string;
}

export const evidenceSchema = z.object({ reason: z.string(), line: z.nullable(z.string()), errors: z.string() });

class BotFault extends Error {
  readonly evidence: Evidence;

  constructor(evidence: Evidence) {
    super(evidence.reason);
    this.evidence = evidence;
  }
}

export const evidenceOf = (fault: Error): Evidence =>
  fault instanceof BotFault ? fault.evidence : { reason: fault.message, line: null, errors: '' };

const KEPT = { line: 400, errors: 1_500 };
const TIME_TO_EXIT = 1_000;

/** One run of a bot's process, held to the limits. Its first fault ends it, and fails every request from then on. */
export class Conversation {
  readonly #process: BotProcess;
  readonly #clock: Clock;
  #listener: ((line: string | null) => void) | null = null;
  #fault: Omit<Evidence, 'errors'> | null = null;
  #errors = '';
  #errorBytes = 0;
  #notes = '';
  #lastReply: string | null = null;
  #bank: Millis = BOT_LIMITS.bank;
  #spoke = false;

  constructor(launch: Launch, clock: Clock) {
    this.#clock = clock;
    this.#process = launch({
      printed: (line, whole) => this.#hear(line, whole),
      logged: (text, bytes) => this.#log(text, bytes),
    });
    void this.#process.ended.then((how) => this.#fail(`It ${how}.`));
  }

  /** Whether it has printed any line, good or bad. */
  get spoke(): boolean {
    return this.#spoke;
  }

  /** What it has written to standard error since this was last asked. */
  takeNotes(): string {
    const notes = this.#notes;
    this.#notes = '';
    return notes;
  }

  refillBank(): void {
    this.#bank = BOT_LIMITS.bank;
  }

  /** Rejects with a `BotFault`. */
  async ask<T>(request: Message, read: (reply: Fields) => Result<T>): Promise<T> {
    const line = (this.#lastReply = this.#fault ? null : await this.#replyTo(request));
    if (line === null) throw await this.#ending();
    const fields = readLine(line);
    const reply = fields.ok ? read(fields.value) : fields;
    if (reply.ok) return reply.value;
    throw await this.blame(reply.reason);
  }

  /** Ends it for its last reply, which came before any other line that has been found at fault since. */
  blame(reason: string): Promise<Error> {
    this.#fault = null;
    this.#fail(reason, this.#lastReply);
    return this.#ending();
  }

  tell(message: Message): void {
    this.#errorBytes = 0;
    if (!this.#fault) this.#process.send(JSON.stringify(message));
  }

  /** Gives it a moment to finish, since it may be saving what it has learned. */
  async close(): Promise<void> {
    this.#process.closeInput();
    const cancel = this.#clock.after(TIME_TO_EXIT, () => this.#process.kill());
    await this.#process.ended;
    cancel();
  }

  async #ending(): Promise<Error> {
    // Its last words may still be in the pipe.
    await this.#process.ended;
    return new BotFault({ ...must(this.#fault, 'a fault'), errors: this.#errors });
  }

  #replyTo(request: Message): Promise<string | null> {
    const { start, reply, bank } = BOT_LIMITS;
    const [greeting, asked] = [request.type === 'hello', this.#clock.now()];
    const allowed = greeting
      ? `${start / 1000} s`
      : `${reply / 1000} s and the rest of the round's bank of ${bank / 1000} s`;
    return new Promise((resolve) => {
      const cancel = this.#clock.after(greeting ? start : reply + this.#bank, () =>
        this.#fail(`It did not answer "${request.type}" in ${allowed}: a reply is one line, ended and flushed.`),
      );
      this.#listener = (line) => {
        this.#listener = null;
        cancel();
        if (!greeting) this.#bank = Math.max(0, this.#bank - Math.max(0, this.#clock.now() - asked - reply));
        resolve(line);
      };
      this.tell(request);
    });
  }

  #hear(line: string, whole: boolean): void {
    this.#spoke = true;
    if (!whole) this.#fail(`It printed a line of more than ${BOT_LIMITS.lineBytes / 1024} KiB.`, line);
    else if (this.#listener) this.#listener(line);
    else this.#fail('It printed a line that was not asked for: each request gets one, and "end" gets none.', line);
  }

  #log(text: string, bytes: number): void {
    this.#errors = (this.#errors + text).slice(-KEPT.errors);
    this.#notes = (this.#notes + text).slice(-BOT_LIMITS.keptCharacters);
    this.#errorBytes += bytes;
    if (this.#errorBytes > BOT_LIMITS.errorBytes)
      this.#fail(`It flooded standard error with more than ${BOT_LIMITS.errorBytes / 1024 ** 2} MiB in one move.`);
  }

  #fail(reason: string, line: string | null = null): void {
    if (this.#fault) return;
    this.#fault = { reason, line: line && line.length > KEPT.line ? `${cutTo(line, KEPT.line)}…` : line };
    this.#process.kill();
    this.#listener?.(null);
  }
}
