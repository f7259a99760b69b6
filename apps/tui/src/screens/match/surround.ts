import type { Cue, Line, Scene } from '@crosscade/core/client';
import { catalog, describeTerms, roundLabel, titleOf } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';
import type { Seat } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';
import type { Canvas, Rect, Size, Span } from '../../widgets/canvas.ts';
import { inset } from '../../widgets/canvas.ts';
import { drawButtons, drawFrame, drawHeader, drawNotice } from '../../widgets/chrome.ts';
import { clipped, wrapped } from '../../widgets/text.ts';
import type { Colour, Theme } from '../../widgets/theme.ts';
import { accentOf } from '../../widgets/theme.ts';

export interface Layout {
  readonly board: Rect;
  /** Null where the board leaves no room for the list of moves. */
  readonly moves: Rect | null;
}

interface Surround<K extends GameId> {
  readonly game: K;
  readonly scene: Scene<K, unknown>;
  readonly typed: string;
  /** Shown when the match itself has nothing to point out. */
  readonly aside: string | null;
}

/** The header and the score; then the latest moves, the status, two rows of remarks and the footer. */
const ROWS = { above: 2, below: 5 };
const MOVES_WIDTH = { least: 24, most: 48 };

export function layOut({ width, height }: Size, boardWidth: (room: Size) => number): Layout {
  const room = { x: 0, y: ROWS.above, width, height: height - ROWS.above - ROWS.below };
  const needed = boardWidth(room);
  const beside = Math.min(MOVES_WIDTH.most, width - needed - 4);
  if (beside < MOVES_WIDTH.least) return { board: room, moves: null };
  const x = Math.floor((width - needed - 2 - beside) / 2);
  return { board: { ...room, x, width: needed }, moves: { ...room, x: x + needed + 2, width: beside } };
}

function colourOf(theme: Theme, cue: Cue | undefined): Colour {
  if (cue === 'won') return theme.good;
  if (cue === 'lost' || cue === 'sunk') return theme.bad;
  return cue === 'hit' || cue === 'draw' ? theme.brand : theme.dim;
}

function drawScore<K extends GameId>(canvas: Canvas, { snapshot }: Scene<K, unknown>, accent: Colour): void {
  const { series, actors, oneDevice, seat } = snapshot;
  const left = oneDevice ? 0 : (seat ?? 0);
  const player = (who: Seat, pointer: (name: string) => string): Span => {
    const name = clipped(titleOf(snapshot, who), 26);
    return actors.includes(who) ? [pointer(name), { fg: accent, bold: true }] : [`  ${name}  `];
  };
  canvas.centre(canvas, 1, [
    player(left, (name) => `▶ ${name}  `),
    [`${series.wins[left]} : ${series.wins[other(left)]}`, { fg: canvas.theme.brand, bold: true }],
    player(other(left), (name) => `  ${name} ◀`),
    [series.draws > 0 ? ` ${series.draws} drawn` : '', { fg: canvas.theme.dim }],
  ]);
}

function drawMoves(canvas: Canvas, area: Rect, lines: readonly Line[]): void {
  const inside = inset(drawFrame(canvas, area, { title: 'Moves' }), 1, 0);
  const rows = lines.slice(-inside.height).flatMap((line) => {
    const style = { fg: colourOf(canvas.theme, line.cue), bold: line === lines.at(-1) };
    return wrapped(line.text, inside.width - 1).map((text, row): Span => [row === 0 ? text : ` ${text}`, style]);
  });
  rows.slice(-inside.height).forEach((span, row) => canvas.write(inside.x, inside.y + row, [span]));
}

/** The last two lines, so that a quick reply does not hide what became of the player's own move. */
function drawLatest<K extends GameId>(canvas: Canvas, y: number, { lines, status }: Scene<K, unknown>): void {
  const latest = lines.filter(({ text }) => !status.includes(text)).slice(-2);
  if (latest.map(({ text }) => text).join('  ').length > canvas.width) latest.shift();
  const spans = latest.map(({ text, cue }, index): Span => [
    index === 0 ? text : `  ${text}`,
    { fg: colourOf(canvas.theme, cue) },
  ]);
  canvas.centre(canvas, y, spans);
}

function countdown<K extends GameId>(canvas: Canvas, { snapshot }: Scene<K, unknown>): Span[] {
  const { deadline, startedAt, connected, ending } = snapshot;
  if (deadline === null || !connected || ending) return [];
  const left = Math.max(0, startedAt + deadline - canvas.now);
  if (left > 0) canvas.redrawIn(left % 1000 || 1000);
  const seconds = Math.ceil(left / 1000);
  return [[`  ${seconds} s left`, { fg: seconds <= 5 ? canvas.theme.bad : canvas.theme.brand, bold: true }]];
}

/** All of a match's screen that is not its board or its footer. */
export function drawSurround<K extends GameId>(canvas: Canvas, { board, moves }: Layout, surround: Surround<K>): void {
  const { theme } = canvas;
  const { game, scene, typed, aside } = surround;
  const { snapshot, lines, status, myMove, notice, alert, actions } = scene;
  const accent = accentOf(theme, game);
  const y = board.y + board.height;
  const terms = describeTerms(game, snapshot.terms);
  const series = describeTerms(game, { ...snapshot.terms, clock: null }).at(-1);
  const rules = terms.map((term) => (term === series ? (roundLabel(snapshot) ?? term) : term));
  drawHeader(canvas, catalog[game].title, accent, rules.join(' · '));
  drawScore(canvas, scene, accent);
  if (moves) drawMoves(canvas, moves, lines);
  else drawLatest(canvas, y, scene);

  const fg = snapshot.ending ? colourOf(theme, lines.at(-1)?.cue) : myMove ? accent : theme.text;
  const typing: Span[] = typed === '' ? [] : [[`  › ${typed.toUpperCase()}_`, { fg: theme.brand, bold: true }]];
  const pill: Span = [` ${status} `, { fg, bold: true, inverse: myMove || snapshot.ending !== null }];
  canvas.centre(canvas, y + 1, [pill, ...typing, ...countdown(canvas, scene)]);

  const buttons = actions.filter(({ command }) => snapshot.ending !== null || command === 'claim');
  drawButtons(canvas, { x: 0, y: y + 3, width: canvas.width, height: 1 }, buttons, theme.brand);
  const remark = (buttons.length > 0 ? notice : null) ?? alert ?? aside;
  if (remark) canvas.centre(canvas, y + 2, [[remark, { fg: theme.brand }]]);
  if (buttons.length === 0) drawNotice(canvas, notice);
}
