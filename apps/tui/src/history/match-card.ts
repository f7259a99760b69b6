import type { PastMatch } from '@crosscade/client';
import { catalog, remarksOn, VERDICT_NAMES } from '@crosscade/client';
import { drawEmblem, EMBLEM_ROWS } from '../games/emblems.ts';
import type { Canvas, Rect } from '../widgets/canvas.ts';
import { inset } from '../widgets/canvas.ts';
import { drawFrame } from '../widgets/chrome.ts';
import { accentOf } from '../widgets/theme.ts';
import type { Row } from './cards.ts';
import { inkOf } from './cards.ts';

/** With room for a game's emblem, which a narrower card does without. */
export const MATCH_CARD_WIDTH = 64;

/** A past match round by round, for where there is room beside the list. */
export function drawMatchCard(canvas: Canvas, area: Rect, { id, game, against, result, rounds }: PastMatch): void {
  const { theme } = canvas;
  const dim = { fg: theme.dim };
  const inside = inset(drawFrame(canvas, area, { title: catalog[game].title, colour: accentOf(theme, game) }), 2, 1);
  const head: Row[] = [[[result, { bold: true }], [` ${against}`]], []];
  const foot: Row[] = [[['From a shell:', dim]], [[`crosscade replay ${id}`]]];
  const above = area.width >= MATCH_CARD_WIDTH ? EMBLEM_ROWS : 0;
  const room = inside.height - above - head.length - foot.length - 2;
  const listed = rounds
    .slice(0, room)
    .map((entry): Row => [
      [`Round ${entry.round}`.padEnd(10), dim],
      [VERDICT_NAMES[entry.verdict].padEnd(7), { fg: inkOf(theme, entry.verdict), bold: true }],
      [remarksOn(entry)],
    ]);
  const rest: Row[] = rounds.length > room ? [[[`And ${rounds.length - room} more`, dim]]] : [];
  const write = (rows: readonly Row[], y: number): void =>
    rows.forEach((row, index) => canvas.write(inside.x, y + index, row, inside.width));
  if (above > 0) drawEmblem(canvas, inside, game);
  write([...head, ...listed, ...rest], inside.y + above);
  write(foot, inside.y + inside.height - foot.length);
}
