import type { Scene } from '@crosscade/client';
import { catalog, nameOf, rulesInPlay, who } from '@crosscade/client';
import type { TangramUi } from '@crosscade/client/tangram';
import { stopwatch } from '@crosscade/client/tangram';
import type { Millis } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';
import type { Canvas, Span } from '../../widgets/canvas.ts';
import { drawButtons, drawHeader } from '../../widgets/chrome.ts';
import { clipped } from '../../widgets/text.ts';
import { accentOf } from '../../widgets/theme.ts';
import { playbackLabel } from '../../wording.ts';
import type { ButtonRow } from '../board.ts';

type Puzzle = Scene<'tangram', TangramUi>;

/** How long a solved figure or a weapon fired takes the place of the status. */
const NEWS_LASTS = 2_500;
const CLOCK_COLUMN = 11;

/** The stopwatch, the score of a series and the rules. */
export function drawHeading(canvas: Canvas, { snapshot }: Puzzle, at: Millis): void {
  const { theme } = canvas;
  const { terms, series, players, seat } = snapshot;
  const score = ` · ${who(snapshot, seat ?? 0)} ${series.wins[seat ?? 0]} : ${series.wins[other(seat ?? 0)]}`;
  const standing = stopwatch(at) + (terms.rounds > 1 && players.length > 1 ? score : '');
  const rules = rulesInPlay('tangram', snapshot);
  const room = canvas.width - CLOCK_COLUMN - standing.length - 3;
  drawHeader(
    canvas,
    catalog.tangram.title,
    accentOf(theme, 'tangram'),
    clipped(playbackLabel(snapshot) ?? rules.join(' · '), room),
  );
  canvas.write(CLOCK_COLUMN, 0, [[standing, { bold: true }]]);
}

function verdict(canvas: Canvas, { snapshot, status, lines }: Puzzle): Span {
  const { good, bad, brand } = canvas.theme;
  const cue = lines.at(-1)?.cue;
  const solved = snapshot.players.length === 1 && cue === 'won' && lines.findLast((line) => line.cue === 'solved');
  const fg = cue === 'won' ? good : cue === 'lost' ? bad : brand;
  return [` ${solved ? solved.text : status} `, { fg, bold: true, inverse: true }];
}

function remark(canvas: Canvas, scene: Puzzle, age: Millis, aside: string | null): Span {
  const { theme } = canvas;
  const { notice, alert, lines, status } = scene;
  const news = age < NEWS_LASTS ? lines.at(-1) : undefined;
  if (notice) return [`! ${notice}`, { fg: theme.bad, bold: true }];
  if (alert) return [alert, { fg: theme.brand, bold: true }];
  if (news?.cue) {
    canvas.redrawIn(NEWS_LASTS - age);
    return [news.text, { fg: news.cue === 'solved' ? theme.good : theme.brand, bold: true }];
  }
  return aside ? [aside, { fg: theme.brand }] : [status, { fg: accentOf(theme, 'tangram'), bold: true }];
}

/** One row that says what matters most now, and after an ending a second with what can be done next. */
export function drawStatus(
  canvas: Canvas,
  y: number,
  scene: Puzzle,
  { buttons, focus }: ButtonRow,
  age: Millis,
  aside: string | null,
): void {
  const { theme, width } = canvas;
  const { snapshot, notice, alert } = scene;
  if (snapshot.playback) {
    const latest = scene.lines.at(-1)?.text ?? '';
    const whose = snapshot.players.length > 1 ? `The large board is ${nameOf(snapshot, 0)}'s. ` : '';
    return void canvas.centre(
      canvas,
      y,
      snapshot.ending ? [verdict(canvas, scene)] : [[whose, { fg: theme.dim }], [latest]],
    );
  }
  const row = snapshot.ending ? y + 1 : y;
  const words: Span = snapshot.ending
    ? [notice ?? alert ?? aside ?? scene.afterword ?? '', { fg: theme.brand }]
    : remark(canvas, scene, age, aside);
  if (snapshot.ending) canvas.centre(canvas, y, [verdict(canvas, scene)]);
  const needed = words[0] === '' ? width : buttons.reduce((sum, { label }) => sum + label.length + 6, 0);
  canvas.centre({ x: 0, width: width - needed }, row, [words]);
  drawButtons(canvas, { x: width - needed, y: row, width: needed, height: 1 }, buttons, theme.brand, focus);
}
