import type { ProfileGame, ProfileModel, ProfileSeries, RatingPlot } from '@crosscade/client';
import { dayAt, profileOf } from '@crosscade/client';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { centredIn, inset } from '../../widgets/canvas.ts';
import { drawButtons, drawFooter, drawFrame, drawHeader, drawNotice, drawParagraph } from '../../widgets/chrome.ts';
import { tell } from '../../widgets/dialogs.ts';
import { List } from '../../widgets/list.ts';
import { drawPixels } from '../../widgets/pixels.ts';
import type { Screen } from '../../widgets/screen-stack.ts';
import type { Colour } from '../../widgets/theme.ts';
import { accentOf } from '../../widgets/theme.ts';
import { openViewer } from '../match/index.ts';
import type { LoungeContext } from './context.ts';

const PAGE = { width: 120, height: 40 };
const AXIS_COLUMNS = 6;

/** Each column reaches to the height of the one before, so that a steep line has no gaps. */
function drawPlot(canvas: Canvas, area: Rect, { low, high, heights }: RatingPlot, colour: Colour): void {
  const size = { width: area.width - AXIS_COLUMNS, height: 2 * area.height };
  const dim = { fg: canvas.theme.dim };
  const rowAt = (x: number): number => {
    const place = (Math.max(0, x) / (size.width - 1)) * (heights.length - 1);
    const [from = 0, to = from] = heights.slice(Math.floor(place));
    return Math.round((1 - from - (to - from) * (place % 1)) * (size.height - 1));
  };
  canvas.fill({ ...area, x: area.x + AXIS_COLUMNS - 1, width: 1 }, dim, '│');
  canvas.write(area.x, area.y, [[String(high).padStart(4), dim]]);
  canvas.write(area.x, area.y + area.height - 1, [[String(low).padStart(4), dim]]);
  drawPixels(canvas, { x: area.x + AXIS_COLUMNS, y: area.y }, size, (x, y) => {
    const [before, now] = [rowAt(x - 1), rowAt(x)];
    return y === now || (y > Math.min(before, now) && y < Math.max(before, now)) ? colour : null;
  });
}

function drawGame(canvas: Canvas, area: Rect, { game, tally, rating, plot }: ProfileGame): void {
  const colour = accentOf(canvas.theme, game);
  const inside = inset(drawFrame(canvas, area, { colour }), 1, 0);
  canvas.centre(inside, inside.y, [
    [rating ? `${rating.figure}  ` : '', { fg: colour, bold: true }],
    [rating ? `${rating.certainty}  ·  ` : '', { fg: canvas.theme.dim }],
    [tally],
  ]);
  if (plot) drawPlot(canvas, { ...inside, y: inside.y + 1, height: inside.height - 1 }, plot, colour);
}

function profileScreen(context: LoungeContext, { name, empty, games, rivals, series }: ProfileModel): Screen {
  const { arcade, screens, lounge } = context;
  let tab = Math.max(
    0,
    games.findIndex(({ game }) => game === series[0]?.game),
  );
  const back = (): void => screens.close(screen);

  async function watch(chosen: ProfileSeries): Promise<void> {
    const replay = await lounge.replay(chosen);
    // A match may have begun meanwhile.
    if (lounge.current.table) return;
    const opened = replay.ok ? openViewer(arcade, screens, replay.value) : replay;
    if (!opened.ok) tell(screens, 'No replay', opened.reason);
  }

  const matches = new List(() =>
    series.map((one) => ({
      id: `${one.match} ${one.round}`,
      label: `${one.result} v ${one.rival}`,
      detail: `${(one.change ?? '').padStart(4)} ${one.title.padEnd(13)} ${dayAt(one.date)}`,
      colour: accentOf(screens.theme, one.game),
      run: () => screens.holdInput(watch(one)),
    })),
  );
  const scores = new List(() =>
    rivals.map(({ id, name: label, tally }) => ({ id, label, detail: tally, run: () => openProfile(context, id) })),
  );
  let list = matches;
  const turnOver = (): void => void (list = list === matches ? scores : matches);

  function drawLists(canvas: Canvas, area: Rect): void {
    const upper = { ...area, height: Math.min(rivals.length + 2, Math.floor(area.height / 2)) };
    const lower = { ...area, y: area.y + upper.height, height: area.height - upper.height };
    for (const [shown, box, title] of [
      [scores, upper, 'Head to head'],
      [matches, lower, 'Latest matches'],
    ] as const) {
      shown.active = shown === list;
      const look = { title, heavy: shown.active, colour: shown.active ? canvas.theme.brand : undefined };
      const inside = drawFrame(canvas, box, look);
      shown.draw(canvas, inside, 1, inside.width - 32);
    }
  }

  const screen: Screen = {
    onInput: () => arcade.dismissNotice(),
    key(key) {
      if (key === 'escape' || (key === 'enter' && empty !== null)) back();
      else if (empty !== null) return;
      else if (key === 'left' || key === 'right') tab = (tab + games.length + (key === 'left' ? -1 : 1)) % games.length;
      else if (key === 'tab' || key === 'backtab' || list.leavesBy(key)) turnOver();
      else list.key(key);
    },
    draw(canvas) {
      const size = { width: Math.min(PAGE.width, canvas.width - 2), height: Math.min(PAGE.height, canvas.height - 3) };
      const page = centredIn(canvas, size);
      const game = games[tab];
      drawHeader(canvas, 'Profile', canvas.theme.good, name);
      if (game) {
        const tabs = games.map(({ title }, index) => ({ label: title, run: () => void (tab = index) }));
        const height = games.some(({ plot }) => plot) ? Math.floor(page.height / 2) - 1 : 3;
        drawButtons(canvas, page, tabs, accentOf(canvas.theme, game.game), tab);
        drawGame(canvas, { ...page, y: page.y + 1, height }, game);
        drawLists(canvas, { ...page, y: page.y + 1 + height, height: page.height - 1 - height });
      } else drawParagraph(canvas, centredIn(page, { width: 50, height: 3 }), empty ?? '');
      drawNotice(canvas, arcade.notice);
      const keys = [
        ...(games.length > 1 ? [{ keys: 'Left/Right', does: 'game' }] : []),
        { keys: 'Up/Down', does: 'choose' },
        { keys: 'Tab', does: 'next pane', run: turnOver },
        { keys: 'Enter', does: list === matches ? 'replay' : 'profile', run: () => list.key('enter') },
      ];
      drawFooter(canvas, [...(game ? keys : []), { keys: 'Esc', does: 'back', run: back }]);
    },
  };
  return screen;
}

async function show(context: LoungeContext, player: string): Promise<void> {
  const { screens, lounge } = context;
  const profile = await lounge.profile(player);
  if (lounge.current.table) return;
  if (profile.ok) screens.open(profileScreen(context, profileOf(profile.value, lounge.current.me)));
  else tell(screens, 'No profile', profile.reason);
}

export function openProfile(context: LoungeContext, player = context.lounge.current.me.id): void {
  context.screens.holdInput(show(context, player));
}
