import type { BoardRow, KnownClassRound } from '@crosscade/client';
import { classActions, classBoardOf, classRoundWithId, classRules, contestTitle } from '@crosscade/client';
import type { Canvas, Rect } from '../../../widgets/canvas.ts';
import type { Button } from '../../../widgets/chrome.ts';
import { drawButtons, drawFooter, drawHeader, drawNotice } from '../../../widgets/chrome.ts';
import { openPicker } from '../../../widgets/dialogs.ts';
import type { Screen } from '../../../widgets/screen-stack.ts';
import { fitted } from '../../../widgets/text.ts';
import { accentOf } from '../../../widgets/theme.ts';
import { actionItems } from '../actions.ts';
import type { LoungeContext } from '../context.ts';
import { request } from '../context.ts';
import { exportItems } from '../export-results.ts';
import { projectorScreen } from './projector.ts';
import { showResults } from './results.ts';

const COLUMN = 40;
const NAME = 11;
/** The rest go behind "More". */
const MOST_BUTTONS = 3;

function drawRow(canvas: Canvas, row: Rect, pupil: BoardRow, focused: boolean): void {
  const { bad, good, dim, text } = canvas.theme;
  const { name, status, place, won, progress, time, flag } = pupil;
  const state = status === 'stuck' || flag === '' ? progress : flag;
  const figures = `${place.padStart(6)} ${(place ? `+${won}` : '').padEnd(3)} ${state.padEnd(10)}${time.padStart(5)}`;
  const fg =
    status === 'stuck' ? bad : status === 'finished' ? good : status === 'playing' || status === 'waiting' ? text : dim;
  const sign = focused ? '▶' : status === 'stuck' ? '!' : ' ';
  canvas.write(row.x, row.y, [[`${sign} ${fitted(name, NAME)}${figures}`, { fg, inverse: focused }]], row.width);
}

/** The teacher's live board: 36 pupils fit 80×24. `open` shows another round in its place, or with null the form. */
export function classBoardScreen(
  context: LoungeContext,
  first: KnownClassRound,
  open: (id: string | null) => void,
): Screen {
  const { arcade, screens, lounge } = context;
  const contest = (): KnownClassRound => classRoundWithId(lounge.current, first.id) ?? first;
  const rows = (): readonly BoardRow[] => classBoardOf(lounge.current, contest(), arcade.world.clock.now()).rows;
  /** The id of a pupil, or null for the buttons. */
  let focused: string | null = null;
  let button = 0;
  let rowsInColumn = 1;
  const back = (): void => screens.close(screen);
  const look = ({ match }: BoardRow): void => void (match && request(context, lounge.spectate(match)));

  function buttons(): Button[] {
    const { id, phase } = contest();
    const results = { label: 'Results', run: () => screens.holdInput(showResults(context, id)) };
    const all = [
      ...(phase === 'over' ? [results] : []),
      ...actionItems(context, classActions(lounge, contest(), open)),
      ...(phase === 'over' ? [{ label: 'New round', run: () => open(null) }] : phase === 'open' ? [] : [results]),
      ...(phase === 'open' ? [] : exportItems(context, id)),
    ];
    const more = all.slice(MOST_BUTTONS - Number(phase === 'over'));
    return [
      ...all.slice(0, all.length - more.length),
      { label: 'Projector', run: () => screens.open(projectorScreen(context, contest)) },
      ...(more.length > 0
        ? [{ label: 'More', run: () => openPicker(screens, { title: contestTitle(contest()) }, () => more) }]
        : []),
    ];
  }

  const screen: Screen = {
    shown() {
      const stops = [arcade.session.watchLobby(), lounge.watchBoard(first.id)];
      return () => stops.forEach((stop) => stop());
    },
    onInput: () => arcade.dismissNotice(),
    situation: () => contest().phase,
    key(key) {
      const pupils = rows();
      const index = pupils.findIndex(({ id }) => id === focused);
      const [pupil, count] = [pupils[index], buttons().length];
      const step = { up: -1, down: 1, left: -rowsInColumn, right: rowsInColumn }[key];
      if (key === 'escape') back();
      else if (key === 'tab' || key === 'backtab') focused = pupil ? null : (pupils[0]?.id ?? null);
      else if (key === 'enter' || key === 'space') return pupil ? look(pupil) : buttons()[button]?.run();
      else if (step === undefined) return;
      else if (pupil) focused = pupils[index + step]?.id ?? (Math.abs(step) === 1 ? null : focused);
      else if (key === 'up' || key === 'down') focused = pupils[0]?.id ?? null;
      else button = (button + Math.sign(step) + count) % count;
    },
    draw(canvas) {
      const now = contest();
      const { status, countdown, clock, rows: pupils, unlisted } = classBoardOf(lounge.current, now, canvas.now);
      const colour = accentOf(canvas.theme, now.terms.game);
      const columns = Math.floor(canvas.width / COLUMN);
      rowsInColumn = canvas.height - 6;
      const index = pupils.findIndex(({ id }) => id === focused);
      const room = columns * rowsInColumn;
      const from = Math.max(0, index - (index % room));
      const page = pupils.slice(from, from + room);
      const hidden = pupils.length - page.length + unlisted;
      drawHeader(canvas, contestTitle(now), colour, classRules(now).join(' · '));
      canvas.centre(canvas, 1, [
        [status, { bold: true }],
        [(countdown ?? clock) ? `  ${countdown ?? clock}` : '', { fg: colour, bold: true }],
      ]);
      for (const [place, pupil] of page.entries()) {
        const row = {
          x: Math.floor(place / rowsInColumn) * COLUMN,
          y: 2 + (place % rowsInColumn),
          width: COLUMN - 1,
          height: 1,
        };
        drawRow(canvas, row, pupil, pupil.id === focused);
        canvas.target(row, { press: () => look(pupil) });
      }
      if (pupils.length === 0)
        canvas.centre(canvas, 8, [[`Whoever opens ${lounge.current.url} shows here.`, { fg: canvas.theme.dim }]]);
      if (hidden > 0) canvas.centre(canvas, canvas.height - 4, [[`And ${hidden} more.`, { fg: canvas.theme.dim }]]);
      button = Math.min(button, buttons().length - 1);
      drawButtons(
        canvas,
        { x: 0, y: canvas.height - 3, width: canvas.width, height: 1 },
        buttons(),
        colour,
        index < 0 ? button : -1,
      );
      drawNotice(canvas, arcade.notice);
      drawFooter(canvas, [
        { keys: 'Arrows', does: 'choose' },
        { keys: 'Enter', does: index < 0 ? 'select' : 'see their board', run: () => screen.key('enter') },
        { keys: '!', does: 'is stuck' },
        { keys: 'Esc', does: 'back', run: back },
      ]);
      if (countdown ?? clock) canvas.redrawIn(250);
    },
  };
  return screen;
}
