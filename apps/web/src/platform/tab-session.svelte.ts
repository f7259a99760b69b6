import type { Credentials, DocumentStore, Lobby, LoungeClient, SessionState, Settings, Trace } from '@crosscade/client';
import { loadToken, Session, underHouseRules } from '@crosscade/client';
import { parseName } from '@crosscade/core/protocol';
import { clock } from './clock.ts';
import { loadConnect } from './connect-loader.ts';
import type { ServingLounge } from './lounge-probe.ts';
import type { Preferences } from './preferences.svelte.ts';
import { recall, remember } from './tab-memory.ts';

export interface Presence {
  readonly client: LoungeClient;
  readonly lobby: Lobby;
}

const rememberedMove = (reason = recall('moved')): SessionState['problem'] =>
  reason === null ? null : { why: 'moved', reason };

/** The session with the lounge that serves this page, and what the tab keeps of it through a reload. */
export class TabSession {
  readonly session: Session;
  state: SessionState;
  /** Null until the lounge has let the player in. */
  presence = $state.raw<Presence | null>(null);
  /** Why the player is not in the lounge. */
  problem = $state.raw(rememberedMove());
  /** A known player is being let back in, so it is too early to ask for a name. */
  resuming = $state(true);
  #gentle = $state(false);
  readonly #serving: ServingLounge;
  readonly #documents: DocumentStore;
  readonly #preferences: Preferences;

  constructor(serving: ServingLounge, documents: DocumentStore, preferences: Preferences, trace: Trace) {
    this.#serving = serving;
    this.#gentle = serving.gentle;
    this.#documents = documents;
    this.#preferences = preferences;
    this.session = new Session({
      clock,
      trace,
      connect: async (login) => (await loadConnect())({ ...login, documents }),
    });
    this.state = $state.raw(this.session.current);
    this.session.subscribe((state) => this.#see(state));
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
    if (name !== null && !rememberedMove() && (await loadToken(this.#documents, this.#serving.url, name)))
      await this.enter(name);
    this.resuming = false;
  }

  /** Fetches what entering takes, while a name is still being typed. */
  prepare(): void {
    void loadConnect();
  }

  async enter(typed: string, secrets: Pick<Credentials, 'password' | 'key'> = {}): Promise<void> {
    if (this.state.entering) return;
    const name = parseName(typed);
    if (name.ok) await this.#try({ name: name.value, ...secrets });
    else this.problem = { why: 'name', reason: name.reason };
  }

  /** A player who has been asked for the password needs none now. */
  async useDoorKey(key: string): Promise<void> {
    remember('door', key);
    if (!this.state.needsPassword) return;
    this.problem = null;
    await this.resume();
  }

  /** Becomes the player whose link this is. Gives the reason if that fails, and then stays whoever it was. */
  async moveIn(pass: string): Promise<string | null> {
    const before = this.problem;
    const entry = await this.#try({ name: '', pass });
    if (!entry.ok) this.problem = before;
    if (!entry.ok && this.resuming) await this.resume();
    this.resuming = false;
    return entry.ok ? null : entry.reason;
  }

  #try(who: Pick<Credentials, 'name' | 'password' | 'key' | 'pass'>): ReturnType<Session['enter']> {
    const known = { door: recall('door') ?? undefined, former: recall('former') ?? undefined };
    return this.session.enter({ url: this.#serving.url, ...known, ...who });
  }

  #see(state: SessionState): void {
    const [before, { client, lobby, problem }] = [this.state, state];
    this.state = state;
    if (problem !== before.problem) this.problem = problem;
    if (client === before.client && lobby === before.lobby) return;
    this.presence = client && lobby && { client, lobby };
    if (!this.presence) {
      this.followSettings();
      if (problem?.why === 'moved') remember('moved', problem.reason);
      return;
    }
    const { name } = this.presence.lobby.me;
    this.#gentle = this.presence.lobby.house.gentle;
    if (client !== before.client) {
      this.problem = null;
      remember('moved', null);
      // The token is all that leads back to this player, and a browser may clear what it has not been asked to keep.
      void navigator.storage?.persist?.().catch(() => undefined);
    } else if (name === before.lobby?.me.name) return;
    remember('name', name);
    remember('former', name);
    this.#preferences.change({ name });
  }
}

/** The search for a lounge, which goes on in the background. */
export class LoungeSearch {
  found = $state.raw<TabSession | null>(null);
  pending = $state(true);
  readonly ended: Promise<void>;

  constructor(answer: Promise<ServingLounge | null>, visit: (serving: ServingLounge) => TabSession) {
    this.ended = answer.then((serving) => {
      this.found = serving && visit(serving);
      this.pending = false;
    });
  }
}
