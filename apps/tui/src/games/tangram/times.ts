import type { Snapshot } from '@crosscade/client';
import type { Scores } from '@crosscade/client/tangram';
import { keepsRecords, splitsOf, stopwatch, timeToBeat } from '@crosscade/client/tangram';
import type { Millis } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';
import type { Canvas, Rect, Span } from '../../widgets/canvas.ts';
import { DIGIT_ROWS, drawTime } from '../../widgets/digits.ts';
import { clipped } from '../../widgets/text.ts';
import { accentOf } from '../../widgets/theme.ts';
import { splitRows } from './layout.ts';

/** What the scores have to say about this round. */
export interface Records {
  readonly scores: Scores | null;
  /** The round that has set a record. */
  readonly setIn: number | null;
}

const TIME_WIDTH = 8;

export const exactly = (time: Millis): string => stopwatch(time, { tenths: true });

function drawRow(canvas: Canvas, area: Rect, y: number, label: Span, times: readonly Span[]): void {
  const x = area.x + area.width - 1 - times.length * TIME_WIDTH;
  canvas.write(area.x, y, [label], x - area.x + 1);
  canvas.write(
    x,
    y,
    times.map(([text, style]) => [text.padStart(TIME_WIDTH), style]),
  );
}

/** A row for each figure, with a column for each player. Where rows are short, the latest are shown. */
function drawSplits(canvas: Canvas, area: Rect, { view, seat, players }: Snapshot<'tangram'>): void {
  const { dim, line, text } = canvas.theme;
  const racers = [view.racers[seat ?? 0], view.racers[other(seat ?? 0)]].filter((racer) => racer !== undefined);
  const splits = racers.map(splitsOf);
  const names = seat === null ? players.map(({ name }) => clipped(name, TIME_WIDTH - 1)) : ['You', 'Rival'];
  const headings = racers.length === 1 ? [] : names.map((heading): Span => [heading, { fg: dim }]);
  drawRow(canvas, area, area.y, ['Splits', { bold: true }], headings);
  const room = area.height - 1;
  const reached = Math.max(...splits.map(({ length }) => length));
  const first = Math.max(0, Math.min(reached + 1, view.count) - room);
  for (let index = first; index < Math.min(view.count, first + room); index++) {
    const name = splits[0]?.[index]?.name ?? (index === splits[0]?.length ? racers[0]?.figure?.name : undefined);
    const times = splits.map(({ [index]: split }): Span => (split ? [exactly(split.time)] : ['-', { fg: line }]));
    const label = `${index + 1} ${name ?? ''}`;
    drawRow(canvas, area, area.y + 1 + index - first, [label, { fg: name ? text : line }], times);
  }
}

function bestLine({ view }: Snapshot<'tangram'>, { scores }: Records): string | null {
  if (!scores || !keepsRecords(view)) return null;
  const best = timeToBeat(scores, view);
  return best ? `Best ${exactly(best.time)}, ${best.name}` : 'No best time yet';
}

/** Alone, in the room that a rival would have. */
export function drawTrial(
  canvas: Canvas,
  area: Rect,
  snapshot: Snapshot<'tangram'>,
  records: Records,
  at: Millis,
): void {
  const { theme } = canvas;
  drawTime(canvas, area, stopwatch(at), accentOf(theme, 'tangram'));
  const remark = snapshot.assisted ? 'Hinted: no record' : bestLine(snapshot, records);
  canvas.centre(area, area.y + DIGIT_ROWS, [[remark ?? '', { fg: theme.dim }]]);
  if (snapshot.view.count > 1) drawSplits(canvas, splitRows(area, DIGIT_ROWS + 2)[1], snapshot);
}

const ABOVE_SPLITS = DIGIT_ROWS + 3;

/** The time of a single figure needs no splits. */
export const resultRows = ({ view: { count } }: Snapshot<'tangram'>): number =>
  ABOVE_SPLITS + (count > 1 ? count + 2 : 0);

export function drawResult(canvas: Canvas, area: Rect, snapshot: Snapshot<'tangram'>, records: Records): void {
  const { theme } = canvas;
  const { ending, seat, at, assisted, round } = snapshot;
  const won = ending?.verdicts[seat ?? 0] === 'won';
  drawTime(canvas, splitRows(area, 1)[1], exactly(at), won ? theme.good : theme.dim);
  const remark: Span =
    records.setIn === round
      ? [' New record! ', { fg: theme.brand, inverse: true, bold: true }]
      : [(assisted ? 'With a hint, so no record' : bestLine(snapshot, records)) ?? '', { fg: theme.dim }];
  canvas.centre(area, area.y + DIGIT_ROWS + 1, [remark]);
  if (snapshot.view.count > 1) drawSplits(canvas, splitRows(area, ABOVE_SPLITS)[1], snapshot);
}
