import type { ShotReview } from '@crosscade/ai/battleship/analysis';
import { roundVerdict, shotVerdict, talliesOf } from '@crosscade/ai/battleship/analysis';
import type { Settings, Table } from '@crosscade/client';
import { whoseFirst } from '@crosscade/client';
import { isSolo, shotsBy, sizeOf } from '@crosscade/core/games/battleship';
import type { Seat } from '@crosscade/core/kernel';
import { other, perSeat, SEATS } from '@crosscade/core/kernel';
import type { Canvas, Rect, Size } from '../../../widgets/canvas.ts';
import { centredIn } from '../../../widgets/canvas.ts';
import { drawButtons } from '../../../widgets/chrome.ts';
import type { ScreenStack } from '../../../widgets/screen-stack.ts';
import { accentOf } from '../../../widgets/theme.ts';
import { showAnalysis } from '../../analysis.ts';
import type { Scale } from '../grid.ts';
import { drawGrid, gridSize } from '../grid.ts';
import { drawHeatMap, HEAT_LEGEND } from './heat-map.ts';
import { reviewsOf } from './reviews.ts';
import { drawTallies } from './tally-chart.ts';

const SMALL: Size = { width: 4, height: 1 };
const LARGE: readonly Size[] = [
  { width: 8, height: 3 },
  { width: 6, height: 2 },
];
const CHART_WIDTH = { least: 32, most: 60 };
/** The choice of player; then the legend and the verdicts. */
const ROWS = { above: 2, below: 4, gaps: 2 };
const LEAST_CHART_HEIGHT = 13;
const SHOTS_A_FRAME = 10;

const MEANING = 'From possible down to expected is skill. From expected to hits is luck.';

/** `gap` is the empty rows between the lines under the map, which the largest boards leave no room for. */
function layOut(
  canvas: Canvas,
  cells: number,
): { readonly square: Scale; readonly map: Rect; readonly chart: Rect; readonly gap: number } {
  const spareRows = (height: number): number => canvas.height - height - ROWS.above - ROWS.below - 2;
  const fits = ({ width, height }: Size): boolean =>
    width + CHART_WIDTH.least + 2 <= canvas.width && spareRows(height) >= ROWS.gaps;
  const square = { ...(LARGE.find((size) => fits(gridSize({ ...size, cells }))) ?? SMALL), cells };
  const grid = gridSize(square);
  const height = Math.max(grid.height, LEAST_CHART_HEIGHT);
  const gap = spareRows(height) > ROWS.gaps ? 1 : 0;
  const beside = Math.min(CHART_WIDTH.most, canvas.width - grid.width - 2);
  const rows = height + ROWS.above + ROWS.below + gap * ROWS.gaps;
  const whole = centredIn(canvas, { width: grid.width + 1 + beside, height: rows });
  const map = { x: whole.x, y: whole.y + ROWS.above + 1, ...grid };
  return { square, map, gap, chart: { x: map.x + grid.width + 1, y: map.y, width: beside, height } };
}

/** The round that has just ended, shot by shot. */
export function openAnalysis(
  screens: ScreenStack,
  table: Table<'battleship'>,
  { firstRow }: Pick<Settings, 'firstRow'>,
): void {
  const snapshot = table.current;

  const accent = accentOf(screens.theme, 'battleship');
  const players = perSeat((seat) => ({
    count: shotsBy(snapshot.view.shots, seat).length,
    reviews: new Array<ShotReview>(),
    current: 0,
  }));
  let shown: Seat = snapshot.seat ?? 0;
  const seats = isSolo(snapshot.view.options) ? [shown] : SEATS;

  function pick(index: number): void {
    players[shown].current = Math.max(0, Math.min(players[shown].count - 1, index));
  }

  async function judge(seat: Seat): Promise<void> {
    const { reviews, count } = players[seat];
    for await (const review of reviewsOf(snapshot.view, seat)) {
      if (!isOpen()) return;
      reviews.push(review);
      if (seat === shown && (review.number % SHOTS_A_FRAME === 1 || review.number === count)) screens.redraw();
    }
  }

  function drawRound(canvas: Canvas): void {
    const { dim } = canvas.theme;
    const { count, reviews, current } = players[shown];
    const { square, map, chart, gap } = layOut(canvas, sizeOf(snapshot.view.options));
    const review = reviews[current];
    const tabs = seats.map((seat) => ({ label: `${whoseFirst(snapshot, seat)} shots`, run: () => (shown = seat) }));
    drawButtons(canvas, { x: 0, y: map.y - ROWS.above, width: canvas.width, height: 1 }, tabs, accent, shown);
    const title = count === 0 ? 'No shots' : `Before shot ${current + 1} of ${count}`;
    const sea = drawGrid(canvas, map, square, { title, firstRow, active: true, cursor: review?.shot.cell });
    drawTallies(canvas, chart, { tallies: talliesOf(reviews), count, current, pick });
    const y = chart.y + chart.height;
    canvas.centre(canvas, y, [[HEAT_LEGEND, { fg: dim }]]);
    if (review) {
      drawHeatMap(canvas, sea, square, review);
      canvas.centre(canvas, y + 1 + gap, [[shotVerdict(review, firstRow), { fg: accent, bold: true }]]);
    }
    const verdict = reviews.length < count ? `Judging shot ${reviews.length + 1} of ${count}…` : roundVerdict(reviews);
    canvas.centre(canvas, y + 2 + 2 * gap, [[verdict, { bold: true }]]);
    canvas.centre(canvas, y + 3 + 2 * gap, [[MEANING, { fg: dim }]]);
  }

  const step = (by: number): void => pick(players[shown].current + by);
  const swap = (): void => void (shown = other(shown));
  const isOpen = showAnalysis(screens, table, {
    step,
    key: (key) => (key === 'tab' || key === 'backtab') && seats.length > 1 && swap(),
    draw: drawRound,
    footer: [
      { keys: 'Left/Right', does: 'step', run: () => step(1) },
      { keys: 'Home/End', does: 'first/last' },
      ...(seats.length > 1 ? [{ keys: 'Tab', does: 'other player', run: swap }] : []),
    ],
  });
  for (const seat of SEATS) void judge(seat);
}
