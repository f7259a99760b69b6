import * as z from 'zod/mini';
import type { Millis, Result, Schema } from '../kernel/index.ts';
import { ok, printable, refuse } from '../kernel/index.ts';
import type { HouseRules } from './house.ts';
import { CHAT_CHARACTERS, CHAT_HISTORY } from './limits.ts';
import type { Me, Person } from './parts.ts';
import { idSchema, personSchema, textSchema } from './parts.ts';

export interface ChatLine {
  readonly id: string;
  readonly from: Person;
  /** Set when a host said it. */
  readonly host?: boolean;
  readonly text: string;
  /** In milliseconds since 1970. */
  readonly date: Millis;
}

export const chatLineSchema: Schema<ChatLine> = z.object({
  id: z._default(idSchema, ''),
  from: personSchema,
  host: z.optional(z.boolean()),
  text: textSchema,
  date: z.number(),
});

/** All that can be said while a lounge's chat is set to `phrases`. */
export const PHRASES = [
  'Hello!',
  'Who wants to play?',
  'Good luck!',
  'Nice move!',
  'Oops!',
  'Good game!',
  'One more?',
  'Yes',
  'No, thanks',
  'Bye!',
] as const;

export function parseChat(typed: string): Result<string> {
  const text = typed.trim();
  if (/^[\s\p{Bidi_Control}]*$/u.test(text)) return refuse('Type something to say first.');
  if (printable(text) !== text) return refuse('A chat line cannot hold control characters.');
  if ([...text].length > CHAT_CHARACTERS) return refuse(`A chat line has at most ${CHAT_CHARACTERS} characters.`);
  return ok(text);
}

/** What I can say: anything, only the `PHRASES`, or nothing. The room's limits are not the host's. */
export function chatOpenTo({ me, house }: { readonly me: Me; readonly house: HouseRules }): {
  readonly mode: HouseRules['chat'];
  readonly why: string | null;
} {
  if (me.host || (house.chat === 'on' && !me.muted)) return { mode: 'on', why: null };
  if (me.muted) return { mode: 'off', why: 'The host has muted you.' };
  return {
    mode: house.chat,
    why: house.chat === 'off' ? 'The host has switched chat off.' : 'The host allows only set phrases.',
  };
}

export const withLine = (lines: readonly ChatLine[], line: ChatLine): ChatLine[] => [
  ...lines.slice(1 - CHAT_HISTORY),
  line,
];
