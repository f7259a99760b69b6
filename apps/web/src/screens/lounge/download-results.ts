import type { LoungeClient, Outcome } from '@crosscade/client';
import { loadResults, resultsCsv, resultsFileName } from '@crosscade/client';
import { ok } from '@crosscade/core/kernel';
import { download } from '../../platform/files.ts';

export async function downloadResults(client: LoungeClient, id: string): Outcome {
  const results = await loadResults(client, id);
  if (!results.ok) return results;
  download(resultsFileName(results.value), resultsCsv(results.value), 'text/csv');
  return ok('');
}
