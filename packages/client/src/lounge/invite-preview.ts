import type { Result } from '@crosscade/core/kernel';
import { ok, parseJson, printable, refuse } from '@crosscade/core/kernel';
import * as z from 'zod/mini';
import { describeExtras, seriesName } from '../menu/catalog.ts';
import { gameTitle } from './labels.ts';

const previewSchema = z.union([
  z.object({ open: z.literal(false) }),
  z.object({
    from: z.string(),
    game: z.string(),
    rounds: z.number(),
    bestOf: z.boolean(),
    clock: z.nullable(z.number()),
    days: z.optional(z.number()),
    rated: z.optional(z.boolean()),
  }),
]);

export interface Invitation {
  readonly headline: string;
  readonly rules: readonly string[];
}

const UNKNOWN = ok({ headline: 'You are invited to a match.', rules: [] });

/** Who invites the player and to what, or a refusal if it is too late. `get` gives the text at an address. */
export async function previewInvite(
  url: string,
  code: string,
  get: (address: string) => Promise<string>,
): Promise<Result<Invitation>> {
  const text = await get(`${url}invite.json?code=${encodeURIComponent(code)}`).catch(() => '');
  const preview = parseJson(previewSchema, text, 'invite');
  if (!preview.ok) return UNKNOWN;
  if ('open' in preview.value) return refuse('That invite has been used, withdrawn or has expired: ask for a new one.');
  const { from, game } = preview.value;
  const headline = printable(`${from} invites you to ${gameTitle(game)}.`);
  return ok({ headline, rules: [seriesName(preview.value), ...describeExtras(preview.value)] });
}
