import { setTimeout as pause } from 'node:timers/promises';
import { MessageChannel, Worker } from 'node:worker_threads';
import { sshCommand } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok, refuse } from '@crosscade/core/kernel';
import type { SshAddress } from '@crosscade/core/protocol';
import { expose, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import type { SshEntrance } from '../own-lounge.ts';
import type { Desk, Listening, LoungeAddresses, SshServer, SshWorkerData } from './ports.ts';

interface Lounge extends LoungeAddresses {
  readonly desk: Desk;
  announceSsh(ssh: SshAddress | undefined): void;
}

interface Thread {
  readonly worker: Worker;
  readonly server: SshServer;
  readonly ended: Promise<unknown>;
}

const TIME_TO_CLOSE = 3_000;
/** A thread that has not answered for this long is stuck. */
const PING_EVERY = 30_000;

/** Left to itself, a busy thread's young generation grows to more than two hundred sessions hold. */
const RESOURCES = { maxYoungGenerationSizeMb: 32 };

/**
 * The ssh server, as its lounge sees it. All of it runs on a thread of its own, so nothing that a visitor does takes
 * the time of a match. If that thread dies or is stuck, another takes its place.
 */
export class SshService {
  readonly #lounge: Lounge;
  readonly #script: URL | undefined;
  readonly #behindProxy: boolean;
  #thread: Thread | null = null;
  #listening: Listening | null = null;
  #closed = false;

  constructor(lounge: Lounge, script: URL | undefined, behindProxy: boolean) {
    this.#lounge = lounge;
    this.#script = script;
    this.#behindProxy = behindProxy;
  }

  get entrance(): SshEntrance | null {
    const listening = this.#listening;
    return listening && { command: sshCommand(this.#addressOf(listening)), fingerprint: listening.fingerprint };
  }

  /** Once it is open, it stays on its port. */
  async open(port: number): Promise<Result<SshEntrance>> {
    const listened = this.#listening ? DONE : await this.#listen(port);
    if (!listened.ok) return listened;
    return this.entrance ? ok(this.entrance) : refuse('The lounge has closed.');
  }

  /** Moves to the interfaces that the lounge has now. */
  async followLounge(): Promise<Result<void>> {
    return this.#listening ? this.#listen(this.#listening.port) : DONE;
  }

  async close(): Promise<void> {
    const thread = this.#thread;
    this.#closed = true;
    if (!thread) return;
    await Promise.race([thread.server.close(), thread.ended, pause(TIME_TO_CLOSE, null, { ref: false })]);
    await thread.worker.terminate();
  }

  #addressOf({ port }: Listening): SshAddress {
    const { lan, url } = this.#lounge;
    return { host: lan ? new URL(url).hostname.replace(/^\[|\]$/g, '') : 'localhost', port };
  }

  async #listen(port: number): Promise<Result<void>> {
    if (!this.#script || this.#closed) return refuse('There is no ssh to be had here.');
    const { server, ended } = (this.#thread ??= this.#start(this.#script));
    const { lan, url, localUrl } = this.#lounge;
    const died = ended.then(() => refuse("The ssh server could not start: the lounge's log says why."));
    const listening = await Promise.race([server.listen(port, { lan, url, localUrl }), died]);
    this.#listening = listening.ok ? listening.value : null;
    // Players who come through a proxy cannot reach this machine's loopback.
    const reachable = listening.ok && (lan || !this.#behindProxy);
    this.#lounge.announceSsh(reachable ? this.#addressOf(listening.value) : undefined);
    if (listening.ok) this.#lounge.desk.log('info', 'ssh open', listening.value);
    return listening.ok ? DONE : listening;
  }

  #start(script: URL): Thread {
    const { desk } = this.#lounge;
    const { port1, port2 } = new MessageChannel();
    expose(desk, nodeEndpoint(port1));
    const workerData: SshWorkerData = { desk: port2, limits: desk.limits() };
    // The environment may hold the database's password, and says nothing of a visitor's terminal.
    const worker = new Worker(script, { workerData, transferList: [port2], env: {}, resourceLimits: RESOURCES });
    const server: SshServer = wrap<SshServer>(nodeEndpoint(worker));
    let answered = true;
    const watch = setInterval(() => {
      if (!answered) void worker.terminate();
      answered = false;
      void server.ping().then(() => (answered = true));
    }, PING_EVERY);
    worker.on('error', (error) => desk.log('error', 'ssh thread failed', { err: error }));
    const ended = new Promise((resolve) => worker.on('exit', resolve)).then(() => {
      clearInterval(watch);
      this.#thread = null;
      if (this.#closed) return;
      desk.log('error', 'ssh thread ended', {});
      // After a moment, so that a start which fails is heard of first, and is not tried for ever.
      setImmediate(() => void this.followLounge());
    });
    return { worker, server, ended };
  }
}
