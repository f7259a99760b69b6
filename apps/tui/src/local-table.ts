import { advisers, makeBot } from '@crosscade/ai';
import type { LocalMatch, SomeLocalTable } from '@crosscade/client';
import { openLocalTable } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import type { Arcade } from './arcade.ts';

/** A script has no use for the computer's pauses, and leaves no match behind to be continued, unless it is a try that counts. */
export function openTable(
  { world: { clock, stdin }, documents, can }: Arcade,
  match: LocalMatch,
  id: string = crypto.randomUUID(),
): Result<SomeLocalTable> {
  const keep = { documents, id, resumable: stdin.isTTY === true || match.daily?.practice === false };
  return openLocalTable(match, {
    clock,
    bots: makeBot,
    advisers,
    ...can.thinking,
    keep,
    pace: stdin.isTTY ? undefined : 0,
  });
}
