import * as z from 'zod/mini';
import type { Schema } from '../../kernel/index.ts';
import { checked, wholeNumber } from '../../kernel/index.ts';
import { printable } from '../../kernel/text.ts';
import type { Setup } from './deal.ts';
import type { Figure } from './figures/figure.ts';
import { FIGURE_NAME_CHARACTERS, outlineProblem } from './figures/figure.ts';
import { CATEGORIES } from './figures/gallery.ts';
import { PIECES } from './geometry/pieces.ts';
import type { TangramOptions } from './options.ts';
import { MOST_IN_A_ROUND, WEAPON_TIMES, WEAPONS } from './options.ts';
import type { TangramGesture, TangramMove, TangramView } from './view.ts';
import { THROW } from './weapons.ts';

/** Far more than any table needs, and small enough for comparisons in floating point to stay exact. */
const integer = wholeNumber(-999, 999);
const point = z.tuple([integer, integer, integer, integer]);
const count = wholeNumber(0);
const coordinate = z.number().check(z.gte(-50), z.lte(50));
const piece = wholeNumber(0, PIECES.length - 1);
const facing = { piece, turn: wholeNumber(0, 7), flip: z.boolean() };
const weapon = z.literal(WEAPONS);
const players = z.literal([1, 2]);
const rival = z.literal(['board', 'progress']);

const name = checked(z.string(), (text) =>
  text !== '' && [...text].length <= FIGURE_NAME_CHARACTERS && printable(text) === text
    ? null
    : `A figure's name has 1 to ${FIGURE_NAME_CHARACTERS} characters, and no control characters.`,
);

const figure: Schema<Figure> = checked(
  z.object({ name, outline: z.array(z.array(point).check(z.minLength(3))).check(z.minLength(1)) }),
  ({ name, outline }) => {
    const problem = outlineProblem(outline);
    return problem && `"${name}" is no figure: ${problem}.`;
  },
);

const figures = z.array(figure).check(z.maxLength(MOST_IN_A_ROUND));

export const options: Schema<TangramOptions> = z.object({
  players: z._default(players, 2),
  count: z._default(
    checked(z.number(), (value) =>
      Number.isInteger(value) && value >= 1 && value <= MOST_IN_A_ROUND
        ? null
        : `A round has from 1 to ${MOST_IN_A_ROUND} figures.`,
    ),
    1,
  ),
  chosen: z._default(figures, []),
  pool: z._default(z.literal(['gallery', ...CATEGORIES, 'abstract']), 'gallery'),
  outline: z._default(z.boolean(), true),
  weapons: z._default(z.boolean(), true),
  rival: z._default(rival, 'board'),
});

const hundredths = wholeNumber(-THROW.longest, THROW.longest);
const throws = z.array(z.object({ x: hundredths, y: hundredths })).check(z.length(PIECES.length));
const gusts = z.object({
  windFor: wholeNumber(WEAPON_TIMES.shortestWind, WEAPON_TIMES.longestWind),
  wind: throws,
  bang: throws,
});

export const setup: Schema<Setup> = checked(
  z.object({
    players,
    rival,
    figures: figures.check(z.minLength(1)),
    gusts: z.array(gusts),
    bare: z.optional(z.literal(true)),
  }),
  (dealt) =>
    dealt.gusts.length === 0 || (dealt.gusts.length === 2 && dealt.players === 2)
      ? null
      : 'Weapons are for two players.',
);

export const move: Schema<TangramMove> = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('drop'),
    figure: count,
    pieces: z.array(z.object({ ...facing, at: point })).check(z.minLength(1), z.maxLength(PIECES.length)),
  }),
  z.object({ type: z.literal('lift'), figure: count, piece }),
  z.object({ type: z.literal('fire'), weapon }),
]);

const spot = { x: coordinate, y: coordinate };

export const gesture: Schema<TangramGesture> = z.object({
  changes: count,
  held: z.nullable(z.object({ ...facing, ...spot })),
});

const drift = z.object({ from: z.object(spot), since: count, until: count });

export const view: Schema<TangramView> = z.object({
  count,
  outline: z._default(z.boolean(), true),
  weapons: z.boolean(),
  rival,
  armed: z.boolean(),
  racers: z.array(
    z.object({
      solved: z.array(z.object({ name, at: count })),
      figure: z.nullable(figure),
      board: z.nullable(z.array(z.object({ ...facing, at: point, drift: z.optional(drift) }))),
      settled: count,
      changes: count,
      fired: z.array(z.object({ weapon, at: count })),
      attack: z.nullable(z.object({ weapon, strikesAt: count, endsAt: z.nullable(count) })),
    }),
  ),
});
