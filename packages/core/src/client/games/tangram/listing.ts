import type { Figure } from '../../../games/tangram/figures/figure.ts';
import { shapeKey } from '../../../games/tangram/figures/figure.ts';
import { ABSTRACT } from '../../../games/tangram/figures/generator.ts';
import type { Pool, TangramOptions } from '../../../games/tangram/options.ts';
import type { Racer } from '../../../games/tangram/view.ts';
import type { Millis } from '../../../kernel/index.ts';
import { digest } from '../../../kernel/index.ts';
import type { Listing } from '../../menu/listing.ts';
import { fieldOf } from '../../menu/listing.ts';

export const POOL_NAMES: Readonly<Record<Pool, string>> = {
  gallery: 'Any',
  animals: 'Animals',
  people: 'People',
  things: 'Things',
  letters: 'Letters',
  geometric: 'Geometric',
  abstract: 'Abstract',
};

export const FIVE = 5;

/** What a history knows a figure by. */
export const shapeOf = (figure: Figure): string => digest(shapeKey(figure));

export const splitsOf = ({ solved }: Pick<Racer, 'solved'>): { readonly name: string; readonly time: Millis }[] =>
  solved.map(({ name, at }, index) => ({ name, time: at - (solved[index - 1]?.at ?? 0) }));

const modeName = ({ count }: TangramOptions): string =>
  count === 1 ? 'Single puzzle' : `Fastest ${count === FIVE ? 'Five' : count}`;

function conditions({ players, chosen, pool, weapons, rival }: TangramOptions): string[] {
  const [only] = chosen.length === 1 ? chosen : [];
  return [
    ...(chosen.length > 0
      ? [only ? only.name : `${chosen.length} chosen figures`]
      : pool === 'gallery'
        ? []
        : [POOL_NAMES[pool]]),
    ...(players === 2 ? [weapons ? 'Weapons' : 'No weapons'] : []),
    ...(players === 2 && rival === 'progress' ? ['Boards hidden'] : []),
  ];
}

const describe = (options: TangramOptions): string[] => [modeName(options), ...conditions(options)];

/** A race's mode already says how long it is, and a series of puzzles is no single one. */
export function describeRace(options: TangramOptions, round: string | null): string[] {
  if (round === null) return describe(options);
  return [...(options.count === 1 ? conditions(options) : describe(options)), round];
}

export const listing: Listing<'tangram'> = {
  title: 'Tangram',
  blurb: 'Seven pieces, one silhouette, and a race',
  accent: { dark: '#ffaf00', light: '#875f00' },
  opponents: ['alone', 'computer', 'lounge'],
  defaults: { players: 1, count: 1, chosen: [], pool: 'gallery', weapons: true, rival: 'board' },
  describe,
  fields: (options) => [
    fieldOf(
      'Figures',
      options,
      Object.fromEntries(Object.entries(POOL_NAMES).map(([pool, name]) => [name, { pool: pool as Pool }])),
    ),
    ...(options.players === 1
      ? []
      : [
          fieldOf('Weapons', options, { On: { weapons: true }, Off: { weapons: false } }),
          fieldOf('Rival', options, { 'Live board': { rival: 'board' }, 'Progress only': { rival: 'progress' } }),
        ]),
  ],
  modes(terms) {
    const mode = (count: number, rounds: number): Partial<typeof terms> => ({
      options: { ...terms.options, count },
      rounds,
      bestOf: rounds > 1,
    });
    const series: Record<string, Partial<typeof terms>> = terms.options.players === 2
      ? { 'Best of Five': mode(1, FIVE) }
      : {};
    return fieldOf('Mode', terms, { 'Single puzzle': mode(1, 1), 'Fastest Five': mode(FIVE, 1), ...series });
  },
  seating(terms, opponent) {
    const players = opponent === 'alone' ? 1 : 2;
    const options = { ...terms.options, players } as const;
    return players === 1 && terms.bestOf ? { ...terms, options, rounds: 1, bestOf: false } : { ...terms, options };
  },
  marks({ racers, count }, seat, setup) {
    const racer = racers[seat] ?? { solved: [] };
    const solved = splitsOf(racer).map((split, index) => {
      const figure = setup?.figures[index];
      return { ...split, shape: figure && figure.name !== ABSTRACT ? shapeOf(figure) : null };
    });
    return { solved, fastestFive: count === FIVE ? racer.solved[FIVE - 1]?.at : undefined };
  },
  // Any other count is that of the figures picked, and the form has no mode for it.
  lasting: (options) => ({ ...options, chosen: [], count: options.count === FIVE ? FIVE : 1 }),
  replayed: (options) => ({ ...options, chosen: [] }),
};
