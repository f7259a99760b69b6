import type { AllBoards, Leaderboard } from '@crosscade/client';
import { catalog, GAME_IDS, leaderboardsOf, loadBoards, NO_LEADERS } from '@crosscade/client';
import { drawTrophy, TROPHY_ROWS } from '../../history/trophy.ts';
import type { Canvas, Rect, Span } from '../../widgets/canvas.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawButtons, drawFooter, drawFrame, drawHeader, drawScrollMarks } from '../../widgets/chrome.ts';
import { openPicker, tell } from '../../widgets/dialogs.ts';
import { steppedFocus } from '../../widgets/list.ts';
import { SCROLLS } from '../../widgets/reader.ts';
import type { Screen } from '../../widgets/screen-stack.ts';
import { fitted } from '../../widgets/text.ts';
import type { Theme } from '../../widgets/theme.ts';
import { accentOf } from '../../widgets/theme.ts';
import type { LoungeContext } from './context.ts';
import { openProfile } from './profile.ts';

const NAME_COLUMNS = 28;

function row(rank: string, name: string, figures: readonly (string | number)[]): string {
  const columns = figures.map((figure) => String(figure).padStart(8)).join('');
  return `${rank.padStart(4)}  ${fitted(name, NAME_COLUMNS)}${columns}`;
}

const rowsOf = (rankings: Leaderboard['rankings'], theme: Theme): Span[] =>
  rankings.flatMap(({ caption, columns, rows }, place): Span[] => [
    ...(place > 0 ? [[''] as const] : []),
    [row('', caption ?? 'Player', columns), { fg: theme.dim }],
    ...rows.map(({ name, mine, figures }, index): Span => [
      row(`${index + 1}.`, mine ? `${name} (you)` : name, figures),
      { fg: index === 0 ? theme.brand : theme.text, bold: mine },
    ]),
  ]);

function drawNobody(canvas: Canvas, area: Rect): void {
  const block = centredIn(area, { width: area.width, height: TROPHY_ROWS + 3 });
  const y = block.y + TROPHY_ROWS;
  drawTrophy(canvas, block);
  canvas.centre(area, y, [[NO_LEADERS, { bold: true }]]);
  canvas.centre(area, y + 2, [['Challenge somebody, and the top place is there to be won.', { fg: canvas.theme.dim }]]);
}

function leaderboards(context: LoungeContext, boards: AllBoards): Screen {
  const { screens, lounge } = context;
  let tab = Math.max(
    0,
    GAME_IDS.findIndex((id) => [...boards.leaders, ...(boards.daily ?? [])].some(({ game }) => game === id)),
  );
  let scrolled = 0;
  const back = (): void => screens.close(screen);
  const turnTo = (index: number): void => void ([tab, scrolled] = [index, 0]);
  const shown = (): Leaderboard | undefined => leaderboardsOf(boards, lounge.current.me)[tab];

  function pickProfile(): void {
    const names = new Map(shown()?.rankings.flatMap(({ rows }) => rows.map(({ id, name }) => [id, name] as const)));
    const items = [...names].map(([id, label]) => ({ id, label, run: () => openProfile(context, id) }));
    if (items.length > 0) openPicker(screens, { title: 'Whose profile?' }, () => items);
  }

  const screen: Screen = {
    key(key) {
      const step = key === 'left' || key === 'backtab' ? 'up' : key === 'right' || key === 'tab' ? 'down' : '';
      if (key === 'escape' || key === 'enter') back();
      else if (/^p$/i.test(key)) pickProfile();
      else if (step) turnTo(steppedFocus(tab, GAME_IDS.length, step) ?? tab);
      else scrolled += SCROLLS[key] ?? 0;
    },
    draw(canvas) {
      const { theme } = canvas;
      const game = GAME_IDS[tab] ?? GAME_IDS[0];
      const colour = accentOf(theme, game);
      const page = centredIn(canvas, { width: 72, height: Math.min(canvas.height - 4, 32) });
      const tabs = GAME_IDS.map((id, index) => ({ label: catalog[id].title, run: () => turnTo(index) }));
      drawHeader(canvas, 'Leaderboards', theme.good, 'Rounds played in this lounge');
      drawButtons(canvas, page, tabs, colour, tab);
      const inside = inset(drawFrame(canvas, { ...page, y: page.y + 1, height: page.height - 1 }, { colour }), 2, 1);
      const rows = rowsOf(shown()?.rankings ?? [], theme);
      canvas.centre(page, page.y + page.height, [[shown()?.note ?? '', { fg: theme.dim }]]);
      if (rows.length === 0) drawNobody(canvas, inside);
      const hidden = Math.max(0, rows.length - inside.height);
      scrolled = Math.max(0, Math.min(scrolled, hidden));
      const top = rows.length > 0 && rows.length + TROPHY_ROWS <= inside.height ? TROPHY_ROWS : 0;
      if (top > 0) drawTrophy(canvas, inside);
      for (const [y, span] of rows.slice(scrolled, scrolled + inside.height).entries())
        canvas.write(inside.x, inside.y + top + y, [span], inside.width);
      drawScrollMarks(canvas, inside, scrolled > 0, scrolled < hidden);
      drawFooter(canvas, [
        { keys: 'Left/Right', does: 'game' },
        ...(hidden > 0 ? [{ keys: 'Up/Down', does: 'scroll' }] : []),
        ...(rows.length > 0 ? [{ keys: 'P', does: 'profile', run: pickProfile }] : []),
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  return screen;
}

async function show(context: LoungeContext): Promise<void> {
  const boards = await loadBoards(context.lounge);
  // A match may have begun meanwhile.
  if (context.lounge.current.table) return;
  if (boards.ok) context.screens.open(leaderboards(context, boards.value));
  else tell(context.screens, 'No leaderboards', boards.reason);
}

export const openLeaderboards = (context: LoungeContext): void => context.screens.holdInput(show(context));
