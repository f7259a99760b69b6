import type { GameId } from '@crosscade/core/games';
import * as z from 'zod/mini';
import type { DocumentStore } from '../storage/document-store.ts';
import type { DocumentType } from '../storage/document-type.ts';
import type { Snapshot } from '../table.ts';

type Place = Pick<Snapshot<GameId>, 'seat' | 'round'>;

const DRAFT: DocumentType<{ readonly round: number; readonly draft: unknown }> = {
  what: 'move in the making',
  format: 1,
  schema: z.object({ round: z.number(), draft: z.unknown() }),
};

/** What each seat at one table has prepared and not yet played. It stays on this device, in a lounge too. */
export class KeptDrafts {
  readonly #documents: DocumentStore;
  readonly #table: string;
  /** The last draft of each seat as JSON, or null until what is stored has been read. */
  readonly #known = new Map<Place['seat'], string | null>();

  constructor(documents: DocumentStore, table: string) {
    this.#documents = documents;
    this.#table = table;
  }

  /** Stores the draft if it has changed. A seat's first is only the game's offer, so `found` is told of any stored one. */
  follow({ seat, round }: Place, draft: unknown, found: (stored: unknown) => void): void {
    const [key, text, known] = [`draft/${this.#table}-${seat}`, JSON.stringify(draft), this.#known.get(seat)];
    if (known === null || known === text || (known === undefined && draft === null)) return;
    if (known !== undefined) {
      this.#known.set(seat, text);
      return void this.#documents.update(DRAFT, key, () => (draft === null ? null : { round, draft }));
    }
    this.#known.set(seat, null);
    void this.#documents.get(DRAFT, key).then((stored) => {
      this.#known.set(seat, '');
      found(stored?.round === round ? stored.draft : null);
    });
  }

  /** For a table that has been left. */
  forget(): void {
    for (const seat of this.#known.keys()) void this.#documents.discard(`draft/${this.#table}-${seat}`);
    this.#known.clear();
  }
}
