import type { Level } from '@crosscade/ai/levels';
import type { GameId } from '@crosscade/core/games';
import type { Millis, Schema } from '@crosscade/core/kernel';
import { digest, printable } from '@crosscade/core/kernel';
import type { Verdict } from '@crosscade/core/match';
import * as z from 'zod/mini';
import type { Opponent } from '../opponents.ts';
import type { Snapshot, Table } from '../table.ts';

/**
 * One round in one player's history, to which its game adds the fields that its manifest declares. The moves are stored
 * apart, so that stats need not read them.
 */
export interface HistoryEntry {
  /** The series that it was part of, which is what `crosscade replay` takes. */
  readonly match: string;
  /** Its number in that series. */
  readonly round: number;
  readonly game: GameId;
  /** When it began, in milliseconds since 1970. */
  readonly date: Millis;
  readonly opponent: Exclude<Opponent, 'watch'>;
  readonly rival: string | null;
  readonly level: Level | null;
  readonly verdict: Verdict;
  readonly assisted: boolean;
  /** What was dealt from a list, so that it does not come again too soon. */
  readonly item?: string;
  /** How its series ended, or null if that went on after it. A single round has none, and nor has an older entry. */
  readonly series?: Verdict | null;
}

/** How many of the last rounds the stats show one by one. */
export const RECENT = 20;

export const entryKey = ({ match, round }: Pick<HistoryEntry, 'match' | 'round'>): string => `${match}-${round}`;

/** A rematch goes on at the same table, but is a series of its own. */
export const matchIdOf = <K extends GameId>(table: Pick<Table<K>, 'id'>, { round, series }: Snapshot<K>): string =>
  digest(`${table.id}/${round - series.round}`).slice(0, 10);

/** A stored file can be edited, and its names are about to be shown. */
export const shownText: Schema<string> = z.string().check(z.overwrite(printable));

export const isoDate = (date: Millis): string | null => new Date(date).toJSON();
