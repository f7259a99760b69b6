import * as z from 'zod/mini';
import { pairOf, seatSchema, wholeNumber } from '../kernel/index.ts';
import { termsSchema } from '../match/terms.ts';
import { boardsSchema } from './boards.ts';
import { chatLineSchema } from './chat.ts';
import { classBoardSchema } from './class-round.ts';
import { contestInfoSchema, contestResultsSchema } from './contest.ts';
import { dailyRowSchema } from './daily.ts';
import { doorSchema, houseRulesSchema } from './house.ts';
import {
  idSchema,
  listedMatchesSchema,
  lobbyEntrySchema,
  matchViewSchema,
  meSchema,
  offerSchema,
  textSchema,
} from './parts.ts';
import { contestantSchema, profileSchema, ratingChangeSchema, seriesReplaySchema } from './ratings.ts';
import { slowMatchSchema } from './slow-match.ts';
import { ownBoardSchema, tournamentBoardSchema } from './tournament.ts';

const count = wholeNumber(0);
/** Comes once a round is over. The game's own schemas read it. */
const transcript = z.optional(z.unknown());
/** By seat, for as long as the table shows a rated series that is over. */
const ratings = z.optional(pairOf(ratingChangeSchema));
const chat = z.readonly(z.array(chatLineSchema));
const contests = z.readonly(z.array(contestInfoSchema));
const slowMatches = z.readonly(z.array(slowMatchSchema));
const entries = z.readonly(z.array(lobbyEntrySchema));

/** A `code` is for programs, and a `reason` for people. */
const refusal = { code: z._default(z.string(), 'invalid'), reason: textSchema };

const seatingSchema = z.object({
  match: idSchema,
  /** Null for a spectator. */
  seat: z.nullable(seatSchema),
  terms: termsSchema,
  players: z.readonly(z.array(contestantSchema)),
  contest: z.optional(idSchema),
  state: matchViewSchema,
  transcript,
  ratings,
  chat,
});

/** All that a client needs to take its seat, at the start of a match and on every resume. */
export type Seating = z.infer<typeof seatingSchema>;

export const fromLoungeSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('welcome'),
    you: meSchema,
    token: idSchema,
    /** Where others reach this lounge, when the lounge knows better than the client. */
    url: z.nullable(textSchema),
    house: houseRulesSchema,
    offers: z.readonly(z.array(offerSchema)),
    seating: z.nullable(seatingSchema),
    /** Says why the name is not the one that was asked for. */
    notice: z.optional(textSchema),
    door: z.optional(doorSchema),
    contests: z.optional(contests),
    /** The slow matches in play, and those that have ended unseen. */
    matches: z.optional(slowMatches),
    /** The lounge takes `daily`. */
    dailies: z.optional(z.boolean()),
  }),
  /** Comes every few seconds for as long as a hello or a typed code has to wait. */
  z.object({ type: z.literal('waiting'), ...refusal }),
  z.object({ type: z.literal('door'), door: doorSchema }),
  z.object({ type: z.literal('goodbye'), why: z.string(), ...refusal }),
  z.object({ type: z.literal('pong') }),
  z.object({ type: z.literal('contest'), contest: contestInfoSchema }),
  z.object({ type: z.literal('contest-gone'), id: idSchema }),
  z.object({ type: z.literal('class-board'), id: idSchema, board: classBoardSchema }),
  z.object({ type: z.literal('tournament-board'), id: idSchema, board: tournamentBoardSchema }),
  z.object({ type: z.literal('own-board'), id: idSchema, own: z.nullable(ownBoardSchema) }),
  z.object({ type: z.literal('slow-match'), match: slowMatchSchema }),
  /** The answer to a request comes with it. */
  z.object({
    type: z.literal('done'),
    ref: count,
    pass: z.optional(z.object({ code: idSchema, life: count })),
    boards: z.optional(boardsSchema),
    daily: z.optional(z.readonly(z.array(dailyRowSchema))),
    profile: z.optional(profileSchema),
    replay: z.optional(seriesReplaySchema),
    contest: z.optional(idSchema),
    contests: z.optional(contests),
    results: z.optional(contestResultsSchema),
    matches: z.optional(slowMatches),
  }),
  z.object({ type: z.literal('refused'), ref: z.optional(count), ...refusal }),
  z.object({ type: z.literal('lobby'), total: count, players: entries, matches: listedMatchesSchema }),
  z.object({
    type: z.literal('lobby-change'),
    total: count,
    changed: entries,
    gone: z.array(idSchema),
    matches: z.optional(listedMatchesSchema),
  }),
  z.object({ type: z.literal('chat'), lines: chat }),
  z.object({ type: z.literal('said'), line: chatLineSchema, match: z.optional(idSchema) }),
  /** `url` comes when the address to give to others has changed. */
  z.object({ type: z.literal('house'), house: houseRulesSchema, url: z.optional(textSchema) }),
  z.object({ type: z.literal('you'), you: meSchema, notice: z.optional(textSchema) }),
  z.object({ type: z.literal('found'), name: textSchema, players: entries }),
  z.object({ type: z.literal('offer'), offer: offerSchema }),
  z.object({
    type: z.literal('offer-closed'),
    code: idSchema,
    why: z.literal(['accepted', 'declined', 'withdrawn', 'expired']),
  }),
  z.extend(seatingSchema, { type: z.literal('seated') }),
  /** `ack` is the counter of the request that this answers. */
  z.object({
    type: z.literal('update'),
    match: idSchema,
    state: matchViewSchema,
    transcript,
    ratings,
    ack: z.optional(count),
  }),
  z.object({ type: z.literal('rejected'), match: idSchema, n: count, ...refusal }),
  z.object({ type: z.literal('gesture'), match: idSchema, seat: seatSchema, gesture: z.unknown() }),
]);

export type FromLounge = z.infer<typeof fromLoungeSchema>;
