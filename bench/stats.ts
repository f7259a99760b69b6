// How long the stats take to open from real files, as a history grows.
import { fileStorage } from '../apps/tui/src/platform/file-storage.ts';
import { journalOf } from '../packages/client/src/history/history.ts';
import { DocumentStore, loadHistory, statsOf } from '../packages/client/src/index.ts';
import { report, rounded } from './figures.ts';
import { madeUpJournal } from './made-up-history.ts';
import { scratchFolder } from './scratch.ts';

// Each is opened once, as a player does, so the first also pays for cold code.
for (const rounds of [10_000, 100_000]) {
  const folder = scratchFolder();
  await fileStorage(folder).append(journalOf('Ann'), madeUpJournal(rounds));
  const start = performance.now();
  const history = await loadHistory(new DocumentStore(fileStorage(folder)), 'Ann');
  statsOf(history);
  const ms = performance.now() - start;
  report({ rounds: history.length, ms: rounded(ms), usPerRound: rounded((1000 * ms) / rounds) });
}
