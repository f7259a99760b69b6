import type { DocumentStore, Lobby, Login, LoungeClient, Settings, Trace } from '@crosscade/client';
import { loadToken, traceLobby, underHouseRules } from '@crosscade/client';
import type { Cancel } from '@crosscade/core/kernel';
import { parseName } from '@crosscade/core/protocol';
import { loadEntry } from './lounge-entry-loader.ts';
import type { ServingLounge } from './lounge-probe.ts';
import type { Preferences } from './preferences.svelte.ts';
import { recall, remember } from './tab-memory.ts';

export interface Presence {
  readonly client: LoungeClient;
  readonly lobby: Lobby;
}

const UNLOADED = {
  silent: 'The lounge did not answer: check your connection, and try again.',
  broken: 'Part of this page did not arrive: reload it.',
};

/** This tab's stay in the lounge that serves it. It lasts from screen to screen, so a challenge finds the player anywhere. */
export class LoungeVisit {
  /** Null until the lounge has let the player in. */
  presence = $state.raw<Presence | null>(null);
  /** A known player is being let back in, so it is too early to ask for a name. */
  resuming = $state(true);
  entering = $state(false);
  /** Why the player is not in the lounge. */
  refusal = $state<string | null>(recall('moved'));
  /** The player has gone on to another device. */
  moved = $state(recall('moved') !== null);
  /** The last refusal is not one that a name or a password would mend. */
  shutOut = $state(false);
  /** The lounge has asked for its password. */
  locked = $state(false);
  /** The last knock found nobody there, so the same name is worth another try. */
  unanswered = $state(false);
  /** Why the lounge keeps the player at its door, while it does. */
  wait = $state.raw<{ readonly reason: string; giveUp(): void } | null>(null);
  #gentle = $state(false);
  #stopFollowing: Cancel | null = null;
  readonly #url: string;
  readonly #documents: DocumentStore;
  readonly #preferences: Preferences;
  readonly #trace: Trace;

  constructor({ url, gentle }: ServingLounge, documents: DocumentStore, preferences: Preferences, trace: Trace) {
    this.#trace = trace;
    this.#url = url;
    this.#gentle = gentle;
    this.#documents = documents;
    this.#preferences = preferences;
  }

  /** The name that this tab last went by, or else this browser. */
  get name(): string | null {
    return recall('name') ?? this.#preferences.settings.name;
  }

  /** Null unless the player is in the lounge, or on the way back in. */
  get nameInUse(): string | null {
    return this.presence?.lobby.me.name ?? (this.resuming ? this.name : null);
  }

  /** Outside the lounge, a name that was chosen in Settings takes the place of the one that this tab went by. */
  followSettings(): void {
    if (!this.presence && this.name !== this.#preferences.settings.name) remember('name', null);
  }

  underHouseRules<T extends Pick<Settings, 'drawing'>>(settings: T): T {
    return underHouseRules(settings, { house: { gentle: this.#gentle } });
  }

  /** After a move the token is void, and coming in by itself would take the name from the other device. */
  async resume(): Promise<void> {
    const { name } = this;
    if (name !== null && !this.moved && (await loadToken(this.#documents, this.#url, name))) await this.enter(name);
    this.resuming = false;
  }

  /** Fetches what entering takes, while a name is still being typed. */
  prepare(): void {
    void loadEntry();
  }

  async enter(typed: string, secrets: Pick<Login, 'password' | 'key'> = {}): Promise<void> {
    if (this.entering) return;
    const name = parseName(typed);
    this.refusal = name.ok ? await this.#knock({ name: name.value, ...secrets }) : name.reason;
  }

  /** A player who has been asked for the password needs none now. */
  async useDoorKey(key: string): Promise<void> {
    remember('door', key);
    const asked = this.locked;
    if (asked) [this.locked, this.refusal] = [false, null];
    if (asked) await this.resume();
  }

  /** Becomes the player whose link this is. Gives the reason if that fails, and then stays whoever it was. */
  async moveIn(pass: string): Promise<string | null> {
    const refusal = await this.#knock({ name: '', pass });
    if (refusal !== null && this.resuming) await this.resume();
    this.resuming = false;
    return refusal;
  }

  async #knock(who: Pick<Login, 'name' | 'password' | 'key' | 'pass'>): Promise<string | null> {
    this.entering = true;
    const code = await loadEntry();
    const known = { door: recall('door') ?? undefined, former: recall('former') ?? undefined };
    const waiting: Login['waiting'] = (reason, giveUp) => (this.wait = { reason, giveUp });
    const visit = { url: this.#url, documents: this.#documents, waiting, ...known, ...who };
    const entry = typeof code === 'string' ? code : await code.enterLounge(visit);
    [this.entering, this.wait] = [false, null];
    this.unanswered = entry === 'silent';
    if (typeof entry === 'string') return UNLOADED[entry];
    if (entry.ok) this.#stay(entry.value);
    else this.#trace(`lounge ${this.#url}: not let in`);
    this.locked = !entry.ok && (this.locked || entry.aboutPassword === true);
    this.shutOut = !entry.ok && !entry.aboutName && !entry.aboutPassword;
    return entry.ok ? null : entry.reason;
  }

  #stay(client: LoungeClient): void {
    this.#stopFollowing?.();
    this.presence?.client.hangUp();
    [this.refusal, this.moved] = [null, false];
    remember('moved', null);
    traceLobby(client, this.#trace);
    // The token is all that leads back to this player, and a browser may clear what it has not been asked to keep.
    void navigator.storage?.persist?.().catch(() => undefined);
    let name: string | null = null;
    this.#stopFollowing = client.subscribe((lobby) => {
      if (lobby.me.name !== name) this.#goBy((name = lobby.me.name));
      this.#gentle = lobby.house.gentle;
      if (lobby.connection === 'closed') this.#part(lobby);
      else this.presence = { client, lobby };
    });
  }

  #goBy(name: string): void {
    remember('name', name);
    remember('former', name);
    this.#preferences.change({ name });
  }

  #part({ notice, dismissal }: Lobby): void {
    this.presence = null;
    this.followSettings();
    this.refusal = notice;
    this.locked = dismissal === 'password';
    this.shutOut = notice !== null && !this.locked;
    this.moved = dismissal === 'moved';
    if (this.moved) remember('moved', notice);
  }
}
