import type { GameId, Shapes } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import type { Cancel, Clock, Result } from '@crosscade/core/kernel';
import { DONE, ok, parse, refuse } from '@crosscade/core/kernel';
import type { Command, MatchView, Request } from '@crosscade/core/match';
import { transcriptSchema } from '@crosscade/core/match';
import type { FromLounge, Seating, ToLounge } from '@crosscade/core/protocol';
import { Signal } from '../signal.ts';
import type { Snapshot, Table } from '../table.ts';
import { HAS_LEFT, holdsSeat, ONLY_WATCHING } from '../table.ts';
import type { Connection } from './connection.ts';
import { Throttle } from './throttle.ts';

export interface LoungeTablePorts {
  readonly connection: Pick<Connection, 'request' | 'tell'>;
  readonly clock: Clock;
  readonly seed: string;
  /** Called as soon as the player asks to leave, which need not wait for a connection. */
  leaving(): void;
}

interface Unanswered {
  readonly message: ToLounge;
  readonly answer: (result: Result<void>) => void;
}

/** About 15 a second. */
const GESTURE_EVERY = 66;

type Seen<K extends GameId> = MatchView<Shapes[K]> &
  Pick<Snapshot<K>, 'startedAt' | 'connected' | 'transcript' | 'ratings'>;

type Sent = Pick<Seating, 'state' | 'transcript' | 'ratings'>;

function read<K extends GameId>(game: K, sent: Sent, clock: Clock): Result<Seen<K>> {
  const { state, ratings } = sent;
  const view = parse(games[game].schemas.view, state.view, 'view');
  if (!view.ok) return view;
  const transcript = sent.transcript ? (transcriptSchema(games[game]).safeParse(sent.transcript).data ?? null) : null;
  return ok({ ...state, view: view.value, transcript, ratings, startedAt: clock.now() - state.at, connected: true });
}

/** A seat at a match that the lounge referees. Requests are kept until answered, and sent again after a resume. */
export class LoungeTable<K extends GameId> implements Table<K> {
  readonly game: K;
  readonly seed: string;
  /** The lounge's id for the match. */
  readonly id: string;
  readonly #ports: LoungeTablePorts;
  readonly #snapshots: Signal<Snapshot<K>>;
  readonly #unanswered = new Map<number, Unanswered>();
  readonly #gestures: Throttle<Shapes[K]['gesture']>;
  #counter = 0;
  #gone = false;

  static open(seating: Seating, ports: LoungeTablePorts): Result<LoungeTable<GameId>> {
    const { match, terms, players, seat, contest } = seating;
    const seen = read(terms.game, seating, ports.clock);
    if (!seen.ok) return seen;
    const snapshot = {
      ...seen.value,
      terms,
      players,
      seat,
      contest,
      rated: players.length === 2 && terms.rated !== false,
      oneDevice: false,
      curtain: false,
      gesture: null,
      hint: null,
      playback: null,
    };
    return ok(new LoungeTable(terms.game, match, snapshot, ports));
  }

  private constructor(game: K, match: string, snapshot: Snapshot<K>, ports: LoungeTablePorts) {
    this.game = game;
    this.seed = `${ports.seed}/${match}`;
    this.id = match;
    this.#ports = ports;
    this.#snapshots = new Signal(snapshot);
    this.#gestures = new Throttle(ports.clock, GESTURE_EVERY, (gesture) => {
      ports.connection.tell({ type: 'gesture', match, gesture }, { lossy: true });
    });
  }

  get current(): Snapshot<K> {
    return this.#snapshots.current;
  }

  subscribe(listener: (snapshot: Snapshot<K>) => void): Cancel {
    return this.#snapshots.subscribe(listener);
  }

  play(move: Shapes[K]['move']): Promise<Result<void>> {
    return this.#ask((request) => ({ type: 'move', match: this.id, ...request, move }));
  }

  gesture(gesture: Shapes[K]['gesture']): void {
    if (this.current.seat !== null) this.#gestures.offer(gesture);
  }

  command(command: Command): Promise<Result<void>> {
    if (command === 'leave' && !holdsSeat(this.current)) {
      this.#ports.leaving();
      return Promise.resolve(DONE);
    }
    const answer = this.#ask((request) => ({ type: 'command', match: this.id, ...request, command }));
    if (command === 'leave') this.#ports.leaving();
    return answer;
  }

  hear(message: FromLounge & { type: 'update' | 'rejected' | 'gesture' }): void {
    if (message.type === 'rejected') return this.#answer(message.n, refuse(message.reason, message.code));
    if (message.type === 'gesture') {
      const gesture = parse(games[this.game].schemas.gesture, message.gesture, 'gesture');
      // A spectator's screen has room for one player's drag, and shows the second seat's, as the first seat's screen does.
      if (gesture.ok && message.seat !== (this.current.seat ?? 0))
        this.#snapshots.publish({ ...this.current, gesture: gesture.value });
      return;
    }
    this.#show(message);
    if (message.ack !== undefined) this.#answer(message.ack, DONE);
  }

  disconnect(): void {
    if (this.current.connected) this.#snapshots.publish({ ...this.current, connected: false });
  }

  resume(seating: Seating): void {
    for (const { message } of this.#unanswered.values()) this.#ports.connection.request(message);
    this.#show(seating, seating.players);
  }

  /** The seat is no longer ours. */
  abandon(): void {
    this.#gone = true;
    for (const [n, { message }] of this.#unanswered) {
      const leaving = message.type === 'command' && message.command === 'leave';
      this.#answer(n, leaving ? DONE : refuse(HAS_LEFT));
    }
  }

  #show(sent: Sent, players = this.current.players): void {
    const seen = read(this.game, sent, this.#ports.clock);
    if (!seen.ok) return;
    const { gesture, transcript } =
      sent.state.round === this.current.round ? this.current : { gesture: null, transcript: null };
    this.#snapshots.publish({
      ...this.current,
      ...seen.value,
      players,
      gesture,
      transcript: seen.value.transcript ?? transcript,
    });
  }

  #ask(messageFor: (request: Pick<Request, 'round' | 'n'>) => ToLounge): Promise<Result<void>> {
    if (this.#gone) return Promise.resolve(refuse(HAS_LEFT));
    if (this.current.seat === null) return Promise.resolve(refuse(ONLY_WATCHING));
    // Another tab in the same seat may have used higher counters.
    const n = (this.#counter = Math.max(this.#counter, this.current.counter) + 1);
    const message = messageFor({ round: this.current.round, n });
    return new Promise((answer) => {
      this.#unanswered.set(n, { message, answer });
      this.#ports.connection.request(message);
    });
  }

  #answer(n: number, result: Result<void>): void {
    this.#unanswered.get(n)?.answer(result);
    this.#unanswered.delete(n);
  }
}
