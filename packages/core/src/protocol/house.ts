import * as z from 'zod/mini';
import { wholeNumber } from '../kernel/index.ts';
import { idSchema, levelSchema, textSchema } from './parts.ts';

const chat = z.literal(['on', 'phrases', 'off']);
const door = z.literal(['open', 'locked']);
const organisers = z.literal(['anybody', 'hosts']);

/** It is shown as a command to type, so a host name has nothing in it that a shell or ssh would act on. */
const sshSchema = z.object({ host: z.string().check(z.regex(/^[\w:][\w.:-]{0,252}$/)), port: wholeNumber(1) });

export type SshAddress = Readonly<z.infer<typeof sshSchema>>;

export const houseRulesSchema = z.object({
  chat,
  /** Hangman is drawn with balloons, whatever a player's own setting. */
  gentle: z.boolean(),
  /** The host's word list. Its words stay in the lounge. */
  list: z.nullable(z.object({ title: textSchema, count: wholeNumber(0) })),
  /** Newcomers need a password. */
  locked: z.boolean(),
  /** Whether newcomers have to wait for a host to let them in. */
  door: z._default(door, 'open'),
  /** How many players the host has removed. */
  removed: wholeNumber(0),
  /** False hides ratings from everybody. They are still kept. */
  ratings: z._default(z.boolean(), true),
  /** Who may make a tournament. */
  tournaments: z._default(organisers, 'anybody'),
  /** When the leaderboards were started afresh, in milliseconds since 1970. */
  boardsSince: z._default(z.nullable(z.number()), null),
  /** Where the arcade is served over ssh, if it is. */
  ssh: z.catch(z.optional(sshSchema), undefined),
});

/** The host's settings for the room. */
export type HouseRules = Readonly<z.infer<typeof houseRulesSchema>>;

/** A newcomer who waits at the door. The id is the wait's own, since they are no player yet. */
const knockSchema = z.object({ id: idSchema, name: textSchema, address: textSchema });

export type Knock = Readonly<z.infer<typeof knockSchema>>;

/** What only a host is told of the door. `key` stands for the password in a link, while there is one. */
export const doorSchema = z.object({ waiting: z.readonly(z.array(knockSchema)), key: z.nullable(idSchema) });

export type DoorState = Readonly<z.infer<typeof doorSchema>>;

export const orderSchema = z.discriminatedUnion('act', [
  z.object({ act: z.literal('rename'), player: idSchema, name: z.string() }),
  z.object({ act: z.literal('mute'), player: idSchema, muted: z.boolean() }),
  z.object({ act: z.literal(['remove', 'erase']), player: idSchema }),
  /** Without a player, everybody. */
  z.object({ act: z.literal('readmit'), player: z.optional(idSchema) }),
  z.object({ act: z.literal('merge'), player: idSchema, into: idSchema }),
  z.object({ act: z.literal('host'), player: idSchema, host: z.boolean() }),
  z.object({ act: z.literal('door'), door }),
  /** Without a knock, everybody who waits. */
  z.object({ act: z.literal(['let-in', 'turn-away']), knock: z.optional(idSchema) }),
  z.object({ act: z.literal('delete-line'), line: idSchema }),
  z.object({ act: z.literal('clear-chat') }),
  z.object({ act: z.literal('strike'), player: idSchema, game: idSchema, title: textSchema, time: wholeNumber(0) }),
  /** False counts the earlier rounds again. */
  z.object({ act: z.literal('fresh-boards'), fresh: z.boolean() }),
  z.object({ act: z.literal('ratings'), shown: z.boolean() }),
  z.object({ act: z.literal('tournaments'), by: organisers }),
  z.object({ act: z.literal('chat'), chat }),
  z.object({ act: z.literal('gentle'), gentle: z.boolean() }),
  z.object({ act: z.literal('password'), password: z.nullable(z.string()) }),
  /** A list comes in parts that each fit a message. Part 0 starts it, and the last puts it on offer. */
  z.object({
    act: z.literal('words'),
    title: z.string(),
    language: z.optional(z.string()),
    part: wholeNumber(0),
    last: z.boolean(),
    words: z.unknown(),
  }),
  z.object({ act: z.literal('no-words') }),
  /** Seats everybody who is free in random pairs. `level` is for the computer, which the odd one out plays. */
  z.object({ act: z.literal('pair-up'), terms: z.unknown(), level: z.optional(levelSchema) }),
]);

/** What only a host can ask of a lounge. */
export type Order = z.infer<typeof orderSchema>;
