import { randomBytes } from 'node:crypto';
import { WebSocket } from 'ws';
import type { FromLounge, Seating, ToLounge } from '../../../packages/core/src/protocol/index.ts';
import { PROTOCOL } from '../../../packages/core/src/protocol/limits.ts';

type Message<Type extends FromLounge['type']> = Extract<FromLounge, { type: Type }>;
type Command = Extract<ToLounge, { type: 'command' }>['command'];
export type State = Seating['state'];

/** A database may still hold the players of an earlier run. */
const RUN = randomBytes(3).toString('hex');
let named = 0;

/** These are the largest frames, and reading them would take the load generator's time from the server. */
const LOBBY_FRAME = Buffer.from('{"type":"lobby');
const isOfLobby = (frame: Buffer): boolean =>
  LOBBY_FRAME.compare(frame, 0, Math.min(frame.length, LOBBY_FRAME.length)) === 0;

/** A real client gives up on a connection after this long, and dials again. */
const PATIENCE = 6_000;

/** Speaks the lounge's protocol and checks no schema, to stay cheap. Any refusal ends the benchmark. */
export class Player {
  onState: ((state: State) => void) | undefined;
  onSeated: ((seating: Seating) => void) | undefined;
  onGesture: ((gesture: unknown) => void) | undefined;
  onBoard: ((board: Message<'class-board'>['board']) => void) | undefined;
  lobbyFrames = 0;
  #name = `p-${RUN}-${++named}`;
  readonly #port: number;
  #token: string | undefined;
  #socket: WebSocket | undefined;
  #awaited: { readonly type: string; readonly arrived: (message: FromLounge) => void } | undefined;
  #match = '';
  #round = 1;
  #counter = 0;
  #taken = 0;

  /** `key` is from a host link. */
  static async enter(port: number, key?: string): Promise<Player> {
    const player = new Player(port);
    await player.connect(key);
    return player;
  }

  private constructor(port: number) {
    this.#port = port;
  }

  /** Whether the lounge has taken every move and command. */
  get acknowledged(): boolean {
    return this.#taken === this.#counter;
  }

  async secondTab(): Promise<Player> {
    const tab = new Player(this.#port);
    [tab.#name, tab.#token] = [this.#name, this.#token];
    await tab.connect();
    return tab;
  }

  ask(request: Extract<ToLounge, { type: 'contest' | 'challenge' }>): Promise<Message<'done'>> {
    this.send({ ...request, ref: 1 });
    return this.next('done');
  }

  /** Says hello, with its token if it has been here before. Fails if the connection ends before the welcome. */
  async connect(key?: string): Promise<Message<'welcome'>> {
    const socket = new WebSocket(`ws://127.0.0.1:${this.#port}/`, {
      perMessageDeflate: false,
      handshakeTimeout: PATIENCE,
    });
    this.#socket = socket;
    socket.on('message', (frame: Buffer) => this.#read(frame));
    socket.on('open', () =>
      this.send({ type: 'hello', protocol: PROTOCOL, name: this.#name, client: 'terminal', token: this.#token, key }),
    );
    const welcome = await new Promise<Message<'welcome'>>((resolve, reject) => {
      socket.on('error', reject).on('close', () => reject(new Error('The lounge hung up before its welcome.')));
      void this.next('welcome').then(resolve);
    });
    this.#token = welcome.token;
    socket.on('close', (code) => {
      if (this.#socket === socket) throw new Error(`The lounge dropped ${this.#name}, with code ${code}.`);
    });
    return welcome;
  }

  send(message: ToLounge): void {
    this.#socket?.send(JSON.stringify(message));
  }

  next<Type extends FromLounge['type']>(type: Type): Promise<Message<Type>> {
    return new Promise(
      (resolve) => (this.#awaited = { type, arrived: (message) => resolve(message as Message<Type>) }),
    );
  }

  move(move: unknown): void {
    this.send({ type: 'move', match: this.#match, round: this.#round, n: ++this.#counter, move });
  }

  command(command: Command): void {
    this.send({ type: 'command', match: this.#match, round: this.#round, n: ++this.#counter, command });
  }

  gesture(gesture: unknown): void {
    this.send({ type: 'gesture', match: this.#match, gesture });
  }

  /** `terminate` sends no closing frame, like a network that has failed. */
  hangUp(how: 'close' | 'terminate' = 'close'): Promise<unknown> {
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.[how]();
    return new Promise((resolve) => (socket ? socket.once('close', resolve) : resolve(null)));
  }

  #read(frame: Buffer): void {
    if (isOfLobby(frame)) return void this.lobbyFrames++;
    const message = JSON.parse(frame.toString()) as FromLounge;
    switch (message.type) {
      case 'seated':
        [this.#match, this.#round, this.#counter] = [message.match, message.state.round, message.state.counter];
        this.#taken = this.#counter;
        this.onSeated?.(message);
        break;
      case 'update':
        if (message.match !== this.#match) return;
        [this.#round, this.#taken] = [message.state.round, message.state.counter];
        return this.onState?.(message.state);
      case 'class-board':
        return this.onBoard?.(message.board);
      case 'gesture':
        return this.onGesture?.(message.gesture);
      case 'goodbye':
      case 'refused':
      case 'rejected':
        // The connection closes next, which `connect` reports.
        if (message.type === 'goodbye' && message.why === 'later') return;
        throw new Error(`The lounge told ${this.#name}: ${message.reason}`);
    }
    const awaited = this.#awaited;
    if (awaited?.type !== message.type) return;
    this.#awaited = undefined;
    awaited.arrived(message);
  }
}
