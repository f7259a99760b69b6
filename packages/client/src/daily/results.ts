// What came of each first try. The menu reads this, so it needs no pool and no rules.
import type { GameId } from '@crosscade/core/games';
import type { DailyResult } from '@crosscade/core/protocol';
import { DAILY_VERDICTS, isDay } from '@crosscade/core/protocol';
import * as z from 'zod/mini';
import { DAILY_GAMES } from '../menu/catalog.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import type { DocumentType } from '../storage/document-type.ts';
import type { Day } from './days.ts';
import { daysAfter } from './days.ts';

export interface KeptResult extends DailyResult {
  readonly day: Day;
  readonly par?: number;
  /** It was finished on its own day. Only then does it add to a streak, or show in a lounge. */
  readonly onTheDay: boolean;
}

export const DAILY_JOURNAL = 'daily';

const RESULT: DocumentType<KeptResult> = {
  what: 'daily results',
  format: 1,
  schema: z.object({
    day: z.string().check(z.refine(isDay)),
    game: z.string(),
    verdict: z.literal(DAILY_VERDICTS),
    score: z.int().check(z.nonnegative()),
    par: z.optional(z.int()),
    onTheDay: z.boolean(),
  }),
};

/** A first try is saved under this id, so a reload or a second window can only carry on with it. */
export const firstTryId = (day: Day, game: string): string => `daily-${day}-${game}`;

/** They are the device's, whatever name is in use, so that a new name brings no new try. */
export class DailyResults {
  readonly #first = new Map<string, KeptResult>();

  static async load(documents: DocumentStore): Promise<DailyResults> {
    return new DailyResults(await documents.entries(RESULT, DAILY_JOURNAL));
  }

  constructor(entries: readonly KeptResult[] = []) {
    for (const entry of entries.toReversed()) this.#first.set(firstTryId(entry.day, entry.game), entry);
  }

  of(day: Day, game: GameId): KeptResult | null {
    return this.#first.get(firstTryId(day, game)) ?? null;
  }

  on(day: Day): KeptResult[] {
    return DAILY_GAMES.flatMap((game) => this.of(day, game) ?? []);
  }

  /** The days in a row with a puzzle solved unaided on its own day. A day that is not over breaks none. */
  streak(today: Day): number {
    const kept = (day: Day): boolean => this.on(day).some(({ verdict, onTheDay }) => verdict === 'solved' && onTheDay);
    const last = kept(today) ? today : daysAfter(today, -1);
    let days = 0;
    while (kept(daysAfter(last, -days))) days++;
    return days;
  }
}

/** A journal only grows and its first entry counts, so no later result can take the place of one. */
export const addResult = (documents: DocumentStore, result: KeptResult): Promise<void> =>
  documents.append(RESULT, DAILY_JOURNAL, result);
