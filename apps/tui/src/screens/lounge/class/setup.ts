import type { FormField } from '@crosscade/client';
import {
  classFields,
  classGameOf,
  classPlan,
  createClassRound,
  defaultChoices,
  pagesFrom,
  WORD_GAME,
  wordListAction,
} from '@crosscade/client';
import type { ClassPlan } from '@crosscade/core/protocol';
import { pageButtons } from '../../../games/pages.ts';
import type { OpenForm } from '../../../games/terminal-game.ts';
import type { Button } from '../../../widgets/chrome.ts';
import type { Screen } from '../../../widgets/screen-stack.ts';
import { actionItems } from '../actions.ts';
import { contestFormScreen } from '../contest-form.ts';
import type { LoungeContext } from '../context.ts';
import { pickEarlier } from '../earlier-contests.ts';

/** The teacher's form. `open` shows the class round with that id in its place. */
export function classSetupScreen(context: LoungeContext, open: (id: string) => void): Screen {
  const { arcade, screens, lounge } = context;
  let plan = classPlan(lounge.current.house);
  let list = JSON.stringify(lounge.current.house.list);

  function fields(): FormField<ClassPlan>[] {
    const { house } = lounge.current;
    // A list that has just been offered is the one to play.
    if (JSON.stringify(house.list) !== list)
      [list, plan] = [JSON.stringify(house.list), classPlan(house, plan.terms.game, plan)];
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
      { label: 'Earlier rounds', run: () => screens.holdInput(pickEarlier(context, 'classes', open)) },
    ];
  }

  return contestFormScreen(context, {
    title: 'Class round',
    read: () => ({
      fields: fields(),
      heading: 'New class round',
      about: 'Everybody plays the same, at once',
      game: plan.terms.game,
    }),
    change: (picked) => void (plan = picked),
    refocus: () => JSON.stringify(lounge.current.house.list),
    buttons,
  });
}
