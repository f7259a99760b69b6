// Draws figures as one SVG, to judge whether each looks like its name. A file's stars and faults go to standard error.
//   npx tsx scripts/contact-sheet.ts [FILE | CATEGORY] [--pieces] [--unlabelled] > sheet.svg
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { solve, starsOf } from '../packages/ai/src/games/tangram/solver.ts';
import { readFigureFile } from '../packages/client/src/games/tangram/reading/figure-file.ts';
import type { Figure, Polygon } from '../packages/core/src/games/tangram/index.ts';
import {
  CATEGORIES,
  gallery,
  hullOf,
  lengthOf,
  polygonOf,
  regionOf,
  xOf,
  yOf,
} from '../packages/core/src/games/tangram/index.ts';
import { unwrap } from '../packages/core/src/kernel/index.ts';

const [CELL, COLUMNS, SCALE] = [200, 6, 24];
const COLOURS = ['#d33', '#36c', '#e90', '#2a6', '#a4c', '#cb0', '#0aa'];

function figuresIn(source: string | undefined): readonly Figure[] {
  if (source === undefined) return gallery();
  if (CATEGORIES.some((category) => category === source))
    return gallery().filter(({ category }) => category === source);
  const { figures, skipped } = unwrap(readFigureFile(readFileSync(source)));
  for (const { number, reason } of skipped) console.error(`${number}: skipped, since ${reason}`);
  for (const { number, figure } of figures) {
    const shortest = Math.min(...regionOf(figure.outline).map(lengthOf));
    console.error(`${number}: ${figure.name}, stars ${starsOf(figure.outline)}, shortest edge ${shortest.toFixed(2)}`);
  }
  return figures.map(({ figure }) => figure);
}

const path = (polygons: readonly Polygon[], fill: string): string =>
  `<path fill="${fill}" d="${polygons.map((loop) => `M${loop.map((point) => `${xOf(point)} ${yOf(point)}`).join('L')}Z`).join('')}"/>`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { pieces: { type: 'boolean' }, unlabelled: { type: 'boolean' } },
});

const cells = figuresIn(positionals[0]).map(({ name, outline }, index) => {
  const { right, bottom } = hullOf(outline.flat());
  const scale = Math.min(SCALE, (CELL - 30) / Math.max(right, bottom));
  const [x, y] = [((index % COLUMNS) + 0.5) * CELL, Math.floor(index / COLUMNS) * CELL];
  const pieces = values.pieces ? (solve(outline) ?? []) : [];
  const shapes = [
    path(outline, '#222'),
    ...pieces.map((piece) => path([polygonOf(piece)], COLOURS[piece.piece] ?? '#000')),
  ];
  const label = `${index + 1} ${values.unlabelled ? '' : name.replace(/[<&]/g, ' ')}`;
  const place = `translate(${x - (right * scale) / 2} ${y + (CELL - 20 - bottom * scale) / 2}) scale(${scale})`;
  return `<g transform="${place}">${shapes.join('')}</g><text x="${x}" y="${y + CELL - 8}">${label}</text>`;
});

const size = `width="${COLUMNS * CELL}" height="${Math.ceil(cells.length / COLUMNS) * CELL}"`;
const style = 'font-family="sans-serif" font-size="14" text-anchor="middle"';
console.log(
  `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${style}><rect ${size} fill="#fff"/>${cells.join('\n')}</svg>`,
);
