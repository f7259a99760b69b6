import type {
  Address,
  Choices,
  Day,
  LoginResult,
  LoungeClient,
  Opponent,
  Replay,
  Settings,
  Terms,
  Trace,
} from '@crosscade/client';
import {
  DocumentStore,
  loadSettings,
  RECONNECTING,
  saveSettings,
  Session,
  traceStorage,
  underHouseRules,
} from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok, refuse } from '@crosscade/core/kernel';
import type { Capabilities } from './capabilities.ts';
import type { HostOptions, OwnLounge } from './own-lounge.ts';
import { partingWarning } from './own-lounge.ts';
import type { Log } from './platform/log.ts';
import { localeOf, loginName } from './platform/user.ts';
import type { World } from './platform/world.ts';
import type { Annotated } from './screens/match/margin.ts';

/** Where the command line asks to begin. With an address, the player is in that lounge meanwhile, as its host is. */
export type Opening = { readonly address?: Address } & (
  | { readonly at: 'menu' }
  | { readonly at: 'table'; readonly choices: Choices; readonly seed?: string }
  | { readonly at: 'daily'; readonly game?: GameId; readonly day?: Day }
  | { readonly at: 'tutorial'; readonly game: GameId }
  | { readonly at: 'replay'; readonly replay: Replay; readonly annotated?: readonly Annotated[] }
  /** With `invite`, the player makes an invite on those terms and waits. */
  | { readonly at: 'lounge'; readonly address: Address; readonly invite?: Terms }
);

/** One player's stay, on a screen or in plain mode: their name, what they have stored and the lounge they are in. */
export class Arcade {
  readonly world: World;
  readonly documents: DocumentStore;
  readonly can: Capabilities;
  readonly session: Session;
  /** The lounge that this terminal runs, which closes with it. */
  hosted: OwnLounge | null = null;
  readonly #log: Log;
  #settings: Settings;
  /** A notice, such as the lounge's, from when it came until the player has seen it. */
  #news: string | null = null;
  #closed = false;

  static async open(world: World, can: Capabilities, name?: string): Promise<Arcade> {
    const documents = new DocumentStore(can.storage);
    const arcade = new Arcade(world, can, documents, await loadSettings(documents));
    if (name !== undefined) arcade.remember({ name });
    return arcade;
  }

  private constructor(world: World, can: Capabilities, documents: DocumentStore, settings: Settings) {
    this.world = world;
    this.can = can;
    this.documents = documents;
    this.#settings = settings;
    this.#log = can.openLog();
    this.session = new Session({ connect: can.connect(documents), clock: world.clock, trace: this.trace });
    traceStorage(documents.warning, this.trace);
    let last: string | null | undefined;
    let lost = false;
    this.session.subscribe(({ lobby }) => {
      // Whatever was refused for want of a connection may be tried again.
      if (lost && lobby?.connection === 'live') this.#news = null;
      lost = lobby?.connection === 'reconnecting';
      if (lobby && lobby.notice !== last) this.#news = last = lobby.notice;
    });
  }

  get trace(): Trace {
    return this.#log.trace;
  }

  get settings(): Settings {
    return this.#settings;
  }

  /** For a table. The drawing follows the host's word, which can change in the middle of a round. */
  get tableSettings(): Settings & { readonly locale: string } {
    const drawing = (): Settings['drawing'] => underHouseRules(this.#settings, this.lounge?.current ?? null).drawing;
    return Object.defineProperty({ ...this.#settings, locale: localeOf(this.world.env) }, 'drawing', { get: drawing });
  }

  get name(): string {
    return this.#settings.name ?? loginName(this.world.env);
  }

  /** A person who has never been asked goes by their login name, which may be nothing to show to others. */
  get unintroduced(): boolean {
    return this.#settings.name === null && this.world.stdin.isTTY === true;
  }

  /** Null outside a lounge, and once the lounge has sent the player away. */
  get lounge(): LoungeClient | null {
    return this.session.current.client;
  }

  /** The hosted lounge, while that is the one that the player is in. */
  get ownLounge(): OwnLounge | null {
    return this.session.url === this.hosted?.localUrl ? this.hosted : null;
  }

  get partingWarning(): string | null {
    return partingWarning(this.hosted, this.lounge?.current.me.id);
  }

  get opponents(): Opponent[] {
    return this.lounge ? ['computer', 'device', 'lounge'] : ['computer', 'device'];
  }

  /** What a screen outside a match should point out. */
  get notice(): string | null {
    if (this.lounge?.current.connection === 'reconnecting') return RECONNECTING;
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

  /** After an import. The name stays as it is while a lounge knows the player by it. */
  async reloadSettings(): Promise<void> {
    this.#settings = { ...(await loadSettings(this.documents)), ...(this.lounge && { name: this.#settings.name }) };
  }

  /** Opens a lounge, unless this terminal runs one already. */
  async host(options: HostOptions): Promise<Result<OwnLounge>> {
    const lounge = this.hosted
      ? ok(this.hosted)
      : ((await this.can.openLounge?.(options)) ?? refuse('No lounge can be hosted from here.'));
    if (lounge.ok) this.hosted = lounge.value;
    if (this.#closed) await this.hosted?.close();
    return lounge;
  }

  async enter({ url, pass, key, door }: Address, name: string, password?: string): Promise<LoginResult> {
    const alias = url === this.hosted?.localUrl ? this.hosted.place : undefined;
    const entry = await this.session.enter({ url, name, password, alias, pass, key, door });
    // A token is kept by name, so a seat that has moved here is found again only under its own.
    const known = entry.ok && pass !== undefined ? entry.value.current.me.name : name;
    // A visitor's login name is whatever they typed this time, so it cannot be left to stand in for theirs.
    if (entry.ok && known !== (this.can.home ? this.#settings.name : this.name)) this.remember({ name: known });
    return entry;
  }

  async rename(name: string): Promise<Result<unknown>> {
    const renamed = name === this.name && !this.lounge?.current.me.host ? DONE : await this.session.rename(name);
    if (renamed.ok) this.remember({ name });
    return renamed;
  }

  async close(): Promise<void> {
    this.#closed = true;
    await this.session.close();
    await Promise.all([this.documents.settled(), this.hosted?.close()]);
    this.trace('closed');
    this.#log.close();
  }
}
