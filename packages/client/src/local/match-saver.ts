import type { Clock } from '@crosscade/core/kernel';
import type { DocumentStore } from '../storage/document-store.ts';
import type { Elsewhere } from '../storage/saved-matches.ts';
import { advanceMatch } from '../storage/saved-matches.ts';
import type { LocalMatch } from './local-match.ts';

/** Saves one open match as it goes, and never over what another tab or terminal has played of it. */
export class MatchSaver {
  /** Whether the last save has counted. */
  accepted = Promise.resolve(true);
  readonly #place: { readonly documents: DocumentStore; readonly id: string };
  readonly #clock: Clock;
  readonly #overtaken: (by: Elsewhere) => void;
  #expected = false;
  /** Saves that were on their way when the match was overtaken bring no news. */
  #overtakings = 0;

  constructor(place: { documents: DocumentStore; id: string }, clock: Clock, overtaken: (by: Elsewhere) => void) {
    this.#place = place;
    this.#clock = clock;
    this.#overtaken = overtaken;
  }

  save(match: LocalMatch, state: 'unfinished' | 'finished' | 'left'): void {
    const { documents, id } = this.#place;
    const [overtakings, expected] = [this.#overtakings, this.#expected];
    const saved = { id, savedAt: this.#clock.now(), unfinished: state === 'unfinished', match };
    this.#expected = saved.unfinished;
    this.accepted = advanceMatch(documents, saved, { left: state === 'left', expected }).then((elsewhere) => {
      if (elsewhere && overtakings === this.#overtakings) {
        this.#overtakings++;
        this.#overtaken(elsewhere);
      }
      return elsewhere === null;
    });
    documents.include(this.accepted);
  }
}
