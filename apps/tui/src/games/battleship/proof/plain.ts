import { MOST_ARENA_ROUNDS, PROOF_ROUNDS } from '@crosscade/ai/proof';
import { grouped } from '@crosscade/client';
import { progressOf } from '@crosscade/client/battleship/proof-report';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import type { Dialogue } from '../../../plain/dialogue.ts';
import type { World } from '../../../platform/world.ts';
import { reportLines } from './report.ts';
import { freshSeed, proveHere } from './run.ts';

/** `words` are the number of rounds, or nothing for the usual. */
export async function proveInLines(world: World, dialogue: Dialogue, words: string): Promise<Result<unknown>> {
  const rounds = words === '' ? PROOF_ROUNDS : Number(words);
  if (!/^\d*$/.test(words) || rounds < 1 || rounds > MOST_ARENA_ROUNDS)
    return refuse(`A proof has from 1 to ${grouped(MOST_ARENA_ROUNDS)} rounds: type one such as "proof 100".`);
  const seed = freshSeed();
  dialogue.say(`Playing ${progressOf(rounds, rounds)} a pairing, with seed ${seed}. Ctrl+C keeps the results so far.`);
  const { proof, saved } = await proveHere(world, { seed, rounds, stop: world.stop });
  dialogue.say(...(proof ? reportLines(proof, rounds) : []), ...(saved.ok ? [saved.value] : []));
  return saved;
}
