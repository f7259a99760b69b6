import { randomFleet, RULES } from '@crosscade/core/games/battleship';
import type { Pair } from '@crosscade/core/kernel';
import { perSeat, seededRng } from '@crosscade/core/kernel';
import type { Histogram } from '../../../arena/statistics.ts';
import { added, histogramOf } from '../../../arena/statistics.ts';
import type { Level } from '../../../levels.ts';
import { LEVELS } from '../../../levels.ts';
import { battleshipBot } from '../bot.ts';
import { duel } from './duel.ts';
import { shotsToSink } from './target-practice.ts';

export const PROOF_ROUNDS = 100;

const PAIRINGS: readonly Pair<Level>[] = [
  ['beginner', 'medium'],
  ['medium', 'hard'],
  ['beginner', 'hard'],
  ['hard', 'expert'],
];

/** Bots start afresh with each batch, and batches are cut by round numbers alone. So it is no matter who runs which. */
const BATCH = 10;

/** A piece of the work, as plain data for a worker. It covers the rounds `from` to `to`, both included. */
export interface Batch {
  readonly seed: string;
  readonly from: number;
  readonly to: number;
}

/** The result of a whole proof, of as much as has been played, or of one batch. */
export interface Proof {
  readonly rounds: number;
  readonly pairings: readonly { readonly levels: Pair<Level>; readonly wins: Pair<number> }[];
  /** The shots that each level needed to sink the same uniform fleets, with nobody firing back. */
  readonly shots: readonly { readonly level: Level; readonly counts: Histogram }[];
}

export const NO_PROOF: Proof = {
  rounds: 0,
  pairings: PAIRINGS.map((levels) => ({ levels, wins: [0, 0] })),
  shots: LEVELS.map((level) => ({ level, counts: [] })),
};

export async function playBatch({ seed, from, to }: Batch): Promise<Proof> {
  const rounds = Array.from({ length: to - from + 1 }, (_, index) => from + index);
  const pairings = [];
  for (const levels of PAIRINGS) {
    const bots = perSeat((seat) => battleshipBot(levels[seat], `${seed}/${String(levels)}/${seat}`));
    const wins: [number, number] = [0, 0];
    for (const round of rounds) wins[(await duel(bots, RULES.classic, round)).winner]++;
    pairings.push({ levels, wins });
  }
  const shots = [];
  for (const level of LEVELS) {
    const needed = [];
    for (const round of rounds) {
      const fleet = randomFleet(RULES.classic, seededRng(`${seed}/target/${round}`));
      needed.push(await shotsToSink(battleshipBot(level, `${seed}/practice`), fleet, RULES.classic, round));
    }
    shots.push({ level, counts: histogramOf(needed) });
  }
  return { rounds: rounds.length, pairings, shots };
}

const together = (a: Proof, b: Proof): Proof => ({
  rounds: a.rounds + b.rounds,
  pairings: a.pairings.map(({ levels, wins }, index) => ({
    levels,
    wins: perSeat((seat) => wins[seat] + (b.pairings[index]?.wins[seat] ?? 0)),
  })),
  shots: a.shots.map(({ level, counts }, index) => ({ level, counts: added(counts, b.shots[index]?.counts ?? []) })),
});

export interface ProofRun {
  readonly seed: string;
  readonly rounds: number;
  /** Each plays one batch at a time: `playBatch` itself, or a worker that calls it. */
  readonly workers: readonly ((batch: Batch) => Promise<Proof>)[];
  /** Once it is aborted, no further batch is begun. */
  readonly stop?: { readonly aborted: boolean };
  readonly onProgress?: (soFar: Proof) => void;
}

export async function runProof({ seed, rounds, workers, stop, onProgress }: ProofRun): Promise<Proof> {
  let [proof, next] = [NO_PROOF, 1];
  await Promise.all(
    workers.map(async (work) => {
      while (next <= rounds && !stop?.aborted) {
        const from = next;
        next += BATCH;
        const played = await work({ seed, from, to: Math.min(rounds, from + BATCH - 1) });
        proof = together(proof, played);
        onProgress?.(proof);
      }
    }),
  );
  return proof;
}
