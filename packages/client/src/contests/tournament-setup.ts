// The form for a new tournament.
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import type { HouseRules, TournamentInfo } from '@crosscade/core/protocol';
import { counted } from '../counting.ts';
import type { Lobby } from '../lounge/lobby.ts';
import type { LoungeClient } from '../lounge/lounge-client.ts';
import { proposalFields } from '../lounge/proposal-form.ts';
import { catalog, FIRST_GAME, GAME_IDS } from '../menu/catalog.ts';
import type { FormField } from '../menu/choices.ts';
import { against, defaultChoices, mapField } from '../menu/choices.ts';
import { fieldOf } from '../menu/field.ts';

/** It keeps what was chosen for each kind, and the lounge reads only what the chosen kind has. */
export interface TournamentDraft extends Pick<TournamentInfo, 'kind' | 'title' | 'terms' | 'meetings' | 'closingDays'> {
  readonly minutes: number;
}

export const ABOUT_KINDS: Readonly<Record<TournamentDraft['kind'], string>> = {
  timed: 'Whoever is free plays again at once. One can come late, and take a break.',
  league: 'Everybody meets everybody.',
  knockout: 'The loser is out. The best ratings meet last.',
};

const KINDS = { Timed: { kind: 'timed' }, League: { kind: 'league' }, Knockout: { kind: 'knockout' } } as const;
const MINUTES = Object.fromEntries([5, 10, 20, 45, 90].map((minutes) => [`${minutes} min`, { minutes }]));
const MEETINGS = { Once: { meetings: 1 }, Twice: { meetings: 2 } };
const CLOSINGS = {
  'One sitting': { closingDays: null },
  ...Object.fromEntries([1, 2, 4].map((weeks) => [counted(weeks, 'week', 'weeks'), { closingDays: 7 * weeks }])),
};

const termsFor = (game: GameId): Terms => against(defaultChoices(game), 'lounge').terms;

export const newTournament = (): TournamentDraft => ({
  kind: 'timed',
  title: '',
  terms: termsFor(FIRST_GAME),
  minutes: 10,
  meetings: 1,
  closingDays: null,
});

export const mayOrganise = ({ me, house }: Pick<Lobby, 'me' | 'house'>): boolean =>
  me.host || house.tournaments === 'anybody';

export function tournamentFields(draft: TournamentDraft, house: HouseRules): FormField<TournamentDraft>[] {
  const { kind, terms } = draft;
  const own = (
    id: string,
    label: string,
    options: Record<string, Partial<TournamentDraft>>,
  ): FormField<TournamentDraft> => ({
    id,
    ...fieldOf(label, draft, options),
  });
  const live = (one: TournamentDraft): TournamentDraft =>
    one.kind === 'timed' ? { ...one, terms: { ...one.terms, days: undefined } } : one;
  const games = GAME_IDS.map((game) => ({
    label: catalog[game].title,
    chosen: game === terms.game,
    result: game === terms.game ? draft : { ...draft, terms: termsFor(game) },
  }));
  const ofMatches = proposalFields(
    { ...defaultChoices(terms.game), opponent: 'lounge', terms },
    { against: 'anybody' },
    house,
  )
    .filter(({ id }) => id !== 'first')
    .map((field) => ({
      ...field,
      options: field.options.filter(({ result }) => kind !== 'timed' || !result.terms.days),
    }));
  return [
    mapField(own('kind', 'Kind', KINDS), live),
    ...(kind === 'timed' ? [own('minutes', 'Length', MINUTES)] : []),
    ...(kind === 'league' ? [own('meetings', 'Meet', MEETINGS), own('closing', 'Played in', CLOSINGS)] : []),
    { id: 'game', label: 'Game', options: games },
    ...ofMatches.map((field) => mapField(field, (choices) => ({ ...draft, terms: choices.terms }))),
  ];
}

/** Gives its id. Its maker is not entered. */
export async function createTournament(lounge: LoungeClient, draft: TournamentDraft): Promise<Result<string>> {
  const made = await lounge.contest({
    type: 'contest',
    act: 'create',
    contest: { ...draft, title: draft.title.trim() },
  });
  return made.ok ? ok(made.value.contest) : made;
}
