import type { Level } from '@crosscade/ai/levels';
import { LEVEL_NAMES, LEVELS } from '@crosscade/ai/levels';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import { termsSchema } from '@crosscade/core/match';
import type { HouseRules } from '@crosscade/core/protocol';
import { nameKey, parseName } from '@crosscade/core/protocol';
import * as z from 'zod/mini';
import { counted } from '../counting.ts';
import type { Manifest } from '../games/manifest.ts';
import { shownText } from '../history/entry.ts';
import type { Opponent } from '../opponents.ts';
import { OPPONENTS } from '../opponents.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import type { DocumentType } from '../storage/document-type.ts';
import type { Player } from '../table.ts';
import { ofAnyLength } from './any-length.ts';
import { catalog, seriesName } from './catalog.ts';
import type { Field } from './field.ts';
import { fieldOf } from './field.ts';

/** What a player picks before a match. */
export interface Choices {
  readonly opponent: Opponent;
  readonly level: Level;
  /** With two computers, the level in the seat that a player would have. */
  readonly firstLevel?: Level;
  /** The name of the friend at this device. Without one they play as a guest. */
  readonly friend?: string;
  readonly terms: Terms;
}

// A manifest gives back terms and options of its own game, which is what the casts in this file say.
export const manifestOf = ({ game }: Pick<Terms, 'game'>): Manifest<GameId> => catalog[game];

/** The first is the usual one. */
export const opponentsIn = (game: GameId): Opponent[] => Object.keys(catalog[game].modes) as Opponent[];

/** Whom a level alone makes the player meet. Where a game has levels of its own, the computer only deals. */
export const levelledOpponent = (game: GameId): Opponent => (catalog[game].soloLevel ? 'alone' : 'computer');

export const withOptions = (choices: Choices, changes: object): Choices => ({
  ...choices,
  terms: { ...choices.terms, options: { ...choices.terms.options, ...changes } } as Terms,
});

/** The computer's level, or that of the game itself when it is played alone. */
export function atLevel(choices: Choices, level: Level): Choices {
  const solo = choices.opponent === 'alone' && manifestOf(choices.terms).soloLevel;
  return solo ? withOptions(choices, solo.set(choices.terms.options, level)) : { ...choices, level };
}

/** The same choices against this opponent, with terms for as many players as that makes. */
export function against(choices: Choices, opponent: Opponent): Choices {
  const terms = manifestOf(choices.terms).seating?.(choices.terms, opponent) ?? choices.terms;
  const placed =
    opponent === 'lounge' ? terms : { ...terms, clock: null, rated: undefined, days: undefined, mixed: undefined };
  return { ...choices, opponent, terms: placed as Terms };
}

/** Those of the game's opponents that are within reach. Wherever the computer is, one can also watch it, or play alone. */
const opponentsFor = (game: GameId, reach: readonly Opponent[]): Opponent[] =>
  opponentsIn(game).filter((opponent) =>
    reach.includes(opponent === 'alone' || opponent === 'watch' ? 'computer' : opponent),
  );

export function defaultChoices(game: GameId): Choices {
  const [opponent = 'computer'] = opponentsIn(game);
  return against(
    { opponent, level: 'medium', terms: termsSchema.parse({ game, options: catalog[game].defaults }) },
    opponent,
  );
}

const OPPONENT_NAMES: Readonly<Record<Opponent, string>> = {
  alone: 'Alone',
  computer: 'The computer',
  device: 'A friend here',
  lounge: 'Someone in the lounge',
  watch: 'Watch',
};

const FIRST_LEVEL: Level = 'expert';

const SERIES = [
  { rounds: 1, bestOf: false },
  { rounds: 3, bestOf: true },
  { rounds: 5, bestOf: true },
  { rounds: 10, bestOf: false },
];

/** Its `id` stays the same when its label or its place does not. */
export type FormField<T> = Field<T> & { readonly id: string };

export const mapField = <A, B>({ id, label, options, typed }: FormField<A>, wrap: (result: A) => B): FormField<B> => ({
  id,
  label,
  options: options.map((option) => ({ ...option, result: wrap(option.result) })),
  typed: typed && {
    ...typed,
    read(text) {
      const read = typed.read(text);
      return read?.ok ? ok(wrap(read.value)) : read;
    },
  },
});

function seriesFields({ terms, opponent }: Choices): FormField<Terms>[] {
  const series = Object.fromEntries(SERIES.map((length) => [seriesName(length), length]));
  const [me, them] = opponent === 'watch' ? ['North', 'South'] : ['Me', 'Them'];
  const starters = { 'Coin toss': { first: 'toss' }, [me]: { first: 0 }, [them]: { first: 1 } } as const;
  const fixed = manifestOf(terms).startIsFixed?.(terms.options);
  return [
    { id: 'series', ...ofAnyLength(fieldOf<Terms>('Series', terms, series), terms) },
    ...(fixed ? [] : [{ id: 'first', ...fieldOf<Terms>('Who starts', terms, starters) }]),
  ];
}

const CLOCKS = {
  None: { clock: null, days: undefined },
  ...Object.fromEntries([10, 30, 60].map((clock) => [`${clock} s`, { clock, days: undefined }])),
  ...Object.fromEntries([1, 3, 7].map((days) => [counted(days, 'day', 'days'), { clock: null, days }])),
};

const STAKES = { Rated: { rated: undefined }, Unrated: { rated: false } };

/** A row for each of the game's own options that applies. `house` is given for a match in a lounge. */
export function optionFields(terms: Terms, house?: HouseRules): FormField<Terms>[] {
  const { options } = manifestOf(terms);
  return options
    .filter((option) => option.when?.(terms.options, house) ?? true)
    .map((option) => {
      const all = typeof option.choices === 'function' ? option.choices(terms.options) : option.choices;
      return { id: `option ${options.indexOf(option)}`, ...fieldOf(option.label, terms.options, all) };
    })
    .map((field) => mapField(field, (picked) => ({ ...terms, options: picked }) as Terms));
}

function termsFields(choices: Choices, house: HouseRules | undefined): FormField<Terms>[] {
  const { terms } = choices;
  const { race } = manifestOf(terms);
  const own = optionFields(terms, choices.opponent === 'lounge' ? house : undefined);
  const rates = choices.opponent === 'lounge' && house?.ratings !== false;
  const stakes = rates ? [{ id: 'rated', ...fieldOf<Terms>('Rating', terms, STAKES) }] : [];
  if (race) return [{ id: 'series', ...ofAnyLength(race.lengths(terms) as Field<Terms>, terms) }, ...own, ...stakes];
  const clock = choices.opponent === 'lounge' ? [{ id: 'clock', ...fieldOf<Terms>('Move clock', terms, CLOCKS) }] : [];
  return [...own, ...seriesFields(choices), ...clock, ...stakes];
}

/** The form before a match. `reach` is the opponents within reach; with only one, it is not asked for. */
export function fieldsFor(choices: Choices, reach: readonly Opponent[], house?: HouseRules): FormField<Choices>[] {
  const opponents = opponentsFor(choices.terms.game, reach).map((opponent) => ({
    label: manifestOf(choices.terms).modes[opponent]?.label ?? OPPONENT_NAMES[opponent],
    chosen: opponent === choices.opponent,
    result: against(choices, opponent),
  }));
  const levelField = (label: string, which: 'level' | 'firstLevel'): FormField<Choices> => ({
    id: which,
    label,
    options: LEVELS.map((level) => ({
      label: LEVEL_NAMES[level],
      chosen: level === (choices[which] ?? FIRST_LEVEL),
      result: { ...choices, [which]: level },
    })),
  });
  const fields = [
    { id: 'opponent', label: 'Opponent', options: opponents },
    ...(choices.opponent === 'computer' ? [levelField('Level', 'level')] : []),
    ...(choices.opponent === 'watch' ? [levelField('North', 'firstLevel'), levelField('South', 'level')] : []),
    ...termsFields(choices, house).map((field) => mapField(field, (terms) => ({ ...choices, terms }))),
  ];
  return fields.filter(({ options }) => options.length > 1);
}

/** The seats of a match on this device. The player who set it up has seat 0. */
export function localPlayers(
  { opponent, level, firstLevel = FIRST_LEVEL, friend }: Omit<Choices, 'terms'>,
  name: string,
): Player[] {
  if (opponent === 'alone') return [{ name }];
  if (opponent === 'watch')
    return [
      { name: 'North', level: firstLevel },
      { name: 'South', level },
    ];
  if (opponent === 'computer') return [{ name }, { name: 'Computer', level }];
  // The player may have taken the friend's name since it was remembered.
  if (friend !== undefined && nameKey(friend) !== nameKey(name)) return [{ name }, { name: friend }];
  return [{ name }, { name: guestName(name), guest: true }];
}

export const guestName = (player: string): string => (nameKey(player) === 'player 2' ? 'Player 1' : 'Player 2');

export const ABOUT_FRIEND = 'A friend with a name has a history of their own.';

/** The same choices with the name that was typed for the friend of `player`. None makes them a guest. */
export function withFriend(choices: Choices, typed: string, player: string): Result<Choices> {
  if (typed.trim() === '') return ok({ ...choices, friend: undefined });
  const name = parseName(typed);
  if (!name.ok) return name;
  if (nameKey(name.value) === nameKey(player)) return refuse(`You are ${player}: give your friend another name.`);
  return ok({ ...choices, friend: name.value });
}

const CHOICES: DocumentType<Choices> = {
  what: 'game choices',
  format: 1,
  schema: z.object({
    opponent: z.literal(OPPONENTS),
    level: z.literal(LEVELS),
    firstLevel: z.optional(z.literal(LEVELS)),
    friend: z.optional(shownText),
    terms: termsSchema,
  }),
};

/** Last time's choices for this game, with an opponent that is within reach now. */
export async function loadChoices(
  documents: DocumentStore,
  game: GameId,
  reach: readonly Opponent[],
): Promise<Choices> {
  const stored = await documents.get(CHOICES, `choices/${game}`);
  const choices = stored?.terms.game === game ? stored : defaultChoices(game);
  const opponents = opponentsFor(game, reach);
  return opponents.includes(choices.opponent) ? choices : against(choices, opponents[0] ?? 'computer');
}

export function saveChoices(documents: DocumentStore, choices: Choices): Promise<void> {
  const { terms } = choices;
  const options = manifestOf(terms).lasting?.(terms.options) ?? terms.options;
  return documents.update(CHOICES, `choices/${terms.game}`, () => ({
    ...choices,
    terms: { ...terms, options } as Terms,
  }));
}
