import type { Refusal, Result } from '@crosscade/core/kernel';
import { digest, ok, parse, refuse } from '@crosscade/core/kernel';
import * as z from 'zod/mini';
import { decodeText } from '../decode-text.ts';
import type { Replay } from './replay.ts';
import { replaySchema } from './replay.ts';
import { replayedRounds } from './replay-frames.ts';

export const REPLAY_BYTES = 10 * 1024 * 1024;

const FORMAT = 1;
const NO_REPLAY = 'That file is no Crosscade replay.';

const label = z.object({ crosscade: z.literal('replay'), format: z.number(), checksum: z.optional(z.unknown()) });

const inOrder = (_key: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Layout and the order of fields make no difference to it. */
const checksumOf = ({ date, terms, players, rounds }: Replay): string =>
  digest(JSON.stringify([date, terms, players, rounds], inOrder));

export const replayText = (replay: Replay): string =>
  `${JSON.stringify({ crosscade: 'replay', format: FORMAT, checksum: checksumOf(replay), ...replay })}\n`;

export const replayFileName = ({ terms, date }: Replay): string =>
  `crosscade-${terms.game}-${new Date(date).toISOString().slice(0, 19).replace(/[T:]/g, '-')}.json`;

function jsonIn(text: string): Result<unknown> {
  try {
    return ok(JSON.parse(text));
  } catch {
    if (text.trim() === '') return refuse('That file is empty, so it is no replay.');
    const ours = /"crosscade"\s*:\s*"replay"/.test(text);
    return refuse(ours ? 'That replay is cut short or damaged: export it again.' : NO_REPLAY);
  }
}

/** A schema's complaint about a field is for programmers. A player can only ask for the file again. */
function plainly(refusal: Refusal): Refusal {
  if (refusal.code !== 'invalid') return refusal;
  const round = refusal.params?.round;
  const what = round === undefined ? 'That replay' : `Round ${round} of that replay cannot be shown. It`;
  return refuse(`${what} is damaged or has been edited: export the match again.`);
}

/** The rules look at a file before its checksum does, since they can say what is wrong with it. */
export function readReplayFile(bytes: Uint8Array): Result<Replay> {
  if (bytes.length > REPLAY_BYTES) return refuse('A replay can be 10 MiB at most.');
  const text = decodeText(bytes, 'export the match again');
  const input = text.ok ? jsonIn(text.value) : refuse(NO_REPLAY);
  if (!input.ok) return input;
  const head = label.safeParse(input.value).data;
  if (!head) return refuse(NO_REPLAY);
  if (head.format > FORMAT) return refuse('That replay is in a newer format: update Crosscade to open it.');
  const replay = parse(replaySchema, input.value, 'replay');
  if (!replay.ok) return plainly(replay);
  const rounds = replayedRounds(replay.value);
  if (!rounds.ok) return plainly(rounds);
  try {
    // As it stands in the file: a later version may fill in options that the file does not have.
    if (head.checksum === checksumOf(input.value as Replay)) return replay;
  } catch {
    // Nested too deeply to write out, which no export is.
  }
  return refuse('That replay has been changed since it was exported: its checksum does not fit.');
}
