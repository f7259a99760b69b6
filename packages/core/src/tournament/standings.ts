import { knockout } from './knockout.ts';
import { league } from './league.ts';
import type { TournamentRules } from './rules.ts';
import { compareMerits, tallyOf } from './rules.ts';
import type { Entrant, Tally, TournamentKind, TournamentState } from './state.ts';
import { timed } from './timed.ts';

export const RULES: Readonly<Record<TournamentKind, TournamentRules>> = { timed, league, knockout };

export interface Placing {
  readonly entrant: Entrant;
  /** Those whom nothing tells apart share one. */
  readonly rank: number;
  readonly tally: Tally;
  readonly merits: readonly number[];
}

/** Somebody who has been removed from the lounge comes last, whatever they had won. */
export function standingsOf(state: TournamentState): Placing[] {
  const rules = RULES[state.kind];
  const meritsOf = rules.merits(state);
  const rows = state.entrants.map((entrant) => {
    const merits = entrant.status === 'removed' ? meritsOf(entrant).map(() => -1) : meritsOf(entrant);
    return { entrant, rank: 1, tally: tallyOf(entrant, rules), merits };
  });
  rows.sort((a, b) => compareMerits(a.merits, b.merits) || a.entrant.seed - b.entrant.seed);
  for (const [index, row] of rows.entries()) {
    const above = rows[index - 1];
    if (above) row.rank = compareMerits(above.merits, row.merits) === 0 ? above.rank : index + 1;
  }
  return rows;
}

/** Whether nothing is being played, and nothing more will be. */
export const isOver = ({ kind, lots, closed, inPlay, fixtures }: TournamentState): boolean =>
  inPlay.size === 0 && (closed || (kind !== 'timed' && lots !== null && fixtures.every(({ result }) => result)));
