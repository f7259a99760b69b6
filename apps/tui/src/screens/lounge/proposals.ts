import type { Choices, Terms } from '@crosscade/client';
import { against, catalog, codeIn, GAME_IDS, loadChoices, saveChoices } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { ask } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import { accentOf } from '../../widgets/theme.ts';
import { setupScreen } from '../setup.ts';
import type { LoungeContext } from './context.ts';
import { request } from './context.ts';

export type Send = (terms: Terms) => Promise<Result<unknown>>;

async function setUp(context: LoungeContext, game: GameId, verb: string, send: Send): Promise<void> {
  const { arcade, screens } = context;
  const last = await loadChoices(arcade.documents, game, arcade.opponents);
  const start = (choices: Choices, terms: Terms): void => {
    void saveChoices(arcade.documents, against(choices, last.opponent));
    screens.close(form);
    request(context, send(terms));
  };
  const form = setupScreen(arcade, screens, { choices: against(last, 'lounge'), opponents: ['lounge'], verb, start });
  screens.open(form);
}

/** Each game leads to its form, whose button says `verb` and sends the terms. */
export const gameItems = (context: LoungeContext, verb: string, send: Send): Item[] =>
  GAME_IDS.map((game) => ({
    label: catalog[game].title,
    colour: accentOf(context.screens.theme, game),
    run: () => context.screens.holdInput(setUp(context, game, verb, send)),
  }));

export function enterCode({ screens, lounge }: LoungeContext): void {
  void ask(screens, {
    title: 'Enter a code',
    paragraphs: ["Type the code of a friend's invite, or paste its link."],
    offered: '',
    accept(text) {
      const code = codeIn(text);
      return code.ok ? lounge.accept(code.value) : code;
    },
  });
}
