import * as z from 'zod/mini';
import type { GameId } from '../../games/registry.ts';
import type { Terms } from '../../match/index.ts';
import { termsSchema } from '../../match/terms.ts';
import type { Level } from '../levels.ts';
import { LEVEL_NAMES, LEVELS } from '../levels.ts';
import type { Kind, Shelf } from '../storage/shelf.ts';
import type { Player } from '../table.ts';
import { catalog, seriesName } from './catalog.ts';
import type { Field, Listing } from './listing.ts';
import { fieldOf } from './listing.ts';

export type Opponent = 'computer' | 'device' | 'lounge';

/** What a player picks before a match. */
export interface Choices {
  readonly opponent: Opponent;
  readonly level: Level;
  readonly terms: Terms;
}

export const defaultChoices = (game: GameId): Choices => ({
  opponent: 'computer',
  level: 'medium',
  terms: termsSchema.parse({ game, options: catalog[game].defaults }),
});

const OPPONENT_NAMES: Readonly<Record<Opponent, string>> = {
  computer: 'The computer',
  device: 'A friend here',
  lounge: 'Someone in the lounge',
};

const SERIES = [
  { rounds: 1, bestOf: false },
  { rounds: 3, bestOf: true },
  { rounds: 5, bestOf: true },
  { rounds: 10, bestOf: false },
];

const mapField = <A, B>({ label, options }: Field<A>, wrap: (result: A) => B): Field<B> => ({
  label,
  options: options.map((option) => ({ ...option, result: wrap(option.result) })),
});

/** The form before a match. `opponents` are those within reach; with only one, it is not asked for. */
export function fieldsFor(choices: Choices, opponents: readonly Opponent[]): Field<Choices>[] {
  const { terms } = choices;
  const listing: Listing<GameId> = catalog[terms.game];
  const withTerms = (changed: Terms): Choices => ({ ...choices, terms: changed });
  const named = <T>(
    items: readonly T[],
    entry: (item: T) => [string, Partial<Choices>],
  ): Record<string, Partial<Choices>> => Object.fromEntries(items.map(entry));
  const fields = [
    fieldOf(
      'Opponent',
      choices,
      named(opponents, (opponent) => [OPPONENT_NAMES[opponent], { opponent }]),
    ),
    fieldOf(
      'Level',
      choices,
      named(choices.opponent === 'computer' ? LEVELS : [], (level) => [LEVEL_NAMES[level], { level }]),
    ),
    // A listing gives back options of its own game.
    ...listing
      .fields(terms.options)
      .map((field) => mapField(field, (options) => withTerms({ ...terms, options } as Terms))),
    fieldOf(
      'Series',
      choices,
      named(SERIES, (series) => [seriesName(series), withTerms({ ...terms, ...series })]),
    ),
    mapField(
      fieldOf('Who starts', terms, { 'Coin toss': { first: 'toss' }, Me: { first: 0 }, Them: { first: 1 } }),
      withTerms,
    ),
  ];
  return fields.filter(({ options }) => options.length > 1);
}

/** The seats of a match on this device. The player who set it up has seat 0. */
export function localPlayers({ opponent, level }: Pick<Choices, 'opponent' | 'level'>, name: string): Player[] {
  if (opponent === 'computer') return [{ name }, { name: 'Computer', level }];
  return [{ name }, { name: name === 'Player 2' ? 'Player 1' : 'Player 2' }];
}

const CHOICES: Kind<Choices> = {
  what: 'game choices',
  format: 1,
  schema: z.object({
    opponent: z.literal(['computer', 'device', 'lounge']),
    level: z.literal(LEVELS),
    terms: termsSchema,
  }),
};

/** Last time's choices for this game, with an opponent that is within reach now. */
export async function loadChoices(shelf: Shelf, game: GameId, opponents: readonly Opponent[]): Promise<Choices> {
  const stored = await shelf.get(CHOICES, `choices/${game}`);
  const choices = stored?.terms.game === game ? stored : defaultChoices(game);
  return opponents.includes(choices.opponent) ? choices : { ...choices, opponent: opponents[0] ?? 'computer' };
}

export const saveChoices = (shelf: Shelf, choices: Choices): Promise<void> =>
  shelf.update(CHOICES, `choices/${choices.terms.game}`, () => choices);
