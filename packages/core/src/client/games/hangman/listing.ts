import { THEMES } from '../../../games/hangman/themes.ts';
import type { HangmanOptions } from '../../../games/hangman/view.ts';
import { LEVEL_NAMES, LEVELS } from '../../levels.ts';
import type { Field, Listing } from '../../menu/listing.ts';
import { fieldOf } from '../../menu/listing.ts';

const HOUSE = "The host's words";

function sourceOf({ theme, list }: HangmanOptions): string {
  if (theme === 'house') return HOUSE;
  return list?.title ?? THEMES.find(({ id }) => id === theme)?.title ?? 'Any theme';
}

function describe(options: HangmanOptions): string[] {
  if (options.players === 1) return [sourceOf(options), LEVEL_NAMES[options.level]];
  if (options.reverse) return ['Reverse'];
  return [options.theme === 'house' ? HOUSE : 'One sets, one guesses'];
}

/** A list of one's own is a choice only while it is the chosen one: the front ends have their ways to bring one. */
function themeField(options: HangmanOptions): Field<HangmanOptions> {
  const themes = [{ id: 'any', title: 'Any' }, ...THEMES].map(
    ({ id, title }) => [title, { theme: id, list: null }] as const,
  );
  const own = options.list ? [['My list', {}] as const] : [];
  return fieldOf('Theme', options, Object.fromEntries<Partial<HangmanOptions>>([...own, ...themes]));
}

export const listing: Listing<'hangman'> = {
  title: 'Hangman',
  blurb: 'Find the word, a letter at a time',
  accent: { dark: '#87ff5f', light: '#005f00' },
  opponents: ['alone', 'computer', 'device', 'lounge'],
  opponentNames: { computer: 'The computer guesses', lounge: 'In the lounge' },
  defaults: { players: 1, reverse: false, theme: 'any', level: 'medium', list: null },
  describe,
  fields(options, house) {
    const levels = Object.fromEntries(LEVELS.map((level) => [LEVEL_NAMES[level], { level }]));
    if (options.players === 1) return [themeField(options), fieldOf('Level', options, levels)];
    const typed = options.theme === 'house' ? { theme: 'any' } : {};
    return house?.list ? [fieldOf('Words', options, { 'We set them': typed, [HOUSE]: { theme: 'house' } })] : [];
  },
  seating(terms, opponent) {
    const reverse = opponent === 'computer';
    const first = reverse ? 1 : terms.options.reverse ? 'toss' : terms.first;
    // A list of one's own would tell a rival what may come, and two people set their own words.
    const astray = terms.options.list ? opponent !== 'alone' : terms.options.theme === 'house' && opponent !== 'lounge';
    const dealt = astray ? { theme: 'any', list: null } : {};
    return { ...terms, first, options: { ...terms.options, ...dealt, players: opponent === 'alone' ? 1 : 2, reverse } };
  },
  startIsFixed: ({ players, reverse }) => players === 1 || reverse,
  levelOf: ({ players, level }) => (players === 1 ? level : null),
  lasting: (options) =>
    options.list || options.theme === 'house' ? { ...options, theme: 'any', list: null } : options,
  // A replay says where its word came from, and gives away no other word of the list.
  replayed: ({ list, ...options }, { dealt }) => ({
    ...options,
    list: list && dealt ? { title: list.title, words: [{ text: dealt.text, clue: dealt.clue }] } : list,
  }),
};
