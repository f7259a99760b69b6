// The proof as the menus run it: with a seed of its own, into the working directory.
import { resolve } from 'node:path';
import type { Proof } from '@crosscade/ai/proof';
import { PROOF_FILE } from '@crosscade/client/battleship/proof-report';
import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { World } from '../../../platform/world.ts';
import type { ProofOrder } from './conduct.ts';
import { conductProof } from './conduct.ts';

export interface ProofHere {
  readonly proof: Proof | null;
  /** A sentence on what became of the file. */
  readonly saved: Result<string>;
}

export async function proveHere(world: World, order: Omit<ProofOrder, 'out'>): Promise<ProofHere> {
  const out = resolve(PROOF_FILE);
  // A menu has no flags, so the remedy must name the command that has.
  const remedy = 'give "crosscade proof --out" another file';
  const { proof, saved } = await conductProof(world, { ...order, out, remedy });
  return { proof, saved: saved.ok ? ok(`Saved ${out}`) : saved };
}
