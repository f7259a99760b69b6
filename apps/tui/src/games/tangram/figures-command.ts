import { countSolutions, solve, starsOf } from '@crosscade/ai/tangram/solver';
import { counted } from '@crosscade/client';
import type { FigureFile } from '@crosscade/client/tangram/figure-file';
import { gallery, polygonOf, spotOf } from '@crosscade/core/games/tangram';
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok, refuse } from '@crosscade/core/kernel';
import type { World } from '../../platform/world.ts';
import { fitted, widthOf } from '../../widgets/text.ts';
import { loadFigures, skippedLines } from './figure-file.ts';

interface Solved {
  readonly number: number;
  readonly name: string;
  readonly solutions: number;
  readonly stars: number;
  readonly solution: readonly (readonly (readonly [x: number, y: number])[])[];
}

interface Report extends Pick<FigureFile, 'skipped'> {
  readonly figures: readonly Solved[];
}

const builtIn = (): FigureFile => ({
  figures: gallery().map((figure, index) => ({ number: index + 1, figure, origin: { x: 0, y: 0 } })),
  skipped: [],
});

const decimal = (value: number): number => Number(value.toFixed(9));

/** The solver is given the outline alone, so this checks it as much as the file. */
function solved({ number, figure: { name, outline }, origin }: FigureFile['figures'][number]): Solved | null {
  const solution = solve(outline)
    ?.sort((a, b) => a.piece - b.piece)
    .map((placement) =>
      polygonOf(placement)
        .map(spotOf)
        .map(({ x, y }) => [decimal(x + origin.x), decimal(y + origin.y)] as const),
    );
  return solution ? { number, name, solutions: countSolutions(outline), stars: starsOf(outline), solution } : null;
}

async function reportOn(file: FigureFile, stop: AbortSignal): Promise<Report | null> {
  const [figures, skipped] = [new Array<Solved>(), [...file.skipped]];
  for (const entry of file.figures) {
    // A long file takes minutes, and Ctrl+C is heard only between turns of the event loop.
    await new Promise(setImmediate);
    if (stop.aborted) return null;
    const figure = solved(entry);
    if (figure) figures.push(figure);
    else skipped.push({ number: entry.number, reason: 'the solver finds no way to make it' });
  }
  return { figures, skipped: skipped.sort((a, b) => a.number - b.number) };
}

function linesOf(report: Report): string[] {
  const { figures, skipped } = report;
  const widest = figures.reduce((width, { name }) => Math.max(width, widthOf(name)), 'Name'.length);
  const row = (number: string, name: string, solutions: string, stars: string): string =>
    `${number.padStart(5)}  ${fitted(name, widest)}  ${solutions.padStart(9)}  ${stars}`;
  return [
    ...(figures.length > 0 ? [row('No.', 'Name', 'Solutions', 'Stars')] : []),
    ...figures.map(({ number, name, solutions, stars }) => row(`${number}`, name, `${solutions}`, '*'.repeat(stars))),
    ...skippedLines(report),
    `${counted(figures.length, 'figure', 'figures')} solved, ${skipped.length} skipped.`,
  ];
}

/** Checks and solves a file's figures, or the built-in ones. */
export async function figures(world: World, path: string | undefined, json: boolean): Promise<Result<unknown>> {
  const file = path === undefined ? ok(builtIn()) : await loadFigures(path);
  if (!file.ok) return file;
  const report = await reportOn(file.value, world.stop);
  if (!report) return refuse('Stopped before every figure was checked: run it again for a report.');
  world.stdout.write(`${json ? JSON.stringify(report) : linesOf(report).join('\n')}\n`);
  return DONE;
}
