import type { GameId } from '../../games/registry.ts';
import type { Millis, Seat } from '../../kernel/index.ts';
import { digest, other } from '../../kernel/index.ts';
import type { Verdict } from '../../match/index.ts';
import type { Level } from '../levels.ts';
import { catalog } from '../menu/catalog.ts';
import type { Marks, Opponent } from '../menu/listing.ts';
import type { Snapshot, Table } from '../table.ts';

/** One round in one player's history. Its moves are stored apart, so that stats need not read them. */
export interface Entry extends Marks {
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
}

export const entryKey = ({ match, round }: Pick<Entry, 'match' | 'round'>): string => `${match}-${round}`;

/** A rematch goes on at the same table, but is a series of its own. */
export const matchIdOf = <K extends GameId>(table: Pick<Table<K>, 'id'>, { round, series }: Snapshot<K>): string =>
  digest(`${table.id}/${round - series.round}`).slice(0, 10);

/** Null until the round is over, and for a seat that the computer has. */
export function entryFor<K extends GameId>(table: Table<K>, snapshot: Snapshot<K>, seat: Seat): Entry | null {
  const { players, ending, terms, oneDevice, series, startedAt, assisted } = snapshot;
  const verdict = ending?.verdicts[seat];
  if (!verdict || players[seat]?.level) return null;
  const rival = players[other(seat)];
  const listing = catalog[table.game];
  return {
    match: matchIdOf(table, snapshot),
    round: series.round,
    game: table.game,
    date: startedAt,
    opponent: !rival ? 'alone' : rival.level ? 'computer' : oneDevice ? 'device' : 'lounge',
    rival: rival?.name ?? null,
    level: rival?.level ?? listing.levelOf?.(terms.options) ?? null,
    verdict,
    assisted,
    ...listing.marks?.(snapshot.view, seat, snapshot.transcript?.setup ?? null),
  };
}
