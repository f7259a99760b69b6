import type { Narration, Scene } from '@crosscade/client';
import { catalog, rulesInPlay, runningScore, timeToGo, titleOf } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Seat } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';
import type { ButtonRow } from '../../games/board.ts';
import type { Canvas, Rect, Size, Span } from '../../widgets/canvas.ts';
import { inset, spansWidth } from '../../widgets/canvas.ts';
import { drawButtons, drawFrame, drawHeader, drawNotice } from '../../widgets/chrome.ts';
import { clipped, wrapped } from '../../widgets/text.ts';
import type { Colour, Theme } from '../../widgets/theme.ts';
import { accentOf } from '../../widgets/theme.ts';
import { playbackLabel } from '../../wording.ts';

export interface Layout {
  readonly scoreRow: number;
  readonly board: Rect;
  /** Null where the board leaves no room for the list of moves. */
  readonly moves: Rect | null;
  /** Under the moves, where that is asked for and both fit. */
  readonly chat: Rect | null;
}

interface Surround<K extends GameId> {
  readonly game: K;
  readonly scene: Scene<K, unknown>;
  readonly row: ButtonRow;
  readonly typed: string;
  /** Shown after whatever the match itself has to point out. */
  readonly aside: string | null;
}

/** The header and the score; then the latest moves, the status, two rows of remarks and the footer. */
const ROWS = { above: 2, below: 5 };
const LEAST_CHAT_ROWS = 8;
/** Below `sentences`, the list gives its lines in brief, since most would wrap. */
const MOVES_WIDTH = { least: 24, sentences: 34, most: 48 };

export function layOut({ width, height }: Size, boardSize: (room: Size) => Size, talks = false): Layout {
  const room = { width, height: height - ROWS.above - ROWS.below };
  const size = boardSize(room);
  const spare = room.height - size.height;
  const y = ROWS.above + Math.ceil(spare / 2);
  const scoreRow = y - (spare > 0 ? 2 : 1);
  const free = width - size.width - 2;
  const listed = free >= MOVES_WIDTH.least;
  const beside = Math.max(MOVES_WIDTH.least, Math.min(MOVES_WIDTH.most, free - 3));
  const x = Math.floor((width - size.width - (listed ? beside + 1 : 0)) / 2);
  const half = Math.floor(size.height / 2);
  const rows = talks && half >= LEAST_CHAT_ROWS ? half : 0;
  const moves = listed ? { x: x + size.width + 1, y, width: beside, height: size.height - rows } : null;
  const chat = moves && rows > 0 ? { ...moves, y: y + moves.height, height: rows } : null;
  return { scoreRow, board: { x, y, ...size }, moves, chat };
}

function colourOf(theme: Theme, { cue, welcome }: Partial<Narration> = {}): Colour {
  if (welcome || cue === 'won' || cue === 'right') return theme.good;
  if (cue === 'lost' || cue === 'sunk' || cue === 'wrong') return theme.bad;
  return cue === 'hit' || cue === 'draw' ? theme.brand : theme.dim;
}

function drawScore<K extends GameId>(canvas: Canvas, y: number, game: K, { snapshot }: Scene<K, unknown>): void {
  const accent = accentOf(canvas.theme, game);
  const { series, actors, oneDevice, seat } = snapshot;
  const left = oneDevice ? 0 : (seat ?? 0);
  const player = (who: Seat, pointedAt: (name: string) => string): Span => {
    const name = clipped(titleOf(snapshot, who), 24);
    return actors.includes(who) ? [pointedAt(name), { fg: accent, bold: true }] : [name];
  };
  if (snapshot.players.length === 1) {
    const running = runningScore(game, snapshot);
    const soFar = running && running.won + running.missed > 0 ? `  ${running.won} won, ${running.missed} missed` : '';
    const tally = snapshot.terms.rounds > 1 ? `  ${series.wins[0]} won` : soFar;
    return void canvas.centre(canvas, y, [
      [titleOf(snapshot, 0), { bold: true }],
      [tally, { fg: canvas.theme.brand }],
    ]);
  }
  const figures = `  ${series.wins[left]} : ${series.wins[other(left)]}  `;
  const score = canvas.centre(canvas, y, [[figures, { fg: canvas.theme.brand, bold: true }]]);
  const first = [player(left, (name) => `▶ ${name}`)];
  canvas.write(score.x - spansWidth(first), y, first);
  canvas.write(score.x + score.width, y, [
    player(other(left), (name) => `${name} ◀`),
    [series.draws > 0 ? `  ${series.draws} drawn` : '', { fg: canvas.theme.dim }],
  ]);
}

function drawMoves(canvas: Canvas, area: Rect, lines: readonly Narration[]): void {
  const inside = inset(drawFrame(canvas, area, { title: 'Moves' }), 1, 0);
  if (lines.length === 0) canvas.write(inside.x, inside.y, [['None yet.', { fg: canvas.theme.dim }]]);
  const rows = lines.slice(-inside.height).flatMap((line) => {
    const style = { fg: colourOf(canvas.theme, line), bold: line === lines.at(-1) };
    const words = area.width < MOVES_WIDTH.sentences ? (line.brief ?? line.text) : line.text;
    return wrapped(words, inside.width - 1).map((text, row): Span => [row === 0 ? text : ` ${text}`, style]);
  });
  rows.slice(-inside.height).forEach((span, row) => canvas.write(inside.x, inside.y + row, [span]));
}

/**
 * The last two lines, so that a quick reply does not hide what became of the player's own move. Alone there is no reply,
 * and the line before would only give a count that is out of date.
 */
function drawLatest<K extends GameId>(canvas: Canvas, y: number, { lines, snapshot }: Scene<K, unknown>): void {
  const count = snapshot.players.length === 1 && !snapshot.ending ? 1 : 2;
  const latest = lines.filter(({ ending }) => !ending).slice(-count);
  const tooLong = (): boolean => latest.map(({ text }) => text).join('  ').length > canvas.width;
  for (const [index, line] of latest.entries())
    if (tooLong()) latest[index] = { ...line, text: line.brief ?? line.text };
  if (tooLong()) latest.shift();
  const spans = latest.map((line, index): Span => [
    index === 0 ? line.text : `  ${line.text}`,
    { fg: colourOf(canvas.theme, line) },
  ]);
  canvas.centre(canvas, y, spans);
}

const HOUR = 3_600_000;

function countdown<K extends GameId>(canvas: Canvas, { snapshot }: Scene<K, unknown>): Span[] {
  const { deadline, startedAt, connected, ending } = snapshot;
  if (deadline === null || !connected || ending || snapshot.paused) return [];
  const left = Math.max(0, startedAt + deadline - canvas.now);
  if (left > 0) canvas.redrawIn(left > 3 * HOUR ? HOUR / 60 : left % 1000 || 1000);
  const seconds = Math.ceil(left / 1000);
  return [
    [
      `  ${seconds < 100 ? `${seconds} s` : timeToGo(left)} left`,
      { fg: seconds <= 5 ? canvas.theme.bad : canvas.theme.brand, bold: true },
    ],
  ];
}

/** All of a match's screen that is not its board or its footer. */
export function drawSurround<K extends GameId>(canvas: Canvas, layout: Layout, surround: Surround<K>): void {
  const { theme } = canvas;
  const { scoreRow, board, moves } = layout;
  const {
    game,
    scene,
    row: { buttons, focus },
    typed,
    aside,
  } = surround;
  const { snapshot, lines, status, myMove, notice, alert } = scene;
  const accent = accentOf(theme, game);
  const y = board.y + board.height;
  const rules = rulesInPlay(game, snapshot);
  drawHeader(canvas, catalog[game].title, accent, playbackLabel(snapshot) ?? rules.join(' · '));
  drawScore(canvas, scoreRow, game, scene);
  if (moves) drawMoves(canvas, moves, lines);
  else drawLatest(canvas, y, scene);

  const fg = snapshot.ending ? colourOf(theme, lines.at(-1)) : myMove ? accent : theme.text;
  const typing: Span[] = typed === '' ? [] : [[`  › ${typed.toUpperCase()}_`, { fg: theme.brand, bold: true }]];
  const pill: Span = [` ${status} `, { fg, bold: true, inverse: myMove || snapshot.ending !== null }];
  canvas.centre(canvas, y + 1, [pill, ...typing, ...countdown(canvas, scene)]);
  if (snapshot.playback) return;

  drawButtons(canvas, { x: 0, y: y + 3, width: canvas.width, height: 1 }, buttons, theme.brand, focus);
  const remark =
    (buttons.length > 0 ? notice : null) ??
    [...new Set([alert, aside, scene.rating, scene.afterword])].filter(Boolean).join('  ');
  if (remark) canvas.centre(canvas, y + 2, [[remark, { fg: theme.brand }]]);
  if (buttons.length === 0) drawNotice(canvas, notice, y + 3);
}
