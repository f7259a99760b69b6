import type { BattleshipIntent, BattleshipUi } from '@crosscade/client/battleship';
import { draftProblems, notationAt } from '@crosscade/client/battleship';
import { cellName } from '@crosscade/core/games/battleship';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { inset } from '../../widgets/canvas.ts';
import { drawButtons, drawFrame } from '../../widgets/chrome.ts';
import { accentOf } from '../../widgets/theme.ts';
import type { BoardButtons, Play } from '../board.ts';

export type Battle = Play<'battleship', BattleshipUi, BattleshipIntent>;

/** The ships being placed, as a list beside the grid. */
export function drawDock(canvas: Canvas, area: Rect, { scene, intend }: Battle): void {
  const { theme } = canvas;
  const { draft, selected } = scene.ui;
  const problems = draftProblems(scene.ui, scene);
  const inside = inset(drawFrame(canvas, area, { title: 'Ships' }), 1, 0);
  const room = inside.height - 3;
  const spacing = 2 * draft.length - 1 <= room ? 2 : 1;
  const first = Math.max(0, Math.min(selected - Math.floor(room / 2), draft.length - room));
  for (const [index, { name, length, at, direction }] of [...draft.entries()].slice(first, first + room)) {
    const row = { ...inside, y: inside.y + 1 + (index - first) * spacing, height: 1 };
    const held = index === selected;
    const style = { fg: problems[index] ? theme.bad : held ? theme.brand : theme.text, bold: held };
    const place = `${problems[index] ? '! ' : ''}${cellName(at, notationAt(scene))} ${direction}`;
    const label = `${held ? '▶' : ' '} ${'■'.repeat(length).padEnd(5)} ${name}`;
    canvas.write(row.x, row.y, [[label, style]], row.width - place.length - 1);
    canvas.write(row.x + row.width - place.length, row.y, [[place, style]]);
    canvas.target(row, { press: () => intend({ type: 'select', ship: index }) });
  }
}

/** Tab goes through the ships, and then through these. */
export const dockButtons = ({ actions, ui, snapshot }: Battle['scene']): BoardButtons => {
  const buttons = snapshot.playback ? [] : actions.filter(({ command, key }) => !command && key !== 'n');
  return { buttons, takesTab: buttons.length > 0 && ui.selected < ui.draft.length - 1 };
};

/** On the last row inside the frame of `area`. Enter is for the last of them, until another is chosen. */
export function drawDockButtons(canvas: Canvas, area: Rect, { scene, chosen }: Battle): void {
  const { buttons } = dockButtons(scene);
  const focus = chosen === null ? buttons.length - 1 : buttons.findIndex(({ label }) => label === chosen);
  drawButtons(canvas, { ...area, y: area.y + area.height - 2 }, buttons, accentOf(canvas.theme, 'battleship'), focus);
}
