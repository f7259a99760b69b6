import { PassThrough, Writable } from 'node:stream';
import type { ServerChannel } from 'ssh2';
import type { World } from '../platform/world.ts';
import { LINE_CHARACTERS, lineDiscipline } from './line-discipline.ts';
import type { SshLimits } from './ports.ts';

export interface Pty {
  readonly term: string;
  readonly cols: number;
  readonly rows: number;
}

export interface RemoteEvents {
  interrupted(): void;
  /** The visitor is past a limit, and cannot stay. */
  overLimit(reason: string): void;
  /** Bytes that wait in the socket. */
  backlog(): number;
}

interface Pending {
  readonly stream: Writable;
  text: string;
}

/** For a client that asks for a terminal and has none to measure. */
const USUAL = { columns: 80, rows: 24 };

/** A session's channel, made to look like the standard streams of a process. */
export class RemoteTerminal implements Pick<World, 'stdin' | 'stdout' | 'stderr'> {
  readonly stdin: PassThrough & World['stdin'];
  readonly stdout: World['stdout'] & { columns: number; rows: number };
  readonly stderr: Writable;
  readonly #channel: ServerChannel;
  /** One queue for both streams, so that their output stays in order and is all sent before the channel ends. */
  readonly #outbox = new Writable({
    objectMode: true,
    write: (pending: Pending, _encoding, done) => {
      if (pending === this.#waiting) this.#waiting = null;
      pending.stream.write(pending.text, () => {
        this.#unsent -= pending.text.length;
        done();
      });
    },
  }).on('error', () => undefined);
  readonly #limits: SshLimits;
  readonly #events: RemoteEvents;
  readonly #edit: ((typed: string) => void) | null;
  /** The last in the queue. More is added to it, since each packet costs more than its text. */
  #waiting: Pending | null = null;
  #unsent = 0;
  #raw = false;
  #lineLength = 0;

  constructor(channel: ServerChannel, pty: Pty | null, limits: SshLimits, events: RemoteEvents) {
    const isTTY = pty !== null;
    const writerTo = (stream: Writable): Writable =>
      new Writable({
        write: (bytes: Buffer, _encoding, done) => {
          this.#send(stream, isTTY ? bytes.toString().replaceAll('\n', '\r\n') : bytes.toString());
          done();
        },
      });
    this.#channel = channel;
    this.#limits = limits;
    this.#events = events;
    this.stdin = Object.assign(new PassThrough(), { isTTY, setRawMode: (raw: boolean) => (this.#raw = raw) });
    this.stdout = Object.assign(writerTo(channel), { isTTY, ...USUAL });
    this.stderr = isTTY ? this.stdout : writerTo(channel.stderr);
    this.#edit = isTTY
      ? lineDiscipline({
          echo: (text) => this.stdout.write(text),
          line: (text) => this.#pass(text),
          interrupt: () => events.interrupted(),
          end: () => this.stdin.end(),
        })
      : null;
  }

  /** Gives a line to say when the window is larger than is drawn on. */
  resize(columns: number, rows: number): string | null {
    const { sshColumns, sshRows } = this.#limits;
    this.stdout.columns = Math.min(columns || USUAL.columns, sshColumns);
    this.stdout.rows = Math.min(rows || USUAL.rows, sshRows);
    this.stdout.emit('resize');
    const over = columns > sshColumns || rows > sshRows;
    return over ? `Over ssh, the arcade fills at most ${sshColumns}x${sshRows} of a window.` : null;
  }

  hear(typed: string): void {
    if (this.#edit) return this.#raw ? this.#pass(typed) : this.#edit(typed);
    const lastBreak = Math.max(typed.lastIndexOf('\n'), typed.lastIndexOf('\r'));
    this.#lineLength = lastBreak < 0 ? this.#lineLength + typed.length : typed.length - lastBreak - 1;
    if (this.#lineLength <= LINE_CHARACTERS) this.#pass(typed);
    else this.#events.overLimit(`A line can have ${LINE_CHARACTERS} characters, so the session has ended.`);
  }

  /** Ends the channel, once the visitor has had all that was written. */
  exit(code: number): void {
    const channel = this.#channel;
    this.#outbox.end(() => {
      channel.exit(code);
      channel.end();
    });
  }

  #send(stream: Writable, text: string): void {
    if (text === '' || !this.#outbox.writable || !this.#channel.writable) return;
    this.#unsent += text.length;
    if (this.#waiting?.stream === stream) this.#waiting.text += text;
    else this.#outbox.write((this.#waiting = { stream, text }));
    if (this.#unsent + this.#events.backlog() > this.#limits.unsentBytes)
      this.#events.overLimit('Your terminal has stopped reading what the arcade sends, so the session has ended.');
  }

  #pass(text: string): void {
    if (this.stdin.writable) this.stdin.write(text);
  }
}
