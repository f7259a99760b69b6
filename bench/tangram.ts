// The tangram solver's speed, on the gallery or on a figure file, and how long the computer takes at each level.
//   npx tsx bench/tangram.ts [FILE]
import { readFileSync } from 'node:fs';
import { makeBot } from '../packages/ai/src/games/registry.ts';
import { solve } from '../packages/ai/src/games/tangram/solver.ts';
import { readFigureFile } from '../packages/client/src/games/tangram/reading/figure-file.ts';
import type { Level } from '../packages/client/src/index.ts';
import { LEVELS, newLocalMatch, openLocalTable, termsSchema } from '../packages/client/src/index.ts';
import type { Figure } from '../packages/core/src/games/tangram/index.ts';
import { covers, gallery } from '../packages/core/src/games/tangram/index.ts';
import { unwrap } from '../packages/core/src/kernel/index.ts';
import { FakeClock } from '../packages/core/src/testing/fake-clock.ts';

function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return Number((sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))] ?? NaN).toFixed(2));
}

/** Each figure is solved once, from a cold start, as it is for a hint. */
function timeSolver(figures: readonly Figure[]): object {
  const runs = figures.map(({ outline }) => {
    const start = performance.now();
    const solution = solve(outline);
    return { time: performance.now() - start, solved: solution !== null && covers(outline, solution) };
  });
  const times = runs.map(({ time }) => time);
  return {
    figures: figures.length,
    solved: runs.filter(({ solved }) => solved).length,
    medianMs: percentile(times, 0.5),
    worstMs: percentile(times, 1),
  };
}

/** In round time, against a player who does nothing. */
async function secondsFor(level: Level, figure: Figure): Promise<number> {
  const clock = new FakeClock();
  const terms = termsSchema.parse({ game: 'tangram', options: { chosen: [figure], weapons: false } });
  const match = newLocalMatch(terms, [{ name: 'Idle' }, { name: 'Computer', level }], figure.name);
  const table = unwrap(openLocalTable(match, { clock, bots: makeBot }));
  while (!table.current.ending) {
    await new Promise((resolve) => setImmediate(resolve));
    clock.advance(100);
  }
  return table.current.at / 1000;
}

const [path] = process.argv.slice(2);
if (path === undefined) {
  console.log(JSON.stringify({ part: 'solver', ...timeSolver(gallery()) }));
  for (const level of LEVELS) {
    const seconds = await Promise.all(gallery().map((figure) => secondsFor(level, figure)));
    const [tenth, median, ninetieth] = [0.1, 0.5, 0.9].map((share) => Math.round(percentile(seconds, share)));
    console.log(JSON.stringify({ part: 'rival', level, seconds: { tenth, median, ninetieth } }));
  }
} else {
  const start = performance.now();
  const { figures, skipped } = unwrap(readFigureFile(readFileSync(path)));
  const readMs = Math.round(performance.now() - start);
  const otherAngles = skipped.filter(({ reason }) => reason.includes('is turned by')).length;
  const solver = timeSolver(figures.map(({ figure }) => figure));
  console.log(
    JSON.stringify({ part: 'file', readMs, otherAngles, otherwiseSkipped: skipped.length - otherAngles, ...solver }),
  );
}
