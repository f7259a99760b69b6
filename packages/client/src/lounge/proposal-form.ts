// The form before a match in a lounge, as far as it depends on whom the match is against.
import type { GameId } from '@crosscade/core/games';
import type { HouseRules } from '@crosscade/core/protocol';
import { catalog, GAME_IDS } from '../menu/catalog.ts';
import type { Choices, FormField } from '../menu/choices.ts';
import { against, fieldsFor, mapField } from '../menu/choices.ts';
import { fieldOf } from '../menu/field.ts';
import type { LobbyAction } from './action.ts';

export type Proposal = Pick<LobbyAction & { asks: 'terms' }, 'against'>;

const USUAL_DAYS = 3;

const BOTS = { 'Kept apart': { mixed: undefined }, Welcome: { mixed: true } };

/** A race cannot be played slowly. */
export const gamesFor = (proposal: Proposal): GameId[] =>
  GAME_IDS.filter((game) => proposal.against !== 'slow' || !catalog[game].race);

/** Last time's choices, made to fit. */
export function proposed(last: Choices, proposal: Proposal): Choices {
  const { terms, ...choices } = against(last, 'lounge');
  const pace = proposal.against === 'slow' && { clock: null, days: terms.days ?? USUAL_DAYS };
  const start = proposal.against === 'pairs' && ({ first: 'toss' } as const);
  return { ...choices, terms: { ...terms, ...pace, ...start } };
}

export function proposalFields(choices: Choices, proposal: Proposal, house?: HouseRules): FormField<Choices>[] {
  const bots = mapField({ id: 'bots', ...fieldOf('Bots', choices.terms, BOTS) }, (terms) => ({ ...choices, terms }));
  const fields = fieldsFor(choices, ['lounge'], house);
  if (proposal.against === 'anybody') return [...fields, bots];
  if (proposal.against === 'pairs') return fields.filter(({ id }) => id !== 'first');
  if (proposal.against !== 'slow') return fields;
  return fields.map((field) => ({ ...field, options: field.options.filter(({ result }) => result.terms.days) }));
}
