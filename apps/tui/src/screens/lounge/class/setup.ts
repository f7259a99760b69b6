import type { FormField } from '@crosscade/client';
import {
  classFields,
  classGameOf,
  classPlan,
  contestDetail,
  contestTitle,
  createClassRound,
  defaultChoices,
  earlierContests,
  pagesFrom,
  WORD_GAME,
  wordListAction,
} from '@crosscade/client';
import type { ContestInfo, ContestPlan } from '@crosscade/core/protocol';
import { CONTESTS_LISTED } from '@crosscade/core/protocol';
import { pageButtons } from '../../../games/pages.ts';
import type { OpenForm } from '../../../games/terminal-game.ts';
import { centredIn, inset } from '../../../widgets/canvas.ts';
import type { Button } from '../../../widgets/chrome.ts';
import { drawButtons, drawFooter, drawFrame, drawHeader, drawNotice } from '../../../widgets/chrome.ts';
import { openPicker, tell } from '../../../widgets/dialogs.ts';
import { drawField, turned } from '../../../widgets/form.ts';
import { steppedFocus } from '../../../widgets/list.ts';
import type { Screen } from '../../../widgets/screen-stack.ts';
import { accentOf } from '../../../widgets/theme.ts';
import { actionItems } from '../actions.ts';
import type { LoungeContext } from '../context.ts';

async function pickEarlier(context: LoungeContext, open: (id: string) => void, last?: ContestInfo): Promise<void> {
  const { screens, lounge } = context;
  const listed = await earlierContests(lounge, last);
  if (!listed.ok || listed.value.length === 0)
    return tell(screens, 'Earlier rounds', listed.ok ? 'There are none.' : listed.reason);
  const older = { label: 'Older ones', run: () => screens.holdInput(pickEarlier(context, open, listed.value.at(-1))) };
  openPicker(screens, { title: 'Earlier rounds' }, () => [
    ...listed.value.map((contest) => ({
      id: contest.id,
      label: contestTitle(contest),
      detail: contestDetail(contest),
      run: () => open(contest.id),
    })),
    ...(listed.value.length === CONTESTS_LISTED ? [older] : []),
  ]);
}

/** The teacher's form. `open` shows the class round with that id in its place. */
export function classSetupScreen(context: LoungeContext, open: (id: string) => void): Screen {
  const { arcade, screens, lounge } = context;
  let plan = classPlan(lounge.current.house);
  let list = JSON.stringify(lounge.current.house.list);
  /** The id of a field, or null for the buttons. */
  let focused: string | null = null;
  let button = 0;
  const back = (): void => screens.close(screen);

  function fields(): FormField<ContestPlan>[] {
    const { house } = lounge.current;
    // A list that has just been offered is the one to play.
    if (JSON.stringify(house.list) !== list)
      [list, plan, button] = [JSON.stringify(house.list), classPlan(house, plan.terms.game, plan), 0];
    return classFields(plan, house);
  }

  async function create(terms = plan.terms): Promise<void> {
    const made = await createClassRound(lounge, { ...plan, terms });
    if (made.ok) open(made.value);
    else arcade.announce(made.reason);
  }

  function buttons(): Button[] {
    const { game } = plan.terms;
    const form: OpenForm = {
      choices: { ...defaultChoices(game), terms: plan.terms },
      change: ({ terms }) => void (plan = { ...plan, terms }),
      start: (terms) => screens.holdInput(create(terms)),
    };
    const picker = classGameOf(plan.terms).picked ? pagesFrom('setup', [game]).slice(0, 1) : [];
    return [
      { label: 'Get the class ready', run: () => screens.holdInput(create()) },
      ...(game === WORD_GAME ? actionItems(context, [wordListAction(lounge)]) : []),
      ...picker.flatMap((page) => pageButtons(arcade, screens, page, form)),
      { label: 'Earlier rounds', run: () => screens.holdInput(pickEarlier(context, open)) },
    ];
  }

  const screen: Screen = {
    onInput: () => arcade.dismissNotice(),
    key(key) {
      const rows = fields();
      const index = rows.findIndex(({ id }) => id === focused);
      const field = rows[index];
      const next = steppedFocus(field ? index : rows.length, rows.length + 1, key);
      if (next !== null) [focused, button] = [rows[next]?.id ?? null, 0];
      else if (key === 'escape') back();
      else if (key === 'enter' || (!field && key === 'space')) buttons()[button]?.run();
      else if (field) plan = turned(field, key) ?? plan;
      else if (key === 'left' || key === 'right')
        button = steppedFocus(button, buttons().length, key === 'left' ? 'up' : 'down') ?? button;
    },
    draw(canvas) {
      const [rows, colour] = [fields(), accentOf(canvas.theme, plan.terms.game)];
      const inside = inset(
        drawFrame(canvas, centredIn(canvas, { width: 78, height: 20 }), { title: 'New class round', colour }),
        2,
        0,
      );
      const spacing = 2 * rows.length < inside.height - 1 ? 2 : 1;
      drawHeader(canvas, 'Class round', colour, 'Everybody plays the same, at once');
      for (const [index, field] of rows.entries()) {
        const press = (picked = plan): void => void ([plan, focused, button] = [picked, field.id, 0]);
        drawField(
          canvas,
          { ...inside, y: inside.y + 1 + spacing * index, height: 1 },
          { field, active: field.id === focused, colour, press },
        );
      }
      drawButtons(
        canvas,
        { ...inside, y: inside.y + inside.height - 1 },
        buttons(),
        colour,
        focused === null ? button : -1,
      );
      drawNotice(canvas, arcade.notice);
      drawFooter(canvas, [
        { keys: 'Up/Down', does: 'choose' },
        { keys: 'Left/Right', does: 'change' },
        { keys: 'Enter', does: 'select', run: () => screen.key('enter') },
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  return screen;
}
