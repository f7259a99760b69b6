import { LEVEL_NAMES } from '@crosscade/ai/levels';
import type { GameId } from '@crosscade/core/games';
import type { Millis } from '@crosscade/core/kernel';
import type { Verdict } from '@crosscade/core/match';
import { catalog } from '../menu/catalog.ts';
import type { HistoryEntry } from './entry.ts';

/** A series in a player's history. */
export interface PastMatch {
  readonly id: string;
  readonly game: GameId;
  readonly date: Millis;
  /** "v Bo", "v Computer (Hard)" or "alone". */
  readonly against: string;
  /** "Won", or for a series "Lost 1-2" or "Unfinished 2-0". */
  readonly result: string;
  readonly rounds: readonly HistoryEntry[];
}

export const VERDICT_NAMES: Readonly<Record<Verdict, string>> = {
  won: 'Won',
  lost: 'Lost',
  draw: 'Drawn',
  quit: 'Quit',
};

/** "43% of 40 shots, with help" */
export const remarksOn = (round: HistoryEntry): string =>
  [...(catalog[round.game].history?.remarks(round) ?? []), ...(round.assisted ? ['with help'] : [])].join(', ');

function resultOf(rounds: readonly HistoryEntry[], last: HistoryEntry): string {
  if (rounds.length === 1 && last.series === undefined) return VERDICT_NAMES[last.verdict];
  const won = rounds.filter(({ verdict }) => verdict === 'won').length;
  const lost = rounds.filter(({ verdict }) => verdict === 'lost' || verdict === 'quit').length;
  if (last.series === null) return `Unfinished ${won}-${lost}`;
  const byScore = won === lost ? 'draw' : won > lost ? 'won' : 'lost';
  const verdict = last.series ?? (last.verdict === 'quit' ? 'quit' : byScore);
  const forfeit = verdict !== 'quit' && verdict !== byScore;
  return `${VERDICT_NAMES[verdict]} ${forfeit ? 'by forfeit' : `${won}-${lost}`}`;
}

/** The one that ended last comes first. */
export function pastMatches(history: readonly HistoryEntry[]): PastMatch[] {
  const series = new Map<string, { readonly last: HistoryEntry; readonly rounds: HistoryEntry[] }>();
  for (const entry of history.toReversed()) {
    const known = series.get(entry.match);
    if (known) known.rounds.unshift(entry);
    else series.set(entry.match, { last: entry, rounds: [entry] });
  }
  return [...series].map(([id, { last, rounds }]) => ({
    id,
    game: last.game,
    date: (rounds[0] ?? last).date,
    against: `${last.rival === null ? 'alone' : `v ${last.rival}`}${last.level ? ` (${LEVEL_NAMES[last.level]})` : ''}`,
    result: resultOf(rounds, last),
    rounds,
  }));
}
