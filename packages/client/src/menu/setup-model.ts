// Setting up a match: by a form, by flags or an address, and by plain mode's words. All follow from the game's manifest.
import { noSuchLevel, parseLevel } from '@crosscade/ai/levels';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { ok, parse, refuse } from '@crosscade/core/kernel';
import { termsSchema } from '@crosscade/core/match';
import type { HouseRules } from '@crosscade/core/protocol';
import type { Flag } from '../games/manifest.ts';
import type { Opponent } from '../opponents.ts';
import type { PageAction } from './catalog.ts';
import { catalog, describeTerms, pagesFrom } from './catalog.ts';
import type { Choices, FormField } from './choices.ts';
import {
  against,
  atLevel,
  fieldsFor,
  levelledOpponent,
  manifestOf,
  opponentsIn,
  withFriend,
  withOptions,
} from './choices.ts';
import type { Field } from './field.ts';

/** Where a match is being set up. */
export interface SetupPlace {
  /** The opponents within reach. */
  readonly reach: readonly Opponent[];
  readonly house?: HouseRules;
  /** Who sets it up. */
  readonly player?: string;
}

export type SetupAction = PageAction | { readonly kind: 'tutorial'; readonly label: string };

export interface SetupModel {
  readonly title: string;
  readonly blurb: string;
  /** The rules as they stand, in short phrases. */
  readonly summary: readonly string[];
  readonly fields: readonly FormField<Choices>[];
  /** What can be done here besides starting. */
  readonly actions: readonly SetupAction[];
}

export function setupOf(choices: Choices, { reach, house }: SetupPlace): SetupModel {
  const { game } = choices.terms;
  const { title, blurb } = catalog[game];
  const pages = pagesFrom('setup', [game]).filter(({ localOnly }) => !localOnly || reach.includes('computer'));
  return {
    title,
    blurb,
    summary: describeTerms(game, choices.terms),
    fields: fieldsFor(choices, reach, house),
    actions: [...pages, { kind: 'tutorial', label: 'Tutorial' }],
  };
}

/** Flags by their names without dashes, or an address's parameters, in the order given. A switch has no text. */
export type GivenFlags = readonly (readonly [name: string, text: string])[];

export const valuesOf = (given: GivenFlags, flag: string): string[] =>
  given.flatMap(([name, text]) => (name === flag ? text : []));

/** The opponent that this word picks, such as "reverse". */
export const modeCalled = (game: GameId, word: string): Opponent | undefined =>
  opponentsIn(game).find((opponent) => catalog[game].modes[opponent]?.flag?.name === word);

function withFlag(choices: Choices, { sets = {} }: Flag<Choices['terms']['options']>, text: string): Result<Choices> {
  const changes = typeof sets === 'function' ? sets(text, choices.terms.options) : ok(sets);
  return changes.ok ? ok(withOptions(choices, changes.value)) : changes;
}

/** Options are set in the manifest's order, so that one that names a set of rules yields to those that follow it. */
export function withFlags(last: Choices, given: GivenFlags): Result<Choices> {
  const opponent = given.map(([name]) => modeCalled(last.terms.game, name)).findLast(Boolean);
  let choices = opponent ? against(last, opponent) : last;
  for (const { flags = [] } of manifestOf(last.terms).options) {
    for (const [name, text] of given) {
      const flag = flags.find((known) => known.name === name);
      const next = flag ? withFlag(choices, flag, text) : ok(choices);
      if (!next.ok) return next;
      choices = next.value;
    }
  }
  const terms = parse(termsSchema, choices.terms, 'choice of rules');
  return terms.ok ? ok({ ...choices, terms: terms.value }) : terms;
}

const squeezed = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

/** `text` has choices of a form with commas between, each after its field's label where it would not be clear alone. */
export function withTyped<T>(
  last: T,
  text: string,
  fieldsOf: (value: T) => readonly Field<T>[],
  remedy: string,
): Result<T> {
  let value = last;
  for (const typed of text.split(',').filter((part) => part.trim() !== '')) {
    const [next] = fieldsOf(value).flatMap((field) =>
      field.options.filter(({ label }) => [label, field.label + label].map(squeezed).includes(squeezed(typed))),
    );
    const picked = next ? ok(next.result) : fieldsOf(value).flatMap((field) => field.typed?.read(typed) ?? [])[0];
    if (!picked) return refuse(`There is no choice "${typed.trim()}": type ${remedy} for those that there are.`);
    if (!picked.ok) return picked;
    value = picked.value;
  }
  return ok(value);
}

const NAMING = /(?:^|,)\s*with\b([^,]*)/i;

/** A friend at this device is named by "with NAME" among the choices. */
function withTypedChoices(last: Choices, text: string, place: SetupPlace): Result<Choices> {
  const [naming = '', friend] = (last.opponent === 'device' && NAMING.exec(text)) || [];
  const named = friend === undefined ? ok(last) : withFriend(last, friend, place.player ?? '');
  const fieldsOf = (choices: Choices): SetupModel['fields'] => setupOf(choices, place).fields;
  return named.ok ? withTyped(named.value, text.replace(naming, ''), fieldsOf, `options ${last.terms.game}`) : named;
}

export const fieldLines = <T>(fields: readonly Field<T>[]): string[] =>
  fields.map(
    ({ label: name, options, typed }) =>
      `${name}: ${options.map(({ label }) => label).join(', ')}.${typed ? ` Or any number, as in ${typed.example}.` : ''}`,
  );

/** All that can be typed as a choice, a line for each field. */
export const choiceLines = (choices: Choices, place: SetupPlace): string[] =>
  fieldLines(setupOf(choices, place).fields);

const MODE_WORDS: Readonly<Partial<Record<Opponent, string>>> = { device: 'friend', watch: 'watch' };

/** A level, or two to watch, and the value of a bare flag such as a theme, in any order. */
function withLevels(choices: Choices, words: readonly string[]): Result<Choices> {
  const [first, second = choices.level] = words.map(parseLevel).flatMap((level) => (level.ok ? level.value : []));
  const rest = words.filter((word) => !parseLevel(word).ok).join(' ');
  let levelled = choices;
  if (first)
    levelled =
      choices.opponent === 'watch' ? { ...choices, firstLevel: first, level: second } : atLevel(choices, first);
  if (rest === '') return ok(levelled);
  const flag = manifestOf(choices.terms)
    .options.flatMap((option) => ((option.when?.(choices.terms.options) ?? true) ? (option.flags ?? []) : []))
    .find(({ bare }) => bare);
  return flag ? withFlag(levelled, flag, rest) : refuse(noSuchLevel(rest));
}

/** What follows a game's name in plain mode: a mode, levels, and then choices after commas, as in "hard, best of 3". */
export function withWords(last: Choices, text: string, place: SetupPlace): Result<Choices> {
  const { game } = last.terms;
  const [head = '', ...tail] = text.split(',');
  const words = head.split(/\s+/).filter((word) => word !== '');
  const word = words[0]?.toLowerCase() ?? '';
  const named = modeCalled(game, word) ?? opponentsIn(game).find((opponent) => MODE_WORDS[opponent] === word);
  const choices = withLevels(against(last, named ?? levelledOpponent(game)), words.slice(named ? 1 : 0));
  return choices.ok ? withTypedChoices(choices.value, tail.join(','), place) : choices;
}
