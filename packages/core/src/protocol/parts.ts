import * as z from 'zod/mini';
import type { GameId } from '../games/registry.ts';
import { games } from '../games/registry.ts';
import type { Schema, Shape } from '../kernel/index.ts';
import { LEVELS, pairOf, seatSchema, wholeNumber } from '../kernel/index.ts';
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

export interface Me extends Person {
  readonly host: boolean;
  readonly muted: boolean;
}

export interface LobbyEntry extends Person {
  /** Missing while the player is away. */
  readonly client?: FrontEnd;
  /** `away` has no connection: seated at a match or, in a search, gone. */
  readonly status: 'free' | 'playing' | 'away';
  /** The game in which this player waits for a quick match. */
  readonly waiting?: string;
  readonly host?: boolean;
  /** Only a host is told the rest. */
  readonly address?: string;
  readonly muted?: boolean;
  readonly removed?: boolean;
  /** When a player who is not here last was, in milliseconds since 1970. */
  readonly seen?: number;
}

/** A match that can be watched. */
export interface ListedMatch {
  readonly match: string;
  readonly game: GameId;
  readonly players: readonly Person[];
}

/** A match proposed by `from`, who will sit in seat 0: a challenge to one player, or an invite for whoever has the code. */
export interface Offer {
  readonly code: string;
  /** An invite's code for its link: the short one, and then enough that nobody could guess it. */
  readonly longCode?: string;
  readonly from: Person;
  readonly to: Person | null;
  readonly terms: Terms;
  /** It goes to the next player who asks for a quick match in its game. */
  readonly quick?: boolean;
  /** The challenger is a bot. */
  readonly bot?: boolean;
  /** The tournament whose fixture it is. */
  readonly contest?: string;
  /** When the offer of a slow match lapses, in milliseconds since 1970. */
  readonly expires?: number;
}

export const idSchema = z.string().check(z.regex(/^[\w-]{1,64}$/));

/** A client trusts a lounge's text no more than a lounge trusts a client's. */
export const textSchema = z.string().check(z.overwrite(printable));

export const frontEndSchema: Schema<FrontEnd> = z.literal(['terminal', 'browser', 'bot']);

export const levelSchema = z.literal(LEVELS);

export const personSchema = z.object({ id: idSchema, name: textSchema });

export const lobbyEntrySchema: Schema<LobbyEntry> = z.extend(personSchema, {
  client: z.optional(frontEndSchema),
  status: z.literal(['free', 'playing', 'away']),
  waiting: z.optional(textSchema),
  host: z.optional(z.boolean()),
  address: z.optional(textSchema),
  muted: z.optional(z.boolean()),
  removed: z.optional(z.boolean()),
  seen: z.optional(z.number()),
});

export const meSchema: Schema<Me> = z.extend(personSchema, { host: z.boolean(), muted: z.boolean() });

/** A game that this version does not know leaves out its own match, and not the whole list. */
export const listedMatchesSchema: Schema<readonly ListedMatch[]> = z.pipe(
  z.array(z.object({ match: idSchema, game: z.string(), players: z.array(personSchema) })),
  z.transform((listed) =>
    listed.filter((match): match is typeof match & ListedMatch => Object.hasOwn(games, match.game)),
  ),
);

export const offerSchema: Schema<Offer> = z.object({
  code: idSchema,
  longCode: z.optional(idSchema),
  from: personSchema,
  to: z.nullable(personSchema),
  terms: termsSchema,
  quick: z.optional(z.boolean()),
  bot: z.optional(z.boolean()),
  contest: z.optional(idSchema),
  expires: z.optional(z.number()),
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
  removed: z.optional(seatSchema),
  commands: z.array(z.literal(COMMANDS)),
  at: count,
  deadline: z.nullable(count),
  paused: z.boolean(),
});
