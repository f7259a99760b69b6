import * as z from 'zod/mini';
import { wholeNumber } from '../kernel/index.ts';
import { COMMANDS } from '../match/commands.ts';
import { contestRequestSchema } from './contest.ts';
import { dailyRequestSchema } from './daily.ts';
import { orderSchema } from './house.ts';
import { OTHER_TOKENS } from './limits.ts';
import { frontEndSchema, idSchema } from './parts.ts';

/** A request with a `ref` is answered by `done` or `refused` with the same one. */
const ref = z.optional(wholeNumber(0));

const atTable = { match: idSchema, round: wholeNumber(1), n: wholeNumber(1, 2 ** 31) };

/** All that is read of a `hello` until its protocol is known to be ours. */
export const greetingSchema = z.object({ type: z.literal('hello'), protocol: z.number() });

/**
 * Names, terms and moves come from players, so they are checked later, where a bad one is refused with its reason.
 * A message that fails here is the work of a broken client, and ends its connection.
 */
export const toLoungeSchema = z.discriminatedUnion('type', [
  z.extend(greetingSchema, {
    name: z.string(),
    client: frontEndSchema,
    token: z.optional(idSchema),
    password: z.optional(z.string()),
    /** From a link that moves a player to this device. It stands for their name and token. */
    pass: z.optional(z.string()),
    /** From the host link. */
    key: z.optional(z.string()),
    /** From the link that a host shows. It stands for the password. */
    door: z.optional(z.string()),
    /** The tokens of whoever this device has been before, so that a mute cannot be shed with a name. */
    others: z.optional(z.array(idSchema).check(z.maxLength(OTHER_TOKENS))),
  }),
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('lobby'), watch: z.boolean() }),
  /** With `away`, it also finds those who are not here, as it always does for a host. */
  z.object({ type: z.literal('search'), name: z.string(), away: z.optional(z.boolean()) }),
  z.object({ type: z.literal('challenge'), ref, to: idSchema, terms: z.unknown() }),
  z.object({ type: z.literal(['invite', 'quick', 'solo']), ref, terms: z.unknown() }),
  /** `games` are those that the client can show, when that is not all of them. */
  z.object({ type: z.literal('accept'), ref, code: z.string(), games: z.optional(z.array(z.string())) }),
  z.object({ type: z.literal(['decline', 'withdraw']), ref, code: z.string() }),
  z.object({ type: z.literal(['watch', 'sit']), ref, match: z.nullable(idSchema) }),
  z.object({ type: z.literal('say'), ref, text: z.string(), match: z.optional(idSchema) }),
  z.object({ type: z.literal(['boards', 'handover', 'my-matches']), ref }),
  z.object({ type: z.literal('profile'), ref, player: idSchema }),
  z.object({ type: z.literal('replay'), ref, match: idSchema, round: wholeNumber(1) }),
  z.object({ type: z.literal('host'), ref, order: orderSchema }),
  contestRequestSchema,
  dailyRequestSchema,
  z.object({ type: z.literal('move'), ...atTable, move: z.unknown() }),
  z.object({ type: z.literal('command'), ...atTable, command: z.literal(COMMANDS) }),
  z.object({ type: z.literal('gesture'), match: idSchema, gesture: z.unknown() }),
]);

export type ToLounge = z.infer<typeof toLoungeSchema>;
