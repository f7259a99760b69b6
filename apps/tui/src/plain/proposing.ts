import type { Choices, Field, Terms } from '@crosscade/core/client';
import { against, defaultChoices, fieldsFor, GAME_IDS } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { HouseRules } from '@crosscade/core/protocol';
import { NEEDS_A_SCREEN, needsAScreen } from './games.ts';

export const PLAYABLE = GAME_IDS.filter((game) => !needsAScreen(game));

/** Whatever comes before the game, the game, and the choices after it: "Bo battleship, best of 3". */
const PROPOSAL = /^(.*?)\s*\b(battleship|tangram|tic-?tac-?toe|hangman)\s*(?:,(.*))?$/i;

const squeezed = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

const formOf = (choices: Choices, house: HouseRules): Field<Choices>[] => fieldsFor(choices, ['lounge'], house);

/** A choice is an option of the game's form, after its field's label where it would not be clear alone. */
function picked(choices: Choices, house: HouseRules, typed: string): Choices | undefined {
  return formOf(choices, house)
    .flatMap((field) =>
      field.options.map((option) => ({ ...option, names: [option.label, field.label + option.label] })),
    )
    .find(({ names }) => names.some((name) => squeezed(name) === squeezed(typed)))?.result;
}

export interface Proposal {
  readonly name: string;
  readonly terms: Terms;
  /** All that can be chosen for this game, a line for each field. */
  readonly options: readonly string[];
}

export function readProposal(words: string, house: HouseRules): Result<Proposal> {
  const [, name = '', word = '', wishes = ''] = PROPOSAL.exec(words) ?? [];
  const game = GAME_IDS.find((id) => id === squeezed(word));
  if (!game) return refuse(`End the line with a game: ${PLAYABLE.join(' or ')}.`);
  if (needsAScreen(game)) return refuse(NEEDS_A_SCREEN);
  let choices = against(defaultChoices(game), 'lounge');
  for (const wish of wishes.split(',').filter((part) => part.trim() !== '')) {
    const next = picked(choices, house, wish);
    if (!next) return refuse(`There is no choice "${wish.trim()}": type options ${game} for those that there are.`);
    choices = next;
  }
  const options = formOf(choices, house).map(
    (field) => `${field.label}: ${field.options.map(({ label }) => label).join(', ')}.`,
  );
  return ok({ name, terms: choices.terms, options });
}
