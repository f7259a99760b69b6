// The proof as the menus run it: with a seed of its own, into the working directory.
import { resolve } from 'node:path';
import type { Proof } from '@crosscade/ai/arena';
import { PROOF_FILE } from '@crosscade/client/battleship/proof-report';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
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
  const { proof, saved } = await conductProof(world, { ...order, out });
  if (saved.ok) return { proof, saved: ok(`Saved ${out}`) };
  // A menu has no flags, so the remedy must name the command that has.
  return { proof, saved: refuse(saved.reason.replace('give --out', 'give "crosscade proof --out"')) };
}
