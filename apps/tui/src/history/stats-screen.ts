import type { Scores, Stats } from '@crosscade/core/client';
import { clearHistory, clearQuestion, loadHistory, playersHere, scoresOf, statsOf } from '@crosscade/core/client';
import { nameKey } from '@crosscade/core/protocol';
import type { Arcade } from '../arcade.ts';
import type { Cabinet, Screen } from '../widgets/cabinet.ts';
import type { Canvas, Rect } from '../widgets/canvas.ts';
import { centredIn } from '../widgets/canvas.ts';
import { drawFooter, drawHeader, drawNotice } from '../widgets/chrome.ts';
import { openPicker, question } from '../widgets/dialogs.ts';
import { drawField } from '../widgets/form.ts';
import { SCROLLS } from '../widgets/reader.ts';
import { GUTTER, layOutCards } from './card-layout.ts';
import { CARD_WIDTH, cardsOf } from './cards.ts';
import { drawHeadline, HEADLINE_ROWS } from './headline.ts';
import { openMatches } from './matches-screen.ts';
import { drawTrophy } from './trophy.ts';

/** The room below the player's name in which a headline leaves enough for the cards. */
const ROOMY = { width: 110, height: 34 };

interface Page {
  readonly name: string;
  readonly stats: Stats;
  readonly scores: Scores;
}

async function pageOf({ shelf }: Arcade, name: string): Promise<Page> {
  const history = await loadHistory(shelf, name);
  return { name, stats: statsOf(history), scores: scoresOf([{ name, history }]) };
}

function drawEmpty(canvas: Canvas, name: string): void {
  const { dim } = canvas.theme;
  const at = centredIn(canvas, { width: 13, height: 9 });
  drawTrophy(canvas, at);
  canvas.centre(canvas, at.y + 6, [[`${name} has played no round yet.`, { bold: true }]]);
  canvas.centre(canvas, at.y + 8, [['Wins, streaks and best times will show here, from the first on.', { fg: dim }]]);
}

/** Gives how many rows there is no room for. */
function drawCards(canvas: Canvas, room: Rect, { stats, scores }: Page, wanted: number): number {
  const headed = room.width >= ROOMY.width && room.height >= ROOMY.height;
  const above = headed ? HEADLINE_ROWS + 1 : 0;
  const area = { ...room, y: room.y + above, height: room.height - above };
  const { columns, width: each, height } = layOutCards(area, (width) => cardsOf(canvas.theme, stats, scores, width));
  const hidden = Math.max(0, height - area.height);
  const scrolled = Math.max(0, Math.min(wanted, hidden));
  const { x, width } = centredIn(area, { ...area, width: columns.length * (each + GUTTER) - GUTTER });
  if (headed) drawHeadline(canvas, { ...room, x, width }, stats);
  for (const [index, rows] of columns.entries()) {
    for (const [y, row] of rows.slice(scrolled, scrolled + area.height).entries())
      canvas.write(x + index * (each + GUTTER), area.y + y, row, each);
  }
  if (scrolled > 0) canvas.put(x + width + 1, area.y, '▲');
  if (scrolled < hidden) canvas.put(x + width + 1, area.y + area.height - 1, '▼');
  return hidden;
}

export async function openStats(arcade: Arcade, cabinet: Cabinet): Promise<void> {
  const others = (await playersHere(arcade.shelf)).filter((name) => nameKey(name) !== nameKey(arcade.name));
  const names = [arcade.name, ...others];
  let page = await pageOf(arcade, arcade.name);
  let scrolled = 0;
  let notice: string | null = null;
  const back = (): void => cabinet.close(screen);
  const empty = (): boolean => page.stats.tally.played === 0;

  async function turnTo(name = page.name): Promise<void> {
    [page, scrolled] = [await pageOf(arcade, name), 0];
    cabinet.redraw();
  }

  async function clear(): Promise<void> {
    const cleared = await clearHistory(arcade.shelf, page.name);
    notice = cleared.ok ? null : cleared.reason;
    await turnTo();
  }

  function askToClear(): void {
    const keep = { label: 'Keep it', run: () => cabinet.close(dialog) };
    const run = (): void => {
      keep.run();
      cabinet.holdInput(clear());
    };
    const heading = { title: 'Are you sure?', paragraphs: [clearQuestion(page.name)] };
    const dialog = question(heading, { label: 'Clear it', run }, keep, 'no');
    cabinet.open(dialog);
  }

  async function showHighScores(): Promise<void> {
    const { openHighScores } = await import('../games/tangram/pages.ts');
    await openHighScores(arcade, cabinet);
  }

  const actions = [
    { label: 'Replays', detail: 'R', run: () => cabinet.holdInput(openMatches(arcade, cabinet, page.name)) },
    { label: 'High scores', detail: 'H', run: () => cabinet.holdInput(showHighScores()) },
    { label: 'Clear history', detail: 'C', run: askToClear },
  ];

  const screen: Screen = {
    key(key) {
      const turn = key === 'left' || key === 'backtab' ? -1 : key === 'right' || key === 'tab' ? 1 : 0;
      notice = null;
      scrolled += SCROLLS[key] ?? 0;
      if (key === 'escape') back();
      else if (key === 'enter') openPicker(cabinet, { title: 'Stats' }, () => actions);
      else if (turn !== 0) cabinet.holdInput(turnTo(names.at((names.indexOf(page.name) + turn) % names.length)));
      else actions.find(({ detail }) => detail === key.toUpperCase())?.run();
    },
    draw(canvas) {
      const colour = canvas.theme.brand;
      const warning = notice ?? arcade.notice;
      const options = names.map((name) => ({ label: name, chosen: name === page.name, result: name }));
      const row = { ...centredIn(canvas, { width: CARD_WIDTH, height: 1 }), y: 2 };
      const press = (name?: string): void => cabinet.holdInput(turnTo(name));
      const area = { ...row, x: 0, y: 4, width: canvas.width, height: canvas.height - (warning ? 7 : 5) };
      drawHeader(canvas, 'Stats', colour, 'Counted in rounds, on this device');
      drawField(canvas, row, { field: { label: 'Player', options }, active: names.length > 1, colour, press });
      if (empty()) drawEmpty(canvas, page.name);
      const hidden = empty() ? 0 : drawCards(canvas, area, page, scrolled);
      scrolled = Math.max(0, Math.min(scrolled, hidden));
      drawNotice(canvas, warning);
      drawFooter(canvas, [
        ...(hidden > 0 ? [{ keys: '↑↓', does: 'scroll' }] : []),
        ...(names.length > 1 ? [{ keys: '←→', does: 'player', run: () => screen.key('right') }] : []),
        ...actions.map(({ label, detail, run }) => ({ keys: detail, does: label.toLowerCase(), run })),
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  cabinet.open(screen);
}
