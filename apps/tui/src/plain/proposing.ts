import type { Choices, FormField, Proposal as ProposalForm, Terms } from '@crosscade/client';
import { defaultChoices, fieldLines, GAME_IDS, proposalFields, proposed, withTyped } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { HouseRules } from '@crosscade/core/protocol';
import { GAME_PATTERN, NEEDS_A_SCREEN, needsAScreen, PLAYABLE } from './games.ts';

/** Whatever comes before the game, the game, and the choices after it: "Bo battleship, best of 3". */
const PROPOSAL = new RegExp(`^(?<name>.*?)\\s*\\b(?:${GAME_PATTERN})\\s*(?:,(?<typed>.*))?$`, 'i');

export interface Proposal {
  readonly name: string;
  readonly terms: Terms;
  /** All that can be chosen for this game, a line for each field. */
  readonly options: readonly string[];
}

export function readProposal(words: string, house: HouseRules, against?: ProposalForm['against']): Result<Proposal> {
  const { name = '', typed = '', ...games } = PROPOSAL.exec(words)?.groups ?? {};
  const game = GAME_IDS.find((id) => games[id]);
  if (!game) return refuse(`End the line with a game: ${PLAYABLE.join(' or ')}.`);
  if (needsAScreen(game)) return refuse(NEEDS_A_SCREEN);
  const fieldsOf = (choices: Choices): FormField<Choices>[] => proposalFields(choices, { against }, house);
  const choices = withTyped(proposed(defaultChoices(game), { against }), typed, fieldsOf, `options ${game}`);
  return choices.ok ? ok({ name, terms: choices.value.terms, options: fieldLines(fieldsOf(choices.value)) }) : choices;
}
