// The results of any contest, as lines and as a file.
import type { ContestInfo, ContestResults, Me } from '@crosscade/core/protocol';
import { isClassResults } from '@crosscade/core/protocol';
import { csvText } from '../csv.ts';
import { dayAt } from '../daily/days.ts';
import { dateInWords } from '../lounge/labels.ts';
import { classResultLines } from './class-results.ts';
import { classRules } from './class-round.ts';
import { contestTitle } from './contest.ts';
import { tournamentRules } from './tournament.ts';
import { standingLine } from './tournament-table.ts';

/** "30 Dec 2026, 09:15 · Hangman · 10 words" */
export const contestDetail = (contest: ContestInfo): string =>
  [
    dateInWords(contest.date),
    ...(contest.kind === 'class' ? classRules(contest) : tournamentRules(contest).slice(0, 2)),
    ...(contest.phase === 'open' ? ['not started'] : contest.phase === 'over' ? [] : ['in play']),
  ].join(' · ');

const COLUMNS = ['name', 'round', 'item', 'result', 'seconds'];

export function resultsCsv(results: ContestResults): string {
  const start = ({ name, round, item, verdict, time }: ContestResults['rounds'][number]): (string | number)[] => [
    name,
    round,
    item,
    verdict,
    Math.round(time / 100) / 10,
  ];
  if (isClassResults(results))
    return csvText([[...COLUMNS, 'mistakes'], ...results.rounds.map((row) => [...start(row), row.mistakes])]);
  const placed = new Map(results.standings.map(({ id, rank, points }) => [id, [points, rank]]));
  return csvText([
    [...COLUMNS, 'decided by', 'points', 'total', 'rank'],
    ...results.rounds.map((row) => [...start(row), row.by, row.points, ...(placed.get(row.id) ?? [])]),
  ]);
}

/** A mark stays with its letter: in many scripts it is the vowel. */
export const resultsFileName = ({ contest }: ContestResults): string =>
  `${[...(contestTitle(contest).match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? ['results']), dayAt(contest.date)].join('-')}.csv`;

/** For a front end without columns. */
export function resultLines(results: ContestResults, me: Pick<Me, 'id' | 'host'>): string[] {
  const heading = `${contestTitle(results.contest)}: ${contestDetail(results.contest)}`;
  if (isClassResults(results)) return [heading, ...classResultLines(results, me)];
  return [heading, ...(results.standings.length > 0 ? results.standings.map(standingLine) : ['Nobody has entered.'])];
}
