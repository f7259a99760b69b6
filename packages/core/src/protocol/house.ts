import * as z from 'zod/mini';
import { wholeNumber } from '../kernel/index.ts';
import { idSchema, textSchema } from './parts.ts';

const chat = z.literal(['on', 'phrases', 'off']);

export const houseRulesSchema = z.object({
  chat,
  /** Hangman is drawn with balloons, whatever a player's own setting. */
  gentle: z.boolean(),
  /** The host's word list. Its words stay in the lounge. */
  list: z.nullable(z.object({ title: textSchema, count: wholeNumber(0) })),
  /** Newcomers need a password. */
  locked: z.boolean(),
  /** How many names the host has removed. */
  removed: wholeNumber(0),
});

/** What the host has settled for the room. */
export type HouseRules = Readonly<z.infer<typeof houseRulesSchema>>;

export const orderSchema = z.discriminatedUnion('act', [
  z.object({ act: z.literal('rename'), player: idSchema, name: z.string() }),
  z.object({ act: z.literal('mute'), player: idSchema, muted: z.boolean() }),
  z.object({ act: z.literal('remove'), player: idSchema }),
  z.object({ act: z.literal('readmit') }),
  z.object({ act: z.literal('chat'), chat }),
  z.object({ act: z.literal('gentle'), gentle: z.boolean() }),
  z.object({ act: z.literal('password'), password: z.nullable(z.string()) }),
  /** A list comes in parts that each fit a message. Part 0 starts it, and the last puts it on offer. */
  z.object({ act: z.literal('words'), title: z.string(), part: wholeNumber(0), last: z.boolean(), words: z.unknown() }),
  z.object({ act: z.literal('no-words') }),
]);

/** What only a host can ask of a lounge. */
export type Order = z.infer<typeof orderSchema>;
