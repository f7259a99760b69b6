import type { GameId } from '@crosscade/core/games';
import type { Cancel, Clock, Result } from '@crosscade/core/kernel';
import { DONE, refuse } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import { catalog } from '../games/registry.ts';
import type { Watchable } from '../signal.ts';
import { Signal } from '../signal.ts';
import type { SomeTable } from '../table.ts';
import type { Trace } from '../trace.ts';
import { traceLobby } from '../trace.ts';
import type { Lobby } from './lobby.ts';
import type { Login, TurnedAway } from './login.ts';
import type { LoginResult, LoungeClient } from './lounge-client.ts';

/** What a player gives of a login. The front end adds its socket and its storage. */
export type Credentials = Omit<Login, 'client' | 'dial' | 'clock' | 'seed' | 'documents'>;

export interface SessionPorts {
  /** Loads the lounge's client, which a player alone never needs, and tries once. */
  connect(credentials: Credentials): Promise<LoginResult>;
  readonly clock: Clock;
  readonly trace: Trace;
}

export interface SessionState {
  /** Null outside a lounge, and once it has sent the player away. */
  readonly client: LoungeClient | null;
  /** The last that was seen of the lounge, after that too. */
  readonly lobby: Lobby | null;
  readonly entering: boolean;
  /** Why the lounge keeps the player at its door, while it does. */
  readonly wait: { readonly reason: string; readonly giveUp: () => void } | null;
  /** Why the last try failed, or why the lounge has sent the player away. */
  readonly problem: Pick<TurnedAway, 'why' | 'reason'> | null;
  /** The lounge has asked for its password, and has not had it yet. */
  readonly needsPassword: boolean;
}

/** How long leaving a match waits for the lounge to confirm it. */
const PATIENCE = 2_000;

/** A player's way into a lounge and stay there. It lasts from screen to screen, so a challenge finds them anywhere. */
export class Session implements Watchable<SessionState> {
  readonly #ports: SessionPorts;
  readonly #state = new Signal<SessionState>({
    client: null,
    lobby: null,
    entering: false,
    wait: null,
    problem: null,
    needsPassword: false,
  });
  /** What has got the player in, for coming in again under another name. */
  #last: Pick<Credentials, 'url' | 'password' | 'door' | 'alias'> | null = null;
  #stopFollowing: Cancel | null = null;
  #watchers = 0;
  #closed = false;

  constructor(ports: SessionPorts) {
    this.#ports = ports;
  }

  get current(): SessionState {
    return this.#state.current;
  }

  subscribe(listener: (state: SessionState) => void): Cancel {
    return this.#state.subscribe(listener);
  }

  /** The address that the player came in by. */
  get url(): string | null {
    return this.current.client && (this.#last?.url ?? null);
  }

  /** The lounge that the player is in is left only once the new one has let them in. */
  async enter(credentials: Omit<Credentials, 'waiting'>): Promise<LoginResult> {
    const { url, password, door, alias } = credentials;
    const former = this.#last?.url === url ? this.current.lobby?.me.name : undefined;
    const waiting: Login['waiting'] = (reason, giveUp) => this.#change({ wait: { reason, giveUp } });
    this.#change({ entering: true });
    const result = await this.#ports.connect({ former, ...credentials, waiting });
    if (result.ok) {
      this.#last = { url, password, door, alias };
      this.#follow(result.value);
    } else {
      const needsPassword = this.current.needsPassword || result.why === 'password';
      this.#ports.trace(`lounge ${url}: not entered`);
      this.#change({ entering: false, wait: null, problem: result, needsPassword });
    }
    return result;
  }

  /** Takes up the invite with this code, or else makes one on these terms. Asking again leads back to its match. */
  async meet(code: string | null, invite?: Terms, games?: readonly GameId[]): Promise<Result<unknown>> {
    const { client } = this.current;
    if (!client) return refuse('You are not in a lounge.');
    const { table } = client.current;
    if (table?.current.series.over && (invite || code)) await this.leaveTable(table);
    const seat = client.current.table;
    if (invite && seat && seat.game !== invite.game) {
      const title = catalog[seat.game].title;
      return refuse(`You are still in a match of ${title}: "crosscade join ${this.url}" leads back to it.`);
    }
    if (invite) return seat ? DONE : client.invite(invite);
    return code === null ? DONE : client.accept(code, games);
  }

  /** On one device each name is a player of its own, so a new name enters anew. Only a host stays the same player. */
  async rename(name: string): Promise<Result<unknown>> {
    const { client } = this.current;
    if (!client || !this.#last || name === client.current.me.name) return DONE;
    const { id, host } = client.current.me;
    return host ? client.order({ act: 'rename', player: id, name }) : this.enter({ ...this.#last, name });
  }

  /** Keeps the players, the matches and the chat up to date until it is cancelled, in whichever lounge. */
  watchLobby(): Cancel {
    if (this.#watchers++ === 0) this.current.client?.watchLobby(true);
    return () => void (--this.#watchers === 0 && this.current.client?.watchLobby(false));
  }

  /** Whether the table has confirmed it. A lounge that cannot be reached has a moment's chance to. */
  leaveTable(table: Pick<SomeTable, 'command'>): Promise<boolean> {
    return new Promise((left) => {
      const stopWaiting = this.#ports.clock.after(PATIENCE, () => left(false));
      void table
        .command('leave')
        .then(stopWaiting)
        .then(() => left(true));
    });
  }

  /** A seat is kept for the player to come back to, unless there is nothing left to play there. */
  async close(): Promise<void> {
    this.#closed = true;
    this.current.wait?.giveUp();
    const table = this.current.client?.current.table;
    if (table?.current.series.over && table.current.connected) await this.leaveTable(table);
    this.#stopFollowing?.();
    this.current.client?.close();
  }

  #follow(client: LoungeClient): void {
    const old = this.current.client;
    this.#stopFollowing?.();
    // The same player's offer stands when they come in again, as by a host link.
    if (old?.current.me.id === client.current.me.id) old.hangUp();
    else old?.close();
    if (this.#closed) return client.close();
    if (this.#watchers > 0) client.watchLobby(true);
    traceLobby(client, this.#ports.trace);
    this.#change({ client, lobby: client.current, entering: false, wait: null, problem: null, needsPassword: false });
    this.#stopFollowing = client.subscribe((lobby) => {
      const { connection, notice: reason, dismissal: why = 'later' } = lobby;
      if (connection !== 'closed') return this.#change({ lobby });
      const problem = reason === null ? null : { why, reason };
      this.#change({ client: null, lobby, problem, needsPassword: why === 'password' });
    });
  }

  #change(changes: Partial<SessionState>): void {
    this.#state.publish({ ...this.current, ...changes });
  }
}
