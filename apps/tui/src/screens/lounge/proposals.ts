import type { Choices, LobbyAction, Terms } from '@crosscade/client';
import { against, catalog, gamesFor, loadChoices, proposalFields, proposed, saveChoices } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Item } from '../../widgets/list.ts';
import { accentOf } from '../../widgets/theme.ts';
import { setupScreen } from '../setup.ts';
import type { LoungeContext } from './context.ts';
import { request } from './context.ts';

type Proposal = LobbyAction & { asks: 'terms' };

async function setUp(context: LoungeContext, game: GameId, proposal: Proposal): Promise<void> {
  const { arcade, screens } = context;
  const last = await loadChoices(arcade.documents, game, arcade.opponents);
  const start = (choices: Choices, terms: Terms): void => {
    void saveChoices(arcade.documents, against(choices, last.opponent));
    screens.close(form);
    request(context, proposal.run(terms));
  };
  const form = setupScreen(arcade, screens, {
    choices: proposed(last, proposal),
    fields: (choices) => proposalFields(choices, proposal, context.lounge.current.house),
    opponents: ['lounge'],
    verb: proposal.submit,
    start,
  });
  screens.open(form);
}

/** Each game leads to its form. */
export const gameItems = (context: LoungeContext, proposal: Proposal): Item[] =>
  gamesFor(proposal).map((game) => ({
    label: catalog[game].title,
    colour: accentOf(context.screens.theme, game),
    run: () => context.screens.holdInput(setUp(context, game, proposal)),
  }));
