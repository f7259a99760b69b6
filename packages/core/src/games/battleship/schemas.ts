import * as z from 'zod/mini';
import type { Schema, Seat } from '../../kernel/index.ts';
import { checked, pairOf, seatSchema, wholeNumber } from '../../kernel/index.ts';
import { DIRECTIONS, SIZE } from './grid.ts';
import type { BattleshipOptions } from './options.ts';
import { MOST_SHIPS } from './options.ts';
import { optionsProblem } from './packing.ts';
import type { BattleshipMove, BattleshipView } from './view.ts';

export interface Setup {
  readonly options: BattleshipOptions;
  readonly first: Seat;
}

const cell = wholeNumber(0, SIZE * SIZE - 1);
const shipName = z.string().check(z.regex(/^[a-z][a-z\d ]{0,23}$/));
const placement = { name: shipName, at: cell, direction: z.literal(DIRECTIONS) };

export const options: Schema<BattleshipOptions> = checked(
  z.object({ fleet: z.array(z.number()), shootAgain: z.boolean(), touching: z.boolean() }),
  optionsProblem,
);

export const setup: Schema<Setup> = z.object({ options, first: seatSchema });

export const move: Schema<BattleshipMove> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('place'), ships: z.array(z.object(placement)).check(z.maxLength(MOST_SHIPS)) }),
  z.object({ type: z.literal('fire'), cell }),
]);

export const view: Schema<BattleshipView> = z.object({
  options,
  placed: pairOf(z.boolean()),
  first: z.nullable(seatSchema),
  fleets: pairOf(z.nullable(z.array(z.object({ ...placement, length: wholeNumber(1, SIZE) })))),
  shots: z.array(
    z.discriminatedUnion('result', [
      z.object({ by: seatSchema, cell, result: z.literal(['miss', 'hit', 'repeat']) }),
      z.object({ by: seatSchema, cell, result: z.literal('sunk'), ship: shipName }),
    ]),
  ),
});

export const gesture: Schema<never> = z.never();
