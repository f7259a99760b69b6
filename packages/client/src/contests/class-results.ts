// What a class round has come to: a table for the teacher, a summary for each pupil, and a file.
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { ClassInfo, ClassResults } from '@crosscade/core/protocol';
import { isClassResults } from '@crosscade/core/protocol';
import { counted } from '../counting.ts';
import type { LoungeClient } from '../lounge/lounge-client.ts';
import { stopwatch } from '../stopwatch.ts';
import { classGameOf } from './class-setup.ts';
import { loadResults } from './load-results.ts';

type Attempt = ClassResults['rounds'][number];

export async function loadClassResults(
  lounge: Pick<LoungeClient, 'contest'>,
  id?: string,
): Promise<Result<ClassResults>> {
  const results = await loadResults(lounge, id);
  if (!results.ok) return results;
  return isClassResults(results.value) ? ok(results.value) : refuse('That is a tournament, and no class round.');
}

export interface ResultCell {
  readonly verdict: Attempt['verdict'];
  /** A sign, so that nothing is told by colour alone. */
  readonly mark: string;
  /** Empty in a game without them. */
  readonly mistakes: string;
  readonly time: string;
  /** "solved, 2 wrong guesses, 0:41" */
  readonly sentence: string;
}

const VERDICTS = {
  won: ['✓', 'solved'],
  lost: ['✗', 'missed'],
  draw: ['✗', 'missed'],
  quit: ['–', 'not finished'],
} as const;

function cellOf({ terms }: ClassInfo, { verdict, mistakes, time }: Attempt): ResultCell {
  const [{ mistake }, [mark, words]] = [classGameOf(terms), VERDICTS[verdict]];
  const wrong = mistake ? [counted(mistakes, ...mistake)] : [];
  return {
    verdict,
    mark,
    mistakes: mistake ? String(mistakes) : '',
    time: stopwatch(time),
    sentence: [words, ...wrong, stopwatch(time)].join(', '),
  };
}

export interface ClassReport {
  readonly items: readonly string[];
  /** By name. A cell is null for an item that the pupil did not reach. */
  readonly pupils: readonly {
    readonly id: string;
    readonly name: string;
    readonly score: string;
    readonly cells: readonly (ResultCell | null)[];
  }[];
  /** Those that anybody missed or stumbled over, the hardest first. */
  readonly hardest: readonly { readonly item: string; readonly detail: string }[];
  /** What the signs and the figures in a cell mean. */
  readonly legend: string;
}

const HARDEST = 5;

export function classReport({ contest, items, standings, rounds }: ClassResults): ClassReport {
  const { mistake } = classGameOf(contest.terms);
  const byPupil = new Map(standings.map(({ id }): [string, (ResultCell | null)[]] => [id, items.map(() => null)]));
  for (const attempt of rounds) byPupil.get(attempt.id)?.splice(attempt.index, 1, cellOf(contest, attempt));
  const difficulties = items.flatMap((item, index) => {
    const tries = rounds.filter((attempt) => attempt.index === index);
    const mean = (figure: (attempt: Attempt) => number): number =>
      tries.reduce((sum, attempt) => sum + figure(attempt), 0) / tries.length;
    const missed = tries.filter(({ verdict }) => verdict !== 'won').length;
    const [mistakes, time] = [mean((attempt) => attempt.mistakes), mean((attempt) => attempt.time)];
    const average = mistake ? `${mistakes.toFixed(1)} ${mistake[1]}` : stopwatch(time);
    const detail = `missed by ${missed} of ${tries.length}, ${average} on average`;
    return tries.length > 0 && (missed > 0 || mistakes > 0 || !mistake)
      ? [{ item, detail, share: missed / tries.length, mistakes, time }]
      : [];
  });
  return {
    items,
    pupils: standings
      .toSorted((a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }))
      .map(({ id, name, points }) => ({ id, name, score: `${points}/${items.length}`, cells: byPupil.get(id) ?? [] })),
    hardest: difficulties
      .sort((a, b) => b.share - a.share || b.mistakes - a.mistakes || b.time - a.time)
      .slice(0, HARDEST),
    legend: `✓ solved, ✗ missed, – not finished; then ${mistake ? `${mistake[1]} and ` : ''}the time.`,
  };
}

export interface PupilSummary {
  readonly headline: string;
  /** "You solved 7 of 10 words." */
  readonly score: string;
  readonly practise: { readonly title: string; readonly items: readonly string[] } | null;
  readonly items: readonly (ResultCell & { readonly item: string })[];
}

/** It compares the pupil with nobody. */
export function pupilSummary({ contest, rounds }: ClassResults, me: string): PupilSummary {
  const { item, items, toPractise } = classGameOf(contest.terms);
  const mine = rounds.filter(({ id }) => id === me);
  const missed = mine.filter(({ verdict }) => verdict !== 'won');
  const [won, all] = [mine.length - missed.length, contest.terms.rounds];
  return {
    headline:
      won === all ? 'All of them!' : 2 * won >= all ? 'Well done!' : mine.length > 0 ? 'Good try!' : 'Next time!',
    score: mine.length > 0 ? `You solved ${won} of ${counted(all, item, items)}.` : 'You have not played this round.',
    practise: missed.length > 0 ? { title: toPractise, items: missed.map((attempt) => attempt.item) } : null,
    items: mine.map((attempt) => ({ item: attempt.item, ...cellOf(contest, attempt) })),
  };
}

/** For a front end without columns: a host gets the table, and anybody else their summary. */
export function classResultLines(results: ClassResults, me: { readonly id: string; readonly host: boolean }): string[] {
  if (!me.host) {
    const { headline, score, practise } = pupilSummary(results, me.id);
    return [`${headline} ${score}`, ...(practise ? [`${practise.title}: ${practise.items.join(', ')}.`] : [])];
  }
  const { items, pupils, hardest } = classReport(results);
  const tried = (cells: ClassReport['pupils'][number]['cells']): string =>
    cells.flatMap((cell, index) => (cell ? [`${items[index]} ${cell.sentence}`] : [])).join('; ');
  return [
    ...(pupils.length > 0
      ? pupils.map(({ name, score, cells }) => `${name} ${score}: ${tried(cells) || 'nothing yet'}.`)
      : ['Nobody has played it.']),
    ...hardest.map(({ item, detail }, place) => `${place === 0 ? 'Hardest' : 'Then'}: ${item}, ${detail}.`),
  ];
}
