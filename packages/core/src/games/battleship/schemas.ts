import * as z from 'zod/mini';
import type { Schema, Seat } from '../../kernel/index.ts';
import { checked, pairOf, seatSchema, wholeNumber } from '../../kernel/index.ts';
import type { Fleet } from './fleet.ts';
import { fleetProblem } from './fleet.ts';
import { DIRECTIONS, SIZES } from './grid.ts';
import type { BattleshipOptions } from './options.ts';
import { isSolo, MOST_SHIPS, roster } from './options.ts';
import { optionsProblem } from './packing.ts';
import type { BattleshipMove, BattleshipView } from './view.ts';

export interface Setup {
  readonly options: BattleshipOptions;
  readonly first: Seat;
  /** What a player alone hunts. */
  readonly hidden?: Fleet;
}

/** On the largest board. The rules know the one in play. */
const cell = wholeNumber(0, SIZES.most ** 2 - 1);
const shipName = z.string().check(z.regex(/^[a-z][a-z\d ]{0,23}$/));
const placement = { name: shipName, at: cell, direction: z.literal(DIRECTIONS) };

export const options: Schema<BattleshipOptions> = checked(
  z.object({
    fleet: z.array(z.number()),
    shootAgain: z.boolean(),
    touching: z.boolean(),
    size: z.optional(z.number()),
    salvo: z.optional(z.boolean()),
    players: z.optional(z.literal([1, 2])),
  }),
  optionsProblem,
);

const fleet = z.array(z.object({ ...placement, length: wholeNumber(1, SIZES.most) }));

function setupProblem({ options: rules, hidden }: Setup): string | null {
  if (isSolo(rules) !== (hidden !== undefined)) return 'A fleet is dealt to a player alone, and to nobody else.';
  if (!hidden) return null;
  const kinds = hidden.map(({ name, length }) => ({ name, length }));
  return JSON.stringify(kinds) === JSON.stringify(roster(rules))
    ? fleetProblem(hidden, rules)
    : 'That is not the fleet of these rules.';
}

export const setup: Schema<Setup> = checked(
  z.object({ options, first: seatSchema, hidden: z.optional(fleet) }),
  setupProblem,
);

export const move: Schema<BattleshipMove> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('place'), ships: z.array(z.object(placement)).check(z.maxLength(MOST_SHIPS)) }),
  z.object({ type: z.literal('fire'), cell }),
  z.object({ type: z.literal('volley'), cells: z.array(cell).check(z.maxLength(MOST_SHIPS)) }),
]);

const fired = { by: seatSchema, cell, volley: z.optional(wholeNumber(1)) };

export const view: Schema<BattleshipView> = z.object({
  options,
  placed: pairOf(z.boolean()),
  first: z.nullable(seatSchema),
  fleets: pairOf(z.nullable(fleet)),
  shots: z.array(
    z.discriminatedUnion('result', [
      z.object({ ...fired, result: z.literal(['miss', 'hit', 'repeat']) }),
      z.object({ ...fired, result: z.literal('sunk'), ship: shipName }),
    ]),
  ),
});

export const gesture: Schema<never> = z.never();
