import type { KnownTournament } from '@crosscade/client';
import {
  applying,
  contestTitle,
  ownStatus,
  SCORING,
  tournamentActions,
  tournamentLink,
  tournamentRules,
  tournamentStatus,
  tournamentTable,
  tournamentWithId,
  watchAction,
} from '@crosscade/client';
import type { Canvas, Span } from '../../../widgets/canvas.ts';
import { spansWidth } from '../../../widgets/canvas.ts';
import { drawButtons, drawFooter, drawHeader, drawNotice } from '../../../widgets/chrome.ts';
import { openPicker } from '../../../widgets/dialogs.ts';
import type { Item } from '../../../widgets/list.ts';
import { SCROLLS } from '../../../widgets/reader.ts';
import type { Screen } from '../../../widgets/screen-stack.ts';
import { wrapped } from '../../../widgets/text.ts';
import { accentOf } from '../../../widgets/theme.ts';
import { actionItems } from '../actions.ts';
import type { LoungeContext } from '../context.ts';
import { exportItems } from '../export-results.ts';
import { lanButtons } from '../links.ts';
import { poster } from '../poster.ts';
import type { Row } from './rows.ts';
import { tournamentRows } from './rows.ts';

/** The rest go behind "More". */
const MOST_BUTTONS = 3;
const ON_THE_WALL = 5;

/** Its link and QR code, with the top of its table: for passing on, or for a terminal that a room can see. */
function wallScreen(context: LoungeContext, first: KnownTournament): Screen {
  const { arcade, screens, lounge } = context;
  const content = poster(context, () => {
    const contest = tournamentWithId(lounge.current, first.id) ?? first;
    const rows = tournamentTable(lounge.current, contest)?.rows ?? [];
    const top = rows
      .slice(0, ON_THE_WALL)
      .map(({ rank, name, figures: [points] }): Span => [
        `${rank}. ${name}${points === undefined ? '' : `: ${points}`}`,
        { fg: screens.theme.brand, bold: true },
      ]);
    const entrants: Span = [rows.map(({ name }) => name).join(', ') || 'Scan the code, or open the link, to enter.'];
    return {
      title: contestTitle(contest),
      label: 'Tournament',
      link: tournamentLink(lounge.current.url, contest.id),
      paragraphs: [
        [tournamentStatus(contest, arcade.world.clock.now()), { bold: true }],
        ...(contest.phase === 'open' ? [entrants] : top),
      ],
      buttons: lanButtons(context),
      exit: { label: 'Back', run: () => screens.close(screen) },
    };
  });
  const screen: Screen = {
    ...content,
    shown: () => lounge.watchBoard(first.id),
    draw(canvas) {
      content.draw(canvas);
      canvas.redrawIn(1_000);
    },
  };
  return screen;
}

export function tournamentScreen(context: LoungeContext, id: string): Screen {
  const { arcade, screens, lounge } = context;
  const contest = (): KnownTournament | undefined => tournamentWithId(lounge.current, id);
  /** The id of a button. When that has gone, the first has the focus. */
  let focused = '';
  let scrolled = 0;
  let answered = false;
  const back = (): void => screens.close(screen);

  function buttons(): Item[] {
    const now = contest();
    if (!now) return [];
    const all = applying([...tournamentActions(lounge, now, back), watchAction(lounge, now)]);
    const leading = all.filter(({ rare, id: action }) => !rare && (action !== 'leave' || now.kind === 'timed'));
    const common = leading.sort((a, b) => Number(a.id === 'leave') - Number(b.id === 'leave')).slice(0, MOST_BUTTONS);
    const more = [
      { label: 'Link and projector', run: () => screens.open(wallScreen(context, now)) },
      ...(now.phase === 'open' ? [] : exportItems(context, id)),
      ...actionItems(
        context,
        all.filter((action) => !common.includes(action)),
      ),
    ];
    return [
      ...actionItems(context, common),
      { id: 'more', label: 'More', run: () => openPicker(screens, { title: contestTitle(now) }, () => more) },
    ];
  }

  const focusIn = (all: readonly Item[]): number =>
    Math.max(
      0,
      all.findIndex((button) => button.id === focused),
    );

  function drawBody(canvas: Canvas, now: KnownTournament): void {
    const [{ theme, width, height }, table] = [canvas, tournamentTable(lounge.current, now)];
    const colour = accentOf(theme, now.terms.game);
    const body = table ? tournamentRows(table, { theme, colour, width: width - 2 }) : [];
    const scoring = wrapped(SCORING[now.kind], Math.min(76, width - 2)).map((line): Row => [[line, { fg: theme.dim }]]);
    const [rows, room] = [[...body, [], ...scoring], height - 8];
    const x = Math.max(1, Math.floor((width - Math.max(76, ...body.map(spansWidth))) / 2));
    scrolled = Math.max(0, Math.min(scrolled, rows.length - room));
    drawHeader(canvas, contestTitle(now), colour, tournamentRules(now).join(' · '));
    canvas.centre(canvas, 1, [[tournamentStatus(now, canvas.now), { fg: colour, bold: true }]]);
    canvas.centre(canvas, 2, [[ownStatus(now) ?? '']]);
    rows.slice(scrolled, scrolled + room).forEach((row, y) => canvas.write(x, 4 + y, row, width - x - 1));
    canvas.target({ x: 0, y: 4, width, height: room }, { press: () => undefined, spin: (by) => (scrolled += 3 * by) });
    if (scrolled > 0) canvas.put(width - 1, 4, '▲', { fg: theme.dim });
    if (scrolled + room < rows.length) canvas.put(width - 1, 3 + room, '▼', { fg: theme.dim });
    drawButtons(canvas, { x: 0, y: height - 3, width, height: 1 }, buttons(), colour, focusIn(buttons()));
    if (now.phase === 'countdown' || (now.phase === 'running' && now.timeLeft !== null)) canvas.redrawIn(500);
  }

  const screen: Screen = {
    shown: () => lounge.watchBoard(id, () => ((answered = true), screens.redraw())),
    onInput: () => arcade.dismissNotice(),
    situation: () => buttons()[focusIn(buttons())]?.label ?? '',
    key(key) {
      const all = buttons();
      const step = { left: -1, backtab: -1, right: 1, tab: 1 }[key];
      if (key === 'escape') back();
      else if (key === 'enter' || key === 'space') all[focusIn(all)]?.run();
      else if (step) focused = all.at((focusIn(all) + step) % all.length)?.id ?? '';
      else scrolled += SCROLLS[key] ?? 0;
    },
    draw(canvas) {
      const now = contest();
      if (now) drawBody(canvas, now);
      else
        canvas.centre(canvas, 8, [[answered ? 'There is no such tournament in this lounge.' : 'Fetching the table…']]);
      drawNotice(canvas, arcade.notice);
      drawFooter(canvas, [
        { keys: 'Left/Right', does: 'choose' },
        { keys: 'Enter', does: 'select', run: () => screen.key('enter') },
        { keys: 'Up/Down', does: 'scroll' },
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  return screen;
}
