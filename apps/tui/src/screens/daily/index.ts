import type { Day, OpenedTry, Ranking } from '@crosscade/client';
import {
  ABOUT_DAILIES,
  ABOUT_STREAK,
  DAILY_GAMES,
  DAILY_TITLE,
  dailyTry,
  dayAt,
  dayHeading,
  daysAfter,
  linesToShare,
  loadDailies,
  monthAround,
  parseDay,
  puzzlesOn,
  streakInWords,
  todayInLounge,
  untilTomorrow,
} from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Arcade } from '../../arcade.ts';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawFooter, drawFrame, drawHeader, drawNotice, drawParagraph } from '../../widgets/chrome.ts';
import { tell } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import { List } from '../../widgets/list.ts';
import type { Screen, ScreenStack } from '../../widgets/screen-stack.ts';
import { clipped, widthOf } from '../../widgets/text.ts';
import { accentOf } from '../../widgets/theme.ts';
import { localMatchScreen } from '../match/index.ts';
import { CALENDAR, drawCalendar } from './calendar.ts';
import { MARKS } from './summary.ts';

const PAGE = { width: 78, height: 20 };

const COPIED = 'Sent to your clipboard. If your terminal does not allow that, hold Shift and select it.';

/** As many of the best as fit, and the player's own row in any case. */
function drawRankings(canvas: Canvas, area: Rect, rankings: readonly Ranking[]): void {
  const { theme } = canvas;
  const inside = inset(drawFrame(canvas, area, { title: 'Today in the lounge' }), 1, 0);
  if (rankings.length === 0)
    canvas.centre(inside, inside.y + 1, [['Nobody here has finished one yet.', { fg: theme.dim }]]);
  const width = Math.floor((inside.width + 2) / Math.max(2, rankings.length)) - 2;
  for (const [column, { caption, rows }] of rankings.entries()) {
    const x = inside.x + column * (width + 2);
    const ranked = rows.map((row, index) => ({ ...row, rank: index + 1 }));
    const room = inside.height - 1;
    const own = ranked.slice(room).filter(({ mine }) => mine);
    canvas.write(x, inside.y, [[caption ?? '', { fg: theme.dim }]]);
    for (const [
      row,
      {
        rank,
        name,
        mine,
        figures: [figure = ''],
      },
    ] of [...ranked.slice(0, room - own.length), ...own].entries()) {
      const style = { fg: mine ? theme.brand : theme.text, bold: mine };
      canvas.write(x, inside.y + 1 + row, [[clipped(`${rank}. ${name}`, width - widthOf(figure) - 1), style]]);
      canvas.write(x + width - widthOf(figure), inside.y + 1 + row, [[figure, style]]);
    }
  }
}

/** Gives what opens the screen. Without a day it shows today, and moves on at midnight. With a game, that puzzle opens over it. */
export async function prepareDailies(
  arcade: Arcade,
  screens: ScreenStack,
  opening: { readonly day?: Day; readonly game?: GameId } = {},
): Promise<() => void> {
  const { documents, world } = arcade;
  let record = await loadDailies(documents);
  let picked = opening.day;
  let rankings: readonly Ranking[] = [];
  const today = (): Day => dayAt(world.clock.now());
  const day = (): Day => picked ?? today();
  const back = (): void => screens.close(screen);

  const items = (): Item[] =>
    puzzlesOn(record, day()).map(({ game, label, state, standing, action }) => ({
      id: game,
      label: `${MARKS[state]} ${label}`,
      detail: standing,
      about: action,
      colour: accentOf(screens.theme, game),
      run: () => screens.holdInput(tryAt(game).then(play)),
    }));
  const list = new List(items);

  const focusNext = (): void =>
    list.focusOn(items()[puzzlesOn(record, day()).findIndex(({ state }) => state === 'new' || state === 'begun')]);

  function turnTo(wanted: Day | null): void {
    if (wanted === null || !parseDay(wanted).ok || (wanted > today() && wanted > day())) return;
    picked = wanted === today() ? undefined : wanted;
  }

  async function refresh(): Promise<void> {
    record = await loadDailies(documents);
    focusNext();
    screens.redraw();
    rankings = arcade.lounge ? await todayInLounge(arcade.lounge) : [];
    screens.redraw();
  }

  function copy(): void {
    const lines = linesToShare(record, day(), today());
    if (lines.length === 0) return;
    // The terminal is asked, and not this machine, so that it works over ssh too.
    world.stdout.write(`\x1b]52;c;${Buffer.from(lines.join('\n')).toString('base64')}\x07`);
    tell(screens, 'Your result', ...lines, ' ', COPIED);
  }

  const tryAt = (game: GameId): Promise<OpenedTry> => dailyTry(documents, game, day(), arcade.name);

  function play({ match, id }: OpenedTry): void {
    // A puzzle that is finished after midnight leads back to its own day.
    picked = match.daily?.day;
    const playing = localMatchScreen(arcade, screens, match, id);
    if (playing.ok) screens.open(playing.value);
    else tell(screens, DAILY_TITLE, playing.reason);
  }

  const screen: Screen = {
    shown() {
      if (picked === today()) picked = undefined;
      void refresh();
      return () => undefined;
    },
    onInput: () => arcade.dismissNotice(),
    key(key) {
      const month = monthAround(record, day(), today());
      if (key === 'escape') back();
      else if (key === 'left' || key === 'right') turnTo(daysAfter(day(), key === 'left' ? -1 : 1));
      else if (key === 'pageup' || key === 'pagedown') turnTo(key === 'pageup' ? month.earlier : month.later);
      else if (/^t$/i.test(key)) picked = undefined;
      else if (/^c$/i.test(key)) copy();
      else list.key(key);
    },
    draw(canvas) {
      const { theme } = canvas;
      const page = centredIn(canvas, PAGE);
      const inLounge = arcade.lounge !== null && day() === today();
      const y = page.y + (arcade.lounge ? 0 : 4);
      const box = { x: page.x, y, width: page.width - CALENDAR.width - 1, height: CALENDAR.height };
      const streak = streakInWords(record, today());
      canvas.redrawIn(untilTomorrow(world.clock.now()));
      drawHeader(canvas, DAILY_TITLE, theme.brand, ABOUT_DAILIES);
      const inside = drawFrame(canvas, box, { title: dayHeading(day(), today()), colour: theme.brand });
      list.draw(canvas, { ...inside, y: inside.y + 1, height: 2 * DAILY_GAMES.length - 1 }, 2, 14);
      drawCalendar(
        canvas,
        { x: box.x + box.width + 1, y, ...CALENDAR },
        monthAround(record, day(), today()),
        day(),
        turnTo,
      );
      const under = { ...page, y: y + box.height + 1, height: 1 };
      drawParagraph(
        canvas,
        under,
        streak ?? ABOUT_STREAK,
        streak ? { fg: theme.brand, bold: true } : { fg: theme.dim },
      );
      if (inLounge) drawRankings(canvas, { ...page, y: under.y + 2, height: page.height - box.height - 3 }, rankings);
      drawNotice(canvas, arcade.notice);
      drawFooter(canvas, [
        { keys: 'Enter', does: list.focused?.about?.toLowerCase() ?? '', run: () => list.key('enter') },
        ...(record.results.on(day()).length > 0 ? [{ keys: 'C', does: 'copy', run: copy }] : []),
        { keys: 'Left/Right', does: 'day' },
        { keys: 'PgUp/PgDn', does: 'month' },
        ...(day() === today() ? [] : [{ keys: 'T', does: 'today', run: () => screen.key('t') }]),
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  const asked = opening.game && (await tryAt(opening.game));
  focusNext();
  return () => {
    screens.open(screen);
    if (asked) play(asked);
  };
}
