import { once } from 'node:events';
import { counted } from '@crosscade/client';
import type { Cancel, Clock } from '@crosscade/core/kernel';
import { printable } from '@crosscade/core/kernel';
import type { ServerChannel } from 'ssh2';
import type { VisitorWorld } from '../capabilities.ts';
import { run } from '../commands/program.ts';
import { crashLines } from '../platform/log.ts';
import type { Env } from '../platform/world.ts';
import { visitorEnv, wordsOf } from './command-line.ts';
import type { Owner } from './crashes.ts';
import { runAs } from './crashes.ts';
import type { Visitor } from './login.ts';
import type { Pty } from './remote-terminal.ts';
import { RemoteTerminal } from './remote-terminal.ts';
import type { TimeShare } from './time-share.ts';
import type { Services } from './visitor-capabilities.ts';
import { visitorCapabilities } from './visitor-capabilities.ts';

export interface Visit {
  readonly visitor: Visitor;
  readonly address: string;
  readonly command: string;
  readonly env: Env;
  readonly pty: Pty | null;
  readonly share: TimeShare;
  readonly backlog: () => number;
}

/** At the end of a slice, each would be taken for a key of its own. */
const OPENERS = '\x1b\r';

/** Input goes in by slices, so that others have their turn in between. */
const SLICE = new RegExp(`[^]{1,48}$|[^]{1,48}(?<![${OPENERS}])|[^]{1,48}`, 'gu');

/** How long the arcade has to store its match and give the terminal back. */
const TIME_TO_STOP = 2_500;

const CRASHED =
  'Something has gone wrong in this session, and the host can see what. Your match is kept: come back in.';

/** One run of the `crosscade` command for a visitor, in a world that is made of their channel. */
export class Session {
  /** Resolves when the last output is on its way, and all that the session held is freed. */
  readonly ended: Promise<void>;
  readonly #channel: ServerChannel;
  readonly #visit: Visit;
  readonly #services: Services;
  readonly #owner: Owner = { crashed: (error) => this.#crash(error) };
  readonly #terminal: RemoteTerminal;
  readonly #stopping = new AbortController();
  readonly #timers = new Set<NodeJS.Timeout>();
  #arcade: Parameters<VisitorWorld['opened']>[0] | null = null;
  #reason: string | null = null;
  /** The size that is waiting its turn. */
  #size: Pick<Pty, 'cols' | 'rows'> | null = null;
  #resizing = false;
  #release: Cancel | null = null;
  #reportEnd: (() => void) | null = null;

  constructor(channel: ServerChannel, visit: Visit, services: Services) {
    this.#channel = channel.on('error', () => this.hangUp());
    this.#visit = visit;
    this.#services = services;
    this.ended = new Promise((resolve) => (this.#reportEnd = resolve));
    this.#terminal = new RemoteTerminal(channel, visit.pty, services.limits, {
      interrupted: () => this.hangUp(),
      // Not at once, since the arcade may be in the middle of drawing.
      overLimit: (reason) => void this.#clock.after(0, () => void this.end(reason)),
      backlog: visit.backlog,
    });
  }

  start(): void {
    runAs(this.#owner, () => {
      this.#run().then(
        (code) => this.#finish(code),
        (error: unknown) => {
          this.#crash(error);
          this.#finish(1);
        },
      );
    });
  }

  /** In place of `start`. */
  turnAway(reason: string): void {
    this.#reason = reason;
    this.#finish(1);
  }

  /** The reason is the last line that the visitor sees. */
  end(reason: string): Promise<void> {
    if (!this.#stopping.signal.aborted) this.#reason = reason;
    this.hangUp();
    return this.ended;
  }

  hangUp(): void {
    if (this.#stopping.signal.aborted) return;
    this.#clock.after(TIME_TO_STOP, () => this.#finish(1));
    runAs(this.#owner, () => this.#stopping.abort());
  }

  /** Of many sizes in a row, only the last is drawn. */
  resize(cols: number, rows: number): void {
    this.#size = { cols, rows };
    if (!this.#resizing && this.#visit.pty) runAs(this.#owner, () => void this.#followSize());
  }

  /** No timer outlives the session, whatever a screen forgets to cancel. */
  readonly #clock: Clock = {
    now: () => Date.now(),
    after: (delay, task) => {
      if (!this.#reportEnd) return () => undefined;
      const timer = setTimeout(() => this.#timers.delete(timer) && task(), delay);
      this.#timers.add(timer);
      return () => void (this.#timers.delete(timer) && clearTimeout(timer));
    },
  };

  async #run(): Promise<number> {
    const { visitor, address, command, env, pty } = this.#visit;
    const { stdin, stdout, stderr } = this.#terminal;
    const words = wordsOf(command);
    if (!words.ok) return ((this.#reason = words.reason), 1);
    const clock = this.#clock;
    const { release, ...can } = visitorCapabilities(this.#services, {
      visitor,
      address,
      clock,
      overLimit: (reason) => void this.end(reason),
    });
    const tooLarge = pty && this.#terminal.resize(pty.cols, pty.rows);
    this.#release = release;
    this.#services.desk.log('info', 'ssh session', { address, key: visitor.id });
    this.#read().catch((error: unknown) => this.#stopping.signal.aborted || this.#crash(error));
    const world: VisitorWorld = {
      stdin,
      stdout,
      stderr,
      env: visitorEnv(env, visitor.user, pty?.term),
      clock,
      stop: this.#stopping.signal,
      web: '',
      mostPasted: this.#services.limits.sshPasteCharacters,
      can,
      opened: (arcade) => this.#follow(arcade, tooLarge),
    };
    return run(words.value, world);
  }

  /** Greets the visitor once they are in the lounge, and ends the session if it sends them away. */
  #follow(arcade: Parameters<VisitorWorld['opened']>[0], tooLarge: string | null): void {
    const guest = this.#visit.visitor.id === null ? 'Without an ssh key you are a guest, and nothing is kept.' : null;
    let greeting = tooLarge ?? guest;
    this.#arcade = arcade;
    arcade.session.subscribe(({ lobby, problem }) => {
      if (lobby?.connection === 'closed' && problem) void this.end(problem.reason);
      if (!lobby || greeting === null) return;
      arcade.announce(greeting);
      greeting = null;
    });
  }

  async #read(): Promise<void> {
    const { stdin } = this.#terminal;
    const { signal } = this.#stopping;
    const seconds = this.#services.limits.sshIdleSeconds;
    const span = seconds < 120 ? counted(seconds, 'second', 'seconds') : `${Math.round(seconds / 60)} minutes`;
    const idle = setTimeout(
      () => void this.end(`No key has come for ${span}, so the session has ended.`),
      seconds * 1000,
    );
    this.#timers.add(idle);
    // The end of the input is not the end of the output.
    for await (const chunk of this.#channel.setEncoding('utf8').iterator({ destroyOnReturn: false })) {
      for (const [typed] of (chunk as string).matchAll(SLICE)) {
        if (stdin.writableNeedDrain) await once(stdin, 'drain', { signal });
        if (signal.aborted) return;
        idle.refresh();
        await this.#visit.share.spend(() => this.#terminal.hear(typed));
      }
    }
    stdin.end();
  }

  async #followSize(): Promise<void> {
    this.#resizing = true;
    for (let size = this.#size; size && this.#reportEnd; size = this.#size) {
      const { cols, rows } = size;
      this.#size = null;
      await this.#visit.share.spend(() => {
        const tooLarge = this.#terminal.resize(cols, rows);
        if (tooLarge !== null) this.#arcade?.announce(tooLarge);
      });
    }
    this.#resizing = false;
  }

  #crash(error: unknown): void {
    this.#services.desk.log('error', 'ssh session crashed', { crash: crashLines(error) });
    this.#reason ??= CRASHED;
    this.hangUp();
  }

  #finish(code: number): void {
    const reportEnd = this.#reportEnd;
    if (!reportEnd) return;
    // Plain mode has its own words for being sent away.
    const said = code !== 0 && this.#reason === this.#arcade?.session.current.problem?.reason;
    if (this.#reason !== null && !said) this.#terminal.stderr.write(`${printable(this.#reason)}\n`);
    this.#services.desk.log('info', 'ssh session ended', { address: this.#visit.address, reason: this.#reason });
    this.#terminal.exit(this.#reason === null ? code : 1);
    this.#reportEnd = this.#owner.crashed = this.#arcade = null;
    this.#stopping.abort();
    this.#timers.forEach(clearTimeout);
    this.#release?.();
    reportEnd();
  }
}
