import type { Lobby, Shelf, Trace } from '@crosscade/core/client';
import { loadToken, LoungeClient, traceLobby } from '@crosscade/core/client';
import { parseName } from '@crosscade/core/protocol';
import { randomSeed } from './chance.ts';
import { clock } from './clock.ts';
import type { Preferences } from './preferences.svelte.ts';
import { dial } from './socket.ts';
import { keepTabName, tabName } from './tab-name.ts';

export interface Presence {
  readonly client: LoungeClient;
  readonly lobby: Lobby;
}

/** This tab's stay in the lounge that serves it. It lasts from screen to screen, so a challenge finds the player anywhere. */
export class LoungeVisit {
  /** Null until the lounge has let the player in. */
  presence = $state.raw<Presence | null>(null);
  /** A known player is being let back in, so it is too early to ask for a name. */
  resuming = $state(true);
  entering = $state(false);
  /** Why the player is not in the lounge. */
  refusal = $state<string | null>(null);
  readonly #url: string;
  readonly #shelf: Shelf;
  readonly #preferences: Preferences;
  readonly #trace: Trace;

  constructor(url: string, shelf: Shelf, preferences: Preferences, trace: Trace) {
    this.#trace = trace;
    this.#url = url;
    this.#shelf = shelf;
    this.#preferences = preferences;
  }

  /** The name that this tab last went by, or else this browser. */
  get name(): string | null {
    return tabName() ?? this.#preferences.settings.name;
  }

  async resume(): Promise<void> {
    const { name } = this;
    if (name !== null && (await loadToken(this.#shelf, this.#url, name))) await this.enter(name);
    this.resuming = false;
  }

  async enter(typed: string): Promise<void> {
    if (this.entering) return;
    const name = parseName(typed);
    this.refusal = name.ok ? null : name.reason;
    if (!name.ok) return;

    this.entering = true;
    const visit = { url: this.#url, name: name.value, shelf: this.#shelf, dial, clock, seed: randomSeed() };
    const entry = await LoungeClient.enter({ ...visit, client: 'browser' });
    this.entering = false;
    if (!entry.ok) this.#trace(`lounge ${this.#url}: not let in`);
    if (entry.ok) this.#stay(entry.value, name.value);
    else this.refusal = entry.reason;
  }

  #stay(client: LoungeClient, name: string): void {
    traceLobby(client, this.#trace);
    keepTabName(name);
    this.#preferences.change({ name });
    client.subscribe((lobby) => {
      const closed = lobby.connection === 'closed';
      this.presence = closed ? null : { client, lobby };
      if (closed) this.refusal = lobby.notice;
    });
  }
}
