import type { Snapshot } from '@crosscade/client';
import type { TangramIntent, WeaponSlot } from '@crosscade/client/tangram';
import { arsenalOf, warningFor } from '@crosscade/client/tangram';
import type { Racer } from '@crosscade/core/games/tangram';
import { floatingOf, WEAPONS } from '@crosscade/core/games/tangram';
import type { Millis } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';
import type { Canvas, Rect, Span } from '../../widgets/canvas.ts';
import { clipped } from '../../widgets/text.ts';
import type { Theme } from '../../widgets/theme.ts';

export const ARSENAL_ROWS = WEAPONS.length + 1;

/** About 15 frames a second. */
const DRIFT_FRAME = 66;
const STATE_WIDTH = 6;
const GUSTS = { cellsEach: 60, pixelsASecond: 24 };

function stateSpan({ good, dim, bad }: Theme, state: WeaponSlot['state'] = 'used'): Span {
  if (state === 'ready') return ['ready', { fg: good, bold: true }];
  return state === 'waiting' ? ['wait', { fg: dim }] : ['used', { fg: bad }];
}

/** A row for each weapon, with its state for both players. A click on it fires mine. */
export function drawArsenal(
  canvas: Canvas,
  area: Rect,
  { view, seat, players }: Snapshot<'tangram'>,
  intend: (intent: TangramIntent) => void,
): void {
  const { theme } = canvas;
  const theirs = arsenalOf(view, other(seat ?? 0));
  const mineAt = area.x + Math.min(area.width - 2 * STATE_WIDTH + 1, 15);
  canvas.write(area.x, area.y, [['Weapons', { bold: true }]]);
  const mine = seat === null ? clipped(players[0]?.name ?? '', STATE_WIDTH - 1) : 'You';
  canvas.write(mineAt, area.y, [[`${mine.padEnd(STATE_WIDTH)}Rival`, { fg: theme.dim }]]);
  for (const [index, { weapon, name, key, state }] of arsenalOf(view, seat ?? 0).entries()) {
    const y = area.y + 1 + index;
    const fitting = area.x + name.length + 2 < mineAt ? name : name.replace(/ .*/, '');
    canvas.write(area.x, y, [
      [key, { fg: state === 'ready' ? theme.brand : theme.dim, bold: true }],
      [` ${fitting}`, { fg: state === 'ready' ? theme.text : theme.dim }],
    ]);
    canvas.write(mineAt, y, [stateSpan(theme, state)]);
    canvas.write(mineAt + STATE_WIDTH, y, [stateSpan(theme, theirs[index]?.state)]);
    canvas.target({ ...area, y, height: 1 }, { press: () => intend({ type: 'fire', weapon }) });
  }
}

/** Streaks that blow the way the pieces do, since these creep too slowly to catch the eye by themselves. */
function drawGusts(canvas: Canvas, area: Rect, { board }: Racer, at: Millis): void {
  const blown = board?.find(({ drift }) => drift);
  if (!blown?.drift) return;
  const [from, to] = [blown.drift.from, floatingOf(blown)];
  const heading = Math.atan2(to.y - from.y, to.x - from.x);
  const travelled = (at / 1000) * GUSTS.pixelsASecond;
  const around = (value: number, size: number): number => Math.floor(((value % size) + size) % size);
  for (let gust = 0; gust < (area.width * area.height) / GUSTS.cellsEach; gust++) {
    // Steps of an irrational share of the area scatter the streaks evenly, and the same way in every frame.
    const x = area.x + around(gust * 0.755 * area.width + Math.cos(heading) * travelled, area.width);
    const y = area.y + around(gust * 0.57 * area.height + (Math.sin(heading) * travelled) / 2, area.height);
    if (canvas.rows[y]?.[x]?.glyph === ' ') canvas.put(x, y, '~', { fg: canvas.theme.text });
  }
}

/** What a weapon adds to the board that it is aimed at. */
export function drawAttack(canvas: Canvas, area: Rect, racer: Racer, at: Millis): void {
  const { attack, board } = racer;
  const warning = warningFor(racer, at);
  if (!attack || warning === null) return;
  const left = (attack.endsAt ?? attack.strikesAt) - at;
  if (left > 0) canvas.redrawIn(board?.some(({ drift }) => drift) ? DRIFT_FRAME : left % 1000 || 1000);
  if (attack.weapon === 'wind') drawGusts(canvas, area, racer, at);
  const fg = attack.endsAt === null ? canvas.theme.brand : canvas.theme.bad;
  const style = { fg, bg: canvas.theme.ground, inverse: true, bold: true };
  canvas.fill({ ...area, height: 1 }, style);
  canvas.centre(area, area.y, [[warning, style]]);
}
