// How the full screen carries out each kind of action.
import type { LobbyAction } from '@crosscade/client';
import { applying } from '@crosscade/client';
import { ask, askToConfirm, openPicker, tell } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import type { LoungeContext } from './context.ts';
import { request } from './context.ts';
import { gameItems } from './proposals.ts';

function askConsent(context: LoungeContext, action: LobbyAction & { asks: 'consent' }): void {
  const { screens } = context;
  const heading = { title: action.title, colour: screens.theme.bad, paragraphs: [action.about] };
  askToConfirm(screens, heading, { label: action.verb, run: () => request(context, action.run()) }, 'Cancel');
}

async function askForWords({ arcade, screens }: LoungeContext, action: LobbyAction & { asks: 'words' }): Promise<void> {
  const { chooseList } = await import('../word-lists/choose.ts');
  await chooseList(arcade, screens, {
    title: action.title,
    colour: screens.theme.brand,
    use: (list) => action.run(list),
  });
}

async function offerChoice(context: LoungeContext, action: LobbyAction & { asks: 'choice' }): Promise<void> {
  const choices = await action.choices();
  if (choices.ok && choices.value.length > 0)
    openPicker(context.screens, action, () => actionItems(context, choices.value));
  else tell(context.screens, action.label, choices.ok ? action.none : choices.reason);
}

export function perform(context: LoungeContext, action: LobbyAction): void {
  switch (action.asks) {
    case 'screen':
      return context.open(action.screen);
    case 'terms':
      return openPicker(context.screens, { title: action.title, paragraphs: ['Which game?'] }, () =>
        gameItems(context, action),
      );
    case 'nothing':
      return request(context, action.run());
    case 'consent':
      return askConsent(context, action);
    case 'words':
      return context.screens.holdInput(askForWords(context, action));
    case 'choice':
      return context.screens.holdInput(offerChoice(context, action));
    case 'text': {
      const { title, about, field, initial = '', secret } = action;
      const paragraphs = [...(about ? [about] : []), `${field}:`];
      void ask(context.screens, {
        title,
        paragraphs,
        offered: initial,
        masked: secret,
        accept: (text) => action.run(text),
      });
    }
  }
}

export const actionItems = (context: LoungeContext, actions: readonly LobbyAction[]): Item[] =>
  applying(actions).map((action) => ({
    id: action.id,
    label: action.brief ?? action.label,
    about: action.hint,
    run: () => perform(context, action),
  }));
