import type { Figure, Racer } from '@crosscade/core/games/tangram';
import { ABSTRACT, shapeKey, timeTitle } from '@crosscade/core/games/tangram';
import type { Millis } from '@crosscade/core/kernel';
import { digest } from '@crosscade/core/kernel';
import * as z from 'zod/mini';
import type { HistoryEntry } from '../../history/entry.ts';
import { isoDate, shownText } from '../../history/entry.ts';
import { stopwatch } from '../../stopwatch.ts';
import type { Snapshot } from '../../table.ts';
import type { BestTimes, GameHistory } from '../manifest.ts';

interface Solved {
  /** A generated figure has no shape to be known by again. */
  readonly shape: string | null;
  readonly name: string;
  readonly time: Millis;
  /** An older entry says only whether its whole round had help. */
  readonly hinted?: boolean;
}

interface Round extends Pick<HistoryEntry, 'assisted' | 'opponent' | 'date'> {
  /** Each figure that the player finished, and how long it took. */
  readonly solved?: readonly Solved[];
  readonly fastestFive?: Millis;
  readonly noOutline?: true;
}

export interface Score {
  readonly name: string;
  readonly time: Millis;
  /** When the round began, in milliseconds since 1970. */
  readonly date: Millis;
}

export interface FigureScores {
  readonly figure: string;
  /** Fastest first. It is empty for a figure that was solved only with a hint or in a race. */
  readonly best: readonly Score[];
}

export interface Scores {
  /** By the figure's shape, since two files can each have a "cat". A figure is here once it has been solved. */
  readonly figures: Readonly<Record<string, FigureScores>>;
  readonly fastestFive: readonly Score[];
}

export const FIVE = 5;

/** What a history knows a figure by. */
export const shapeOf = (figure: Figure): string => digest(shapeKey(figure));

export const splitsOf = ({ solved }: Pick<Racer, 'solved'>): { readonly name: string; readonly time: Millis }[] =>
  solved.map(({ name, at }, index) => ({ name, time: at - (solved[index - 1]?.at ?? 0) }));

const KEPT = { figure: 3, fastestFive: 10 };

function ranked(best: readonly Score[], score: Score | null, kept: number): readonly Score[] {
  if (!score || score.time > (best[kept - 1]?.time ?? Infinity)) return best;
  return [...best, score].sort((a, b) => a.time - b.time || a.date - b.date).slice(0, kept);
}

/** Rounds with an outline and rounds without are two games, each with scores of its own. */
export function scoresOf(
  players: readonly { readonly name: string; readonly history: readonly Round[] }[],
  outline = true,
): Scores {
  const figures = new Map<string, FigureScores>();
  let fastestFive: readonly Score[] = [];
  for (const { name, history } of players) {
    for (const { solved, fastestFive: five, assisted, opponent, date, noOutline } of history) {
      if (!solved || !noOutline !== outline) continue;
      // In a race the rival's board is a help, and their weapons a hindrance, so only times set alone compare.
      const score = (time: Millis, helped = assisted): Score | null =>
        helped || opponent !== 'alone' ? null : { name, time, date };
      for (const { shape, name: figure, time, hinted } of solved) {
        if (shape === null) continue;
        figures.set(shape, { figure, best: ranked(figures.get(shape)?.best ?? [], score(time, hinted), KEPT.figure) });
      }
      if (five !== undefined) fastestFive = ranked(fastestFive, score(five), KEPT.fastestFive);
    }
  }
  return { figures: Object.fromEntries(figures), fastestFive };
}

/** The best of Fastest Five, and then of each figure, fastest first. */
export function bestTimes({ fastestFive, figures }: Scores, outline = true): BestTimes['times'] {
  const singles = Object.values(figures).flatMap(({ figure, best: [best] }) =>
    best ? [{ ...best, what: timeTitle(figure, outline) }] : [],
  );
  const five = fastestFive.slice(0, 1).map((best) => ({ ...best, what: timeTitle('Fastest Five', outline) }));
  return [...five, ...singles.sort((a, b) => a.time - b.time)];
}

export const ownScores = (history: readonly Round[], outline = true): Scores =>
  scoresOf([{ name: '', history }], outline);

function scoresJson({ fastestFive, figures }: Scores): object {
  const dated = ({ time, date }: Score): object => ({ ms: time, date: isoDate(date) });
  return {
    fastestFive: fastestFive.map(dated),
    figures: Object.values(figures).map(({ figure, best }) => ({ figure, best: best.map(dated) })),
  };
}

/** A hint is for the figure of the next move, since only a move can finish one. */
function hintedFigures(transcript: Snapshot<'tangram'>['transcript']): Set<number> {
  const hinted = new Set<number>();
  let asked = false;
  for (const event of transcript?.events ?? []) {
    if (event.type === 'hint') asked = true;
    if (!asked || event.type !== 'move' || event.move.type === 'fire') continue;
    hinted.add(event.move.figure);
    asked = false;
  }
  return hinted;
}

export const history: GameHistory<'tangram'> = {
  schemas: {
    solved: z.optional(
      z.array(
        z.object({ shape: z.nullable(z.string()), name: shownText, time: z.number(), hinted: z.optional(z.boolean()) }),
      ),
    ),
    fastestFive: z.optional(z.number()),
    noOutline: z.optional(z.literal(true)),
  },
  marks({ racers, count, outline }, seat, transcript): Partial<Round> {
    const racer = racers[seat] ?? { solved: [] };
    const hinted = hintedFigures(transcript);
    const solved = splitsOf(racer).map((split, index) => {
      const figure = transcript?.setup.figures[index];
      return {
        ...split,
        shape: figure && figure.name !== ABSTRACT ? shapeOf(figure) : null,
        hinted: hinted.has(index),
      };
    });
    const fastestFive = count === FIVE ? racer.solved[FIVE - 1]?.at : undefined;
    return { solved, fastestFive, ...(outline ? {} : { noOutline: true }) };
  },
  remarks({ solved = [], fastestFive, noOutline }: Round) {
    const times = fastestFive === undefined ? solved : [{ name: 'Fastest Five', time: fastestFive }];
    const phrases = times.map(({ name, time }) => `${name} in ${stopwatch(time, { tenths: true })}`);
    return noOutline ? [...phrases, 'no outline'] : phrases;
  },
  highlights: (rounds) => [
    {
      kind: 'times',
      times: [true, false].flatMap((outline) => bestTimes(ownScores(rounds, outline), outline)),
      none: 'None yet: solve a figure alone and without a hint.',
      more: { id: 'scores', label: 'All high scores' },
    },
  ],
  json: (rounds: readonly Round[]) => ({
    ...scoresJson(ownScores(rounds)),
    ...(rounds.some(({ noOutline }) => noOutline) ? { noOutline: scoresJson(ownScores(rounds, false)) } : {}),
  }),
};
