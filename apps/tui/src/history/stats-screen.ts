import type { ClearAction, StatsModel } from '@crosscade/client';
import { loadStats } from '@crosscade/client';
import type { Arcade } from '../arcade.ts';
import { pageButtons } from '../games/pages.ts';
import type { Canvas, Rect } from '../widgets/canvas.ts';
import { centredIn } from '../widgets/canvas.ts';
import type { Button } from '../widgets/chrome.ts';
import { drawFooter, drawHeader, drawNotice, drawScrollMarks } from '../widgets/chrome.ts';
import { askToConfirm, openPicker } from '../widgets/dialogs.ts';
import { drawField, turned } from '../widgets/form.ts';
import { SCROLLS } from '../widgets/reader.ts';
import type { Screen, ScreenStack } from '../widgets/screen-stack.ts';
import { CARD_WIDTH, cardsOf, GUTTER, layOutCards } from './cards.ts';
import { drawHeadline, HEADLINE_ROWS } from './headline.ts';
import { openMatches } from './matches-screen.ts';
import { drawTrophy } from './trophy.ts';

/** The room below the player's name in which a headline leaves enough for the cards. */
const ROOMY = { width: 110, height: 34 };

function drawEmpty(canvas: Canvas, empty: string): void {
  const { dim } = canvas.theme;
  const at = centredIn(canvas, { width: 13, height: 9 });
  drawTrophy(canvas, at);
  canvas.centre(canvas, at.y + 6, [[empty, { bold: true }]]);
  canvas.centre(canvas, at.y + 8, [['Wins, streaks and best times will show here, from the first on.', { fg: dim }]]);
}

/** Gives how many rows there is no room for. */
function drawCards(canvas: Canvas, room: Rect, stats: StatsModel, wanted: number): number {
  const headed = room.width >= ROOMY.width && room.height >= ROOMY.height;
  const above = headed ? HEADLINE_ROWS + 1 : 0;
  const area = { ...room, y: room.y + above, height: room.height - above };
  const { columns, width: each, height } = layOutCards(area, (width) => cardsOf(canvas.theme, stats, width));
  const hidden = Math.max(0, height - area.height);
  const scrolled = Math.max(0, Math.min(wanted, hidden));
  const { x, width } = centredIn(area, { ...area, width: columns.length * (each + GUTTER) - GUTTER });
  if (headed) drawHeadline(canvas, { ...room, x, width }, stats);
  for (const [index, rows] of columns.entries()) {
    for (const [y, row] of rows.slice(scrolled, scrolled + area.height).entries())
      canvas.write(x + index * (each + GUTTER), area.y + y, row, each);
  }
  drawScrollMarks(canvas, { ...area, x, width: width + 1 }, scrolled > 0, scrolled < hidden);
  return hidden;
}

export async function openStats(arcade: Arcade, screens: ScreenStack): Promise<void> {
  let page = await loadStats(arcade.documents, arcade.name);
  let scrolled = 0;
  let notice: string | null = null;
  const back = (): void => screens.close(screen);

  async function turnTo(name = page.name): Promise<void> {
    [page, scrolled] = [await loadStats(arcade.documents, arcade.name, name), 0];
    screens.redraw();
  }

  async function clear(action: ClearAction): Promise<void> {
    const cleared = await action.run();
    notice = cleared.ok ? null : cleared.reason;
    await turnTo();
  }

  function askToClear(action: ClearAction): void {
    const yes = { label: 'Clear it', run: () => screens.holdInput(clear(action)) };
    askToConfirm(screens, { title: 'Are you sure?', paragraphs: [action.question] }, yes, 'Keep it');
  }

  /** Each has its initial for a key. The files come from `crosscade stats` instead. */
  const actions = (): (Button & { detail: string })[] =>
    page.actions
      .flatMap((action): Button | Button[] => {
        const { label } = action;
        if (action.kind === 'page') return pageButtons(arcade, screens, action);
        if (action.kind === 'clear') return { label, run: () => askToClear(action) };
        if (action.kind === 'download') return [];
        return { label, run: () => screens.holdInput(openMatches(arcade, screens, page.name)) };
      })
      .map((button) => ({ ...button, detail: button.label.charAt(0) }));

  const screen: Screen = {
    key(key) {
      const turn = key === 'left' || key === 'backtab' ? 'left' : key === 'right' || key === 'tab' ? 'right' : null;
      notice = null;
      scrolled += SCROLLS[key] ?? 0;
      if (key === 'escape') back();
      else if (key === 'enter') openPicker(screens, { title: 'Stats' }, actions);
      else if (turn) screens.holdInput(turnTo(turned(page.players, turn)));
      else
        actions()
          .find(({ detail }) => detail === key.toUpperCase())
          ?.run();
    },
    draw(canvas) {
      const colour = canvas.theme.brand;
      const warning = notice ?? arcade.notice;
      const several = page.players.options.length > 1;
      const row = { ...centredIn(canvas, { width: CARD_WIDTH, height: 1 }), y: 2 };
      const press = (name?: string): void => screens.holdInput(turnTo(name));
      const area = { ...row, x: 0, y: 4, width: canvas.width, height: canvas.height - (warning ? 7 : 5) };
      drawHeader(canvas, 'Stats', colour, 'Counted in rounds, on this device');
      drawField(canvas, row, { field: page.players, active: several, colour, press });
      if (page.empty) drawEmpty(canvas, page.empty);
      const hidden = page.empty ? 0 : drawCards(canvas, area, page, scrolled);
      scrolled = Math.max(0, Math.min(scrolled, hidden));
      drawNotice(canvas, warning);
      drawFooter(canvas, [
        ...(hidden > 0 ? [{ keys: '↑↓', does: 'scroll' }] : []),
        ...(several ? [{ keys: '←→', does: 'player', run: () => screen.key('right') }] : []),
        ...actions().map(({ label, detail, run }) => ({ keys: detail, does: label.toLowerCase(), run })),
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  screens.open(screen);
}
