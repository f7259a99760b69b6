import { LEVEL_NAMES, LEVELS } from '@crosscade/ai/levels';
import type { HangmanOptions, HangmanView } from '@crosscade/core/games/hangman';
import { DEFAULT_OPTIONS, missesIn, THEME_LANGUAGES, THEMES } from '@crosscade/core/games/hangman';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { counted } from '../../counting.ts';
import type { Changes, Manifest } from '../manifest.ts';

const HOUSE = "The host's words";

function sourceOf({ theme, list }: HangmanOptions): string {
  if (theme === 'house') return HOUSE;
  return list?.title ?? THEMES.find(({ id }) => id === theme)?.title ?? 'Any theme';
}

const isAlone = ({ players }: HangmanOptions): boolean => players === 1;

const hasThemes = (language = 'en'): boolean => Object.hasOwn(THEME_LANGUAGES, language);

const nameOf = (language: string): string =>
  THEME_LANGUAGES[language] ?? new Intl.DisplayNames('en', { type: 'language' }).of(language) ?? language;

/** A list has its own language, and the computer only one. */
const takesLanguage = ({ list, theme, reverse }: HangmanOptions): boolean => !list && theme !== 'house' && !reverse;

/** Alone, those of the themes. A word that a player sets can be in any, which is named with the word. */
function languages(options: HangmanOptions): Changes<HangmanOptions> {
  const { language } = options;
  const named = (tags: readonly string[]): Changes<HangmanOptions> =>
    Object.fromEntries(tags.map((tag) => [nameOf(tag), { language: tag }]));
  const tags = Object.keys(THEME_LANGUAGES);
  if (!isAlone(options)) return { Automatic: { language: undefined }, ...named([...tags, language ?? 'en']) };
  return { ...named(tags), English: language !== 'en' && hasThemes(language) ? { language: undefined } : {} };
}

function describe(options: HangmanOptions, view?: HangmanView): string[] {
  // Once the host has withdrawn their list, the lounge deals from the arcade's own themes.
  const instead = options.theme === 'house' && THEMES.find(({ title }) => title === view?.theme);
  if (instead) return [instead.title, ...describe(options).slice(1)];
  const { language } = options;
  const spoken =
    language && takesLanguage(options) && (!isAlone(options) || hasThemes(language)) ? [nameOf(language)] : [];
  if (isAlone(options)) return [sourceOf(options), ...spoken, LEVEL_NAMES[options.level]];
  if (options.reverse) return ['Reverse'];
  return [options.theme === 'house' ? HOUSE : 'One sets, one guesses', ...spoken];
}

/** A list of one's own is a choice only while it is the chosen one: the front ends have their ways to bring one. */
const themes = ({ list }: HangmanOptions): Changes<HangmanOptions> => ({
  ...(list && { 'My list': {} }),
  ...Object.fromEntries(
    [{ id: 'any', title: 'Any' }, ...THEMES].map(({ id, title }) => [title, { theme: id, list: null }]),
  ),
});

/** By its id or its title, in any case. */
function readTheme(name: string): Result<Partial<HangmanOptions>> {
  const wanted = name.trim().toLowerCase();
  const theme =
    wanted === 'any' ? wanted : THEMES.find(({ id, title }) => [id, title.toLowerCase()].includes(wanted))?.id;
  return theme
    ? ok({ theme, list: null })
    : refuse(`There is no theme "${name}": choose from ${THEMES.map(({ id }) => id).join(', ')}.`);
}

function flagConflict(given: readonly string[]): string | null {
  const [source, another] = ['--theme', '--words'].filter((flag) => given.includes(flag));
  const ofFile = ['--encoding', '--columns', '--header', '--no-header'].find((flag) => given.includes(flag));
  if (ofFile && !given.includes('--words')) return `${ofFile} is about a word list: add --words FILE.`;
  if (given.includes('--reverse') && given.includes('--language'))
    return 'The computer knows only English: leave out --language or --reverse.';
  const setter = ['--reverse', '--two-players', '--lounge'].find((flag) => given.includes(flag));
  if (another) return '--theme and --words both choose the words: keep one of them.';
  return source && setter ? `With ${setter} a player sets the word: leave out ${source}.` : null;
}

export const hangman: Manifest<'hangman'> = {
  title: 'Hangman',
  blurb: 'Find the word, a letter at a time',
  accent: { dark: '#87ff5f', light: '#005f00' },
  presenter: () => import('./presenter.ts'),
  modes: {
    alone: {},
    computer: {
      label: 'The computer guesses',
      flag: { name: 'reverse', help: 'you set the word, and the computer, which knows only English, guesses' },
    },
    device: {},
    lounge: { label: 'In the lounge' },
  },
  seating(terms, opponent) {
    const reverse = opponent === 'computer';
    const first = reverse ? 1 : terms.options.reverse ? 'toss' : terms.first;
    // A list of one's own would tell a rival what may come, and two people set their own words.
    const astray = terms.options.list ? opponent !== 'alone' : terms.options.theme === 'house' && opponent !== 'lounge';
    const dealt = { ...(astray && { theme: 'any', list: null }), ...(reverse && { language: undefined }) };
    return { ...terms, first, options: { ...terms.options, ...dealt, players: opponent === 'alone' ? 1 : 2, reverse } };
  },
  soloLevel: {
    of: (options) => (isAlone(options) ? options.level : null),
    set: (options, level) => ({ ...options, level }),
  },
  defaults: DEFAULT_OPTIONS,
  options: [
    {
      label: 'Theme',
      choices: themes,
      when: isAlone,
      flags: [
        {
          name: 'theme',
          value: 'name',
          help: 'where the words come from, such as animals (default: any)',
          sets: readTheme,
          bare: true,
        },
        { name: 'words', value: 'file', help: 'your own words: a list, a CSV or a workbook, with clues or none' },
        { name: 'encoding', value: 'label', help: 'of that file, if it is not UTF-8, such as windows-1252' },
        { name: 'columns', value: 'list', help: 'its columns of words and clues, such as 2,1; or all' },
        { name: 'header', help: 'its first row names the columns' },
        { name: 'no-header', help: 'its first row is words' },
      ],
    },
    {
      label: 'Level',
      choices: Object.fromEntries(LEVELS.map((level) => [LEVEL_NAMES[level], { level }])),
      when: isAlone,
    },
    {
      label: 'Words',
      choices: ({ theme }) => ({
        'We set them': theme === 'house' ? { theme: 'any' } : {},
        [HOUSE]: { theme: 'house' },
      }),
      when: (options, house) => !isAlone(options) && Boolean(house?.list),
    },
    {
      label: 'Language',
      choices: languages,
      when: takesLanguage,
      flags: [
        {
          name: 'language',
          value: 'tag',
          help: 'of the words, such as es; the themes come in en, es, fr and de',
          sets: (language) => ok({ language }),
        },
      ],
    },
  ],
  describe,
  flagConflict,
  startIsFixed: ({ players, reverse }) => players === 1 || reverse,
  lasting: (options) =>
    options.list || options.theme === 'house' ? { ...options, theme: 'any', list: null } : options,
  // A replay says where its word came from, and gives away no other word of the list.
  replayed: ({ list, ...options }, { dealt }) => ({
    ...options,
    list: list && dealt ? { ...list, words: [{ text: dealt.text, clue: dealt.clue }] } : list,
  }),
  classRound: {
    item: 'word',
    items: 'words',
    lengths: [5, 10, 15, 20],
    mistake: ['wrong guess', 'wrong guesses'],
    toPractise: 'Words to practise',
    progress: ({ lives }) => counted(lives ?? 0, 'life', 'lives'),
  },
  daily: {
    item: 'word',
    load: () => import('./daily.ts'),
    score: missesIn,
    inWords: (misses) => (misses === 0 ? 'No misses' : counted(misses, 'miss', 'misses')),
  },
  lists: { item: 'word', items: 'words', load: () => import('./choosing.ts') },
  houseWords: { players: 1, theme: 'house' },
  pages: [{ id: 'words', label: 'My words', from: ['setup'], localOnly: true }],
  settings: [
    {
      label: 'Drawing',
      about: "What hangman's wrong guesses do. Balloons only pop.",
      choices: { Gallows: { drawing: 'gallows' }, Balloons: { drawing: 'balloons' } },
    },
  ],
};
