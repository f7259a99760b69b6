import type { Pool, TangramOptions } from '@crosscade/core/games/tangram';
import { DEFAULT_OPTIONS } from '@crosscade/core/games/tangram';
import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import { fieldOf } from '../../menu/field.ts';
import { parseWholeNumber } from '../../parsing.ts';
import { stopwatch } from '../../stopwatch.ts';
import type { Manifest } from '../manifest.ts';
import { FIVE, history } from './history.ts';

export const POOL_NAMES: Readonly<Record<Pool, string>> = {
  gallery: 'Any',
  animals: 'Animals',
  people: 'People',
  things: 'Things',
  letters: 'Letters',
  geometric: 'Geometric',
  abstract: 'Abstract',
};

export const OUTLINE_CHOICES = { 'On the board': { outline: true }, 'Beside it': { outline: false } };

const modeName = ({ count }: TangramOptions): string =>
  count === 1 ? 'Single puzzle' : `Fastest ${count === FIVE ? 'Five' : count}`;

function conditions({ players, count, chosen, pool, outline, weapons, rival }: TangramOptions): string[] {
  const [only] = chosen.length === 1 ? chosen : [];
  return [
    ...(chosen.length > 0
      ? [only ? `${only.name}${count > 1 ? ' first' : ''}` : `${chosen.length} chosen figures`]
      : pool === 'gallery'
        ? []
        : [POOL_NAMES[pool]]),
    ...(outline ? [] : ['No outline']),
    ...(players === 2 ? [weapons ? 'Weapons' : 'No weapons'] : []),
    ...(players === 2 && rival === 'progress' ? ['Boards hidden'] : []),
  ];
}

const describe = (options: TangramOptions): string[] => [modeName(options), ...conditions(options)];

function readCount(text: string): Result<Partial<TangramOptions>> {
  const count = parseWholeNumber('--fastest', text);
  return count.ok ? ok({ count: count.value }) : count;
}

const isRace = ({ players }: TangramOptions): boolean => players === 2;

export const tangram: Manifest<'tangram'> = {
  title: 'Tangram',
  blurb: 'Seven pieces, one silhouette, and a race',
  accent: { dark: '#ffaf00', light: '#875f00' },
  presenter: () => import('./presenter.ts'),
  modes: { alone: {}, computer: {}, lounge: {} },
  seating(terms, opponent) {
    const players = opponent === 'alone' ? 1 : 2;
    const options = { ...terms.options, players } as const;
    return players === 1 && terms.bestOf ? { ...terms, options, rounds: 1, bestOf: false } : { ...terms, options };
  },
  race: {
    lengths(terms) {
      const mode = (count: number, rounds: number): Partial<typeof terms> => ({
        options: { ...terms.options, count },
        rounds,
        bestOf: rounds > 1,
      });
      const series = isRace(terms.options) && { 'Best of Five': mode(1, FIVE) };
      // Several figures that were picked for one round make a mode too, which the form must not hide.
      const own = terms.rounds === 1 && { [modeName(terms.options)]: mode(terms.options.count, 1) };
      return fieldOf('Mode', terms, { 'Single puzzle': mode(1, 1), 'Fastest Five': mode(FIVE, 1), ...series, ...own });
    },
    // A series of puzzles is no single one.
    describe: (options, round) =>
      round === null ? describe(options) : [...(options.count === 1 ? conditions(options) : describe(options)), round],
  },
  defaults: DEFAULT_OPTIONS,
  options: [
    {
      label: 'Figures',
      choices: Object.fromEntries(Object.entries(POOL_NAMES).map(([pool, name]) => [name, { pool: pool as Pool }])),
      flags: [
        { name: 'figure', value: 'name', help: 'the figure to make, or its link; repeat for several' },
        { name: 'figures', value: 'file', help: 'your own figures, in our notation or from gTans' },
        { name: 'fastest', value: 'n', help: 'a round of this many figures, from 1 to 20', sets: readCount },
      ],
    },
    {
      label: 'Outline',
      choices: OUTLINE_CHOICES,
      flags: [
        { name: 'outline', help: 'the silhouette lies on the board (the default)', sets: { outline: true } },
        { name: 'no-outline', help: 'it stands beside an empty board, as on a table', sets: { outline: false } },
      ],
    },
    {
      label: 'Weapons',
      choices: { On: { weapons: true }, Off: { weapons: false } },
      when: isRace,
      flags: [
        { name: 'weapons', help: 'Wind, Bang Table and Blackout in a race (the default)', sets: { weapons: true } },
        { name: 'no-weapons', help: 'a race without them', sets: { weapons: false } },
      ],
    },
    {
      label: 'Rival',
      choices: { 'Live board': { rival: 'board' }, 'Progress only': { rival: 'progress' } },
      when: isRace,
    },
  ],
  describe,
  // Any other count is that of the figures picked, and the form has no mode for it.
  lasting: (options) => ({ ...options, chosen: [], count: options.count === FIVE ? FIVE : 1 }),
  replayed: (options) => ({ ...options, chosen: [] }),
  daily: {
    item: 'figure',
    load: () => import('./daily.ts'),
    score: ({ racers }) => racers[0]?.solved[0]?.at ?? 0,
    inWords: (time) => stopwatch(time, { tenths: true }),
  },
  classRound: {
    item: 'figure',
    items: 'figures',
    lengths: [1, 3, 5, 10],
    toPractise: 'Figures to try again',
    progress: ({ done, total }) => `${done}/${total} pieces`,
    picked: (terms) =>
      terms.options.chosen.length > 0
        ? { ...terms, rounds: terms.options.chosen.length, options: { ...terms.options, count: 1 } }
        : null,
  },
  history,
  pages: [
    { id: 'gallery', label: 'Gallery', from: ['setup'] },
    { id: 'editor', label: 'Editor', from: ['setup'] },
    { id: 'scores', label: 'High scores', from: ['setup', 'stats'] },
  ],
};
