import { ENTRY } from '../packages/client/src/history/history.ts';
import type { HistoryEntry } from '../packages/client/src/index.ts';
import { GAME_IDS, LEVELS } from '../packages/client/src/index.ts';
import { serialise } from '../packages/client/src/storage/document-type.ts';
import { pick, seededRng } from '../packages/core/src/kernel/index.ts';

const rng = seededRng('stats');

function madeUp(index: number): HistoryEntry {
  const game = pick(rng, GAME_IDS);
  const figure = `figure ${rng.below(100)}`;
  return {
    match: `match${index}`,
    round: 1,
    game,
    date: 1_800_000_000_000 + index * 60_000,
    opponent: 'computer',
    rival: 'Computer',
    level: pick(rng, LEVELS),
    verdict: pick(rng, ['won', 'lost', 'draw', 'quit'] as const),
    assisted: false,
    ...(game === 'battleship' && { shots: { fired: 40 + rng.below(40), hit: 17 } }),
    ...(game === 'tangram' && { solved: [{ shape: figure, name: figure, time: 20_000 + rng.below(200_000) }] }),
  };
}

/** A journal's text, put together in memory, since a flush to disk for each round would take minutes. */
export const madeUpJournal = (rounds: number): string =>
  Array.from({ length: rounds }, (_, index) => `\n${serialise(ENTRY, madeUp(index))}\n`).join('');
