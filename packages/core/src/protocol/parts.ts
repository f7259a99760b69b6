import * as z from 'zod/mini';
import type { Schema, Shape } from '../kernel/index.ts';
import { pairOf, seatSchema, wholeNumber } from '../kernel/index.ts';
import { printable } from '../kernel/text.ts';
import { COMMANDS } from '../match/commands.ts';
import type { MatchView } from '../match/match-view.ts';
import type { Terms } from '../match/terms.ts';
import { termsSchema } from '../match/terms.ts';

export type FrontEnd = 'terminal' | 'browser' | 'bot';

export interface Person {
  readonly id: string;
  readonly name: string;
}

export interface LobbyEntry extends Person {
  readonly client: FrontEnd;
  readonly status: 'free' | 'playing';
}

/** A match proposed by `from`, who will sit in seat 0: a challenge to one player, or an invite for whoever has the code. */
export interface Offer {
  readonly code: string;
  readonly from: Person;
  readonly to: Person | null;
  readonly terms: Terms;
}

export const idSchema = z.string().check(z.regex(/^[\w-]{1,64}$/));

/** A client trusts a lounge's text no more than a lounge trusts a client's. */
export const textSchema = z.string().check(z.overwrite(printable));

export const frontEndSchema: Schema<FrontEnd> = z.literal(['terminal', 'browser', 'bot']);

export const personSchema = z.object({ id: idSchema, name: textSchema });

export const lobbyEntrySchema: Schema<LobbyEntry> = z.extend(personSchema, {
  client: frontEndSchema,
  status: z.literal(['free', 'playing']),
});

export const offerSchema: Schema<Offer> = z.object({
  code: idSchema,
  from: personSchema,
  to: z.nullable(personSchema),
  terms: termsSchema,
});

const count = wholeNumber(0);
const flags = pairOf(z.boolean());

/** The game's own schema reads `view`, once the client knows which game it is. */
export const matchViewSchema: Schema<MatchView<Shape>> = z.object({
  round: count,
  counter: count,
  series: z.object({
    round: count,
    wins: pairOf(count),
    draws: count,
    over: z.boolean(),
    winner: z.nullable(seatSchema),
  }),
  view: z.unknown(),
  actors: z.array(seatSchema),
  ending: z.nullable(
    z.object({
      by: z.literal(['play', 'resign', 'timeout', 'claim']),
      verdicts: z.array(z.literal(['won', 'lost', 'draw', 'quit'])),
      scores: z.optional(z.array(z.number())),
    }),
  ),
  assisted: z.boolean(),
  ready: flags,
  away: flags,
  left: flags,
  commands: z.array(z.literal(COMMANDS)),
  at: count,
  deadline: z.nullable(count),
  paused: z.boolean(),
});
