import type { DocumentStore, Settings } from '@crosscade/client';
import { catalog, saveSettings } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import { MediaQuery } from 'svelte/reactivity';

export type Theme = 'dark' | 'light';

/** The player's settings as they stand, saved whenever they change. */
export class Preferences {
  readonly #documents: DocumentStore;
  readonly #systemIsLight = new MediaQuery('(prefers-color-scheme: light)');
  #settings: Settings;

  constructor(documents: DocumentStore, settings: Settings) {
    this.#documents = documents;
    this.#settings = $state.raw(settings);
  }

  get settings(): Settings {
    return this.#settings;
  }

  get theme(): Theme {
    const { colours } = this.#settings;
    return colours === 'auto' ? this.#systemTheme : colours;
  }

  get #systemTheme(): Theme {
    return this.#systemIsLight.current ? 'light' : 'dark';
  }

  accentOf(game: GameId): string {
    return catalog[game].accent[this.theme];
  }

  change(changes: Partial<Settings>): void {
    this.#settings = { ...this.#settings, ...changes };
    void saveSettings(this.#documents, changes);
  }

  /** For settings that are stored already, as after an import. */
  adopt(settings: Settings): void {
    this.#settings = settings;
  }

  /** Coming back to the system's theme goes back to following it. */
  switchTheme(): void {
    const next = this.theme === 'dark' ? 'light' : 'dark';
    this.change({ colours: next === this.#systemTheme ? 'auto' : next });
  }
}
