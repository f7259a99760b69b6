import type { Socket } from 'node:net';
import { counted } from '@crosscade/client';
import type { Connection as Client, ServerChannel, Session as Request } from 'ssh2';
import { isAllowed } from './command-line.ts';
import type { Headcount } from './headcount.ts';
import type { Visitor } from './login.ts';
import { logIn } from './login.ts';
import type { Pty } from './remote-terminal.ts';
import type { Visit } from './session.ts';
import { Session } from './session.ts';
import { TimeShare } from './time-share.ts';
import type { Services } from './visitor-capabilities.ts';

/** An agent may offer many keys, but the first that can be read is taken. */
const MOST_LOGIN_TRIES = 20;
const MOST_CHANNELS = 10;
const TIME_TO_HANG_UP = 1_000;

/**
 * One visitor's socket. It listens for requests for a terminal, a size, a variable and the arcade. ssh2 refuses
 * whatever has no listener: sftp, every kind of forwarding, and the rest.
 */
export class Connection {
  readonly #socket: Socket;
  readonly #address: string;
  readonly #headcount: Headcount;
  readonly #services: Services;
  readonly #share = new TimeShare();
  readonly #sessions = new Set<Session>();
  readonly #closed: Promise<unknown>;
  #client: Client | null = null;
  #channels = 0;
  #deadline: NodeJS.Timeout | undefined;

  constructor(socket: Socket, address: string, headcount: Headcount, services: Services) {
    this.#socket = socket;
    this.#address = address;
    this.#headcount = headcount;
    this.#services = services;
    this.#expectSession();
    socket.on('data', () => this.#pace());
    this.#closed = new Promise((resolve) => socket.on('close', resolve)).then(() => {
      clearTimeout(this.#deadline);
      for (const session of this.#sessions) session.hangUp();
    });
  }

  /** Called once the other end has said that it speaks ssh. */
  speak(client: Client): void {
    let visitor: Visitor | undefined;
    let tries = 0;
    this.#client = client;
    client.on('error', () => this.#hangUp());
    client.on('authentication', (attempt) =>
      ++tries > MOST_LOGIN_TRIES ? this.#hangUp() : logIn(attempt, (known) => (visitor = known)),
    );
    client.on('session', (accept, reject) =>
      visitor && this.#channels < MOST_CHANNELS ? this.#serve(accept(), visitor) : reject(),
    );
  }

  async close(reason: string): Promise<void> {
    await Promise.all(Array.from(this.#sessions, (session) => session.end(reason)));
    // ssh leaves by itself once it has printed its session's last output, which a disconnect would cut short.
    setTimeout(() => this.#socket.destroy(), this.#channels > 0 ? TIME_TO_HANG_UP : 0);
    await this.#closed;
  }

  /** Packets cost time even when they never reach a session, and their answers can go unread. */
  #pace(): void {
    const [socket, start] = [this.#socket, performance.now()];
    if (socket.writableLength > 2 * this.#services.limits.unsentBytes) return void socket.destroy();
    socket.pause();
    process.nextTick(() => {
      this.#share.charge(start);
      const { wait } = this.#share;
      if (wait > 0) setTimeout(() => socket.resume(), wait);
      else setImmediate(() => socket.resume());
    });
  }

  #expectSession(): void {
    const seconds = this.#services.limits.sshLoginSeconds;
    if (this.#socket.destroyed) return;
    this.#deadline = setTimeout(() => {
      // Later on, ssh takes nothing but its own packets.
      if (!this.#client)
        this.#socket.write(`Logging in may take ${counted(seconds, 'second', 'seconds')}: try again.\r\n`);
      this.#hangUp();
    }, seconds * 1000);
  }

  #hangUp(): void {
    this.#client?.end();
    this.#socket.destroySoon();
    setTimeout(() => this.#socket.destroy(), TIME_TO_HANG_UP);
  }

  #serve(request: Request, visitor: Visitor): void {
    const env: Record<string, string> = {};
    let pty: Pty | null = null;
    let session: Session | undefined;
    const start = (channel: ServerChannel | undefined, command: string): void => {
      if (channel) session = this.#start(channel, { visitor, command, env, pty });
    };
    this.#channels++;
    // A client that wants no answer leaves out `accept` and `reject`, whatever the types say.
    type Answer = (() => void) | undefined;
    request
      .on('env', (accept: Answer, reject: Answer, { key, val }) => {
        if (isAllowed(key, val)) env[key] = val;
        (isAllowed(key, val) ? accept : reject)?.();
      })
      .on('pty', (accept: Answer, _reject, asked) => {
        pty = asked;
        accept?.();
      })
      .on('window-change', (accept: Answer, _reject, { cols, rows }) => {
        pty &&= { ...pty, cols, rows };
        session?.resize(cols, rows);
        accept?.();
      })
      .on('shell', (accept) => start(accept(), ''))
      .on('exec', (accept, _reject, { command }) => start(accept(), command))
      .once('close', () => {
        this.#channels--;
        session?.hangUp();
      });
  }

  #start(channel: ServerChannel, asked: Pick<Visit, 'visitor' | 'command' | 'env' | 'pty'>): Session {
    const place = this.#headcount.enter(this.#address);
    const visit = { ...asked, address: this.#address, share: this.#share, backlog: () => this.#socket.writableLength };
    const session = new Session(channel, visit, this.#services);
    clearTimeout(this.#deadline);
    this.#sessions.add(session);
    void session.ended.then(() => {
      if (place.ok) place.value();
      this.#sessions.delete(session);
      if (this.#sessions.size === 0) this.#expectSession();
    });
    if (place.ok) session.start();
    else session.turnAway(place.reason);
    return session;
  }
}
