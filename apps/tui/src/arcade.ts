import type {
  Address,
  Choices,
  Lobby,
  Login,
  LoginResult,
  LoungeClient,
  Opponent,
  Replay,
  Settings,
  SomeTable,
  Terms,
  Trace,
} from '@crosscade/client';
import {
  DocumentStore,
  loadSettings,
  RECONNECTING,
  saveSettings,
  Signal,
  traceLobby,
  traceStorage,
  underHouseRules,
} from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Cancel, Result } from '@crosscade/core/kernel';
import { DONE, ok } from '@crosscade/core/kernel';
import type { HostOptions, OpenLounge, OwnLounge } from './own-lounge.ts';
import { partingWarning } from './own-lounge.ts';
import { fileStorage } from './platform/file-storage.ts';
import { userFolders } from './platform/folders.ts';
import type { Log } from './platform/log.ts';
import { openLog } from './platform/log.ts';
import { loginName } from './platform/login-name.ts';
import type { World } from './platform/world.ts';

/** Where the command line asks to begin. */
export type Opening =
  /** With an address, the player is in that lounge meanwhile, as its host is. */
  | { readonly at: 'menu'; readonly address?: Address }
  | { readonly at: 'table'; readonly choices: Choices; readonly seed?: string }
  | { readonly at: 'tutorial'; readonly game: GameId }
  | { readonly at: 'replay'; readonly replay: Replay }
  /** With `invite`, the player makes an invite on those terms and waits. */
  | { readonly at: 'lounge'; readonly address: Address; readonly invite?: Terms };

/** How long leaving a match waits for the lounge to confirm it. */
const PATIENCE = 2_000;

/** One player's stay, on a screen or in plain mode: their name, what they have stored and the lounge they are in. */
export class Arcade {
  readonly world: World;
  readonly documents: DocumentStore;
  /** Null outside a lounge. */
  readonly lobby = new Signal<Lobby | null>(null);
  /** The lounge that this terminal runs, which closes with it. */
  hosted: OwnLounge | null = null;
  readonly #openLounge: OpenLounge;
  readonly #log: Log;
  #settings: Settings;
  #visit: {
    readonly client: LoungeClient;
    readonly url: string;
    readonly password?: string;
    readonly door?: string;
  } | null = null;
  /** A notice, such as the lounge's, from when it came until the player has seen it. */
  #news: string | null = null;
  #watching = false;
  #closed = false;

  static async open(world: World, openLounge: OpenLounge, name?: string): Promise<Arcade> {
    const documents = new DocumentStore(fileStorage(userFolders(world.env).player));
    const arcade = new Arcade(world, openLounge, documents, await loadSettings(documents));
    if (name !== undefined) arcade.remember({ name });
    return arcade;
  }

  private constructor(world: World, openLounge: OpenLounge, documents: DocumentStore, settings: Settings) {
    this.world = world;
    this.#openLounge = openLounge;
    this.documents = documents;
    this.#settings = settings;
    this.#log = openLog(world);
    traceStorage(documents.warning, this.trace);
    traceLobby(this.lobby, this.trace);
  }

  get trace(): Trace {
    return this.#log.trace;
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** For a table. The drawing follows the host's word, which can change in the middle of a round. */
  get tableSettings(): Settings {
    const drawing = (): Settings['drawing'] => underHouseRules(this.#settings, this.lounge?.current ?? null).drawing;
    return Object.defineProperty({ ...this.#settings }, 'drawing', { get: drawing });
  }

  get name(): string {
    return this.#settings.name ?? loginName(this.world.env);
  }

  /** Null outside a lounge, and once the lounge has sent the player away. */
  get lounge(): LoungeClient | null {
    return this.lobby.current?.connection === 'closed' ? null : (this.#visit?.client ?? null);
  }

  /** The hosted lounge, while that is the one that the player is in. */
  get ownLounge(): OwnLounge | null {
    return this.lounge && this.#visit?.url === this.hosted?.localUrl ? this.hosted : null;
  }

  get partingWarning(): string | null {
    return partingWarning(this.hosted, this.lounge?.current.me.id);
  }

  get opponents(): Opponent[] {
    return this.lounge ? ['computer', 'device', 'lounge'] : ['computer', 'device'];
  }

  /** What a screen outside a match should point out. */
  get notice(): string | null {
    if (this.lobby.current?.connection === 'reconnecting') return RECONNECTING;
    return this.#news ?? this.documents.warning.current;
  }

  announce(news: string | null): void {
    this.#news = news;
  }

  /** Gives the news that the player has not seen, to a screen that will show it. */
  takeNotice(): string | null {
    const news = this.#news;
    this.#news = null;
    return news;
  }

  dismissNotice(): void {
    this.#news = null;
  }

  remember(changes: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...changes };
    void saveSettings(this.documents, changes);
  }

  /** Opens a lounge, unless this terminal runs one already. */
  async host(options: HostOptions): Promise<Result<OwnLounge>> {
    const lounge = this.hosted ? ok(this.hosted) : await this.#openLounge(options);
    if (lounge.ok) this.hosted = lounge.value;
    if (this.#closed) await this.hosted?.close();
    return lounge;
  }

  /** The lounge that the player is in is left only once the new one has let them in. */
  async enter(
    { url, pass, key, door }: Omit<Address, 'code'>,
    who: Pick<Login, 'name' | 'password' | 'waiting'>,
  ): Promise<LoginResult> {
    const { name, password } = who;
    const former = this.#visit?.url === url ? this.#visit.client.current.me.name : undefined;
    const alias = url === this.hosted?.localUrl ? this.hosted.place : undefined;
    const { enterLounge } = await import('./lounge-entry.ts');
    const entry = await enterLounge({
      url,
      ...who,
      former,
      alias,
      pass,
      key,
      door,
      documents: this.documents,
      clock: this.world.clock,
    });
    if (!entry.ok) {
      this.trace(`lounge ${url}: not entered`);
      return entry;
    }
    const client = entry.value;
    this.#hangUp();
    // A token is kept by name, so a seat that has moved here is found again only under its own.
    const known = pass === undefined ? name : client.current.me.name;
    if (known !== this.name) this.remember({ name: known });
    if (this.#watching) client.watchLobby(true);
    this.#visit = { client, url, password, door };
    client.subscribe((lobby) => this.#visit?.client === client && this.#hear(lobby));
    if (this.#closed) this.#hangUp();
    return entry;
  }

  /** On one device each name is a player of its own, so a new name enters a lounge anew. Only a host takes the old self along. */
  async rename(name: string, waiting?: Login['waiting']): Promise<Result<unknown>> {
    const [visit, me] = [this.#visit, this.lounge?.current.me];
    if (visit && me && !me.host && name !== this.name)
      return this.enter(visit, { name, password: visit.password, waiting });
    const renaming = visit && me?.host && name !== me.name;
    const renamed = renaming ? await visit.client.order({ act: 'rename', player: me.id, name }) : DONE;
    if (renamed.ok) this.remember({ name });
    return renamed;
  }

  /** Keeps the list of players up to date until it is cancelled. */
  watchLobby(): Cancel {
    const watch = (watching: boolean): void => {
      if (watching !== this.#watching) this.lounge?.watchLobby(watching);
      this.#watching = watching;
    };
    watch(true);
    return () => watch(false);
  }

  /** Whether the table has confirmed it. A lounge that cannot be reached has a moment's chance to. */
  leave(table: Pick<SomeTable, 'command'>): Promise<boolean> {
    return new Promise((left) => {
      const stopWaiting = this.world.clock.after(PATIENCE, () => left(false));
      void table
        .command('leave')
        .then(stopWaiting)
        .then(() => left(true));
    });
  }

  /** A seat in a lounge is kept for the player to come back to, unless there is nothing left to play there. */
  async close(): Promise<void> {
    this.#closed = true;
    const table = this.lounge?.current.table;
    if (table?.current.series.over && table.current.connected) await this.leave(table);
    this.#hangUp();
    await Promise.all([this.documents.settled(), this.hosted?.close()]);
    this.trace('closed');
    this.#log.close();
  }

  #hear(lobby: Lobby): void {
    if (lobby.notice !== this.lobby.current?.notice) this.#news = lobby.notice;
    this.lobby.publish(lobby);
  }

  #hangUp(): void {
    const visit = this.#visit;
    this.#visit = null;
    visit?.client.close();
  }
}
