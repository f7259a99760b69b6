// How long the stats take to open from real files, as a history grows.
import type { HistoryEntry } from '../packages/core/src/client/index.ts';
import { ENTRY } from '../packages/core/src/client/history/entry.ts';
import { journalOf } from '../packages/core/src/client/history/history.ts';
import { GAME_IDS, LEVELS, loadHistory, Shelf, statsOf } from '../packages/core/src/client/index.ts';
import { pick, seededRng } from '../packages/core/src/kernel/index.ts';
import { memoryStorage } from '../packages/core/src/testing/memory-storage.ts';
import { fileStorage } from '../apps/tui/src/platform/file-storage.ts';
import { report, rounded } from './figures.ts';
import { scratchFolder } from './scratch.ts';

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

/** The journal is put together in memory, since a flush to disk for each round would take minutes. */
async function folderWith(rounds: number): Promise<string> {
  const [folder, memory, key] = [scratchFolder(), memoryStorage(), journalOf('Ann')];
  const shelf = new Shelf(memory);
  for (let index = 0; index < rounds; index++) await shelf.append(ENTRY, key, madeUp(index));
  await fileStorage(folder).append(key, (await memory.read(key)) ?? '');
  return folder;
}

// Each is opened once, as a player does, so the first also pays for cold code.
for (const rounds of [10_000, 100_000]) {
  const folder = await folderWith(rounds);
  const start = performance.now();
  const history = await loadHistory(new Shelf(fileStorage(folder)), 'Ann');
  statsOf(history);
  const ms = performance.now() - start;
  report({ rounds: history.length, ms: rounded(ms), usPerRound: rounded((1000 * ms) / rounds) });
}
