import type { FigureScores, Score, Scores } from './scores.ts';

/** The best of Fastest Five, and then of each figure, fastest first. */
export function bestTimes({ fastestFive, figures }: Scores): (Score & { readonly what: string })[] {
  const singles = Object.values(figures).flatMap(({ figure, best: [best] }) =>
    best ? [{ ...best, what: figure }] : [],
  );
  const five = fastestFive.slice(0, 1).map((best) => ({ ...best, what: 'Fastest Five' }));
  return [...five, ...singles.sort((a, b) => a.time - b.time)];
}

/** The figures that have a high score, by name, with "Figure 2" before "Figure 10". */
export const timedFigures = ({ figures }: Scores): (FigureScores & { readonly shape: string })[] =>
  Object.entries(figures)
    .filter(([, { best }]) => best.length > 0)
    .map(([shape, scores]) => ({ ...scores, shape }))
    .sort((a, b) => a.figure.localeCompare(b.figure, 'en', { numeric: true }));
