import { loadResults, resultsCsv, resultsFileName } from '@crosscade/client';
import { ok } from '@crosscade/core/kernel';
import { saveFile } from '../../platform/output-file.ts';
import { ask, tell } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import type { LoungeContext } from './context.ts';

const RESULTS_FILE = { name: "a contest's results", start: /^name,round,item,result,seconds/ };

export function exportItems({ arcade, screens, lounge }: LoungeContext, id: string): Item[] {
  const { files } = arcade.can;
  if (!files) return [];
  const save = async (): Promise<void> => {
    const results = await loadResults(lounge, id);
    if (!results.ok) return tell(screens, 'No results', results.reason);
    const path = await ask(screens, {
      title: 'Save as CSV',
      paragraphs: ['Name a file. It opens in a spreadsheet.'],
      offered: resultsFileName(results.value),
      async accept(text) {
        const file = files.path(text);
        const written = await saveFile(file, resultsCsv(results.value), { kind: RESULTS_FILE });
        return written.ok ? ok(file) : written;
      },
    });
    if (path !== null) tell(screens, 'Saved', `The results are in ${path}`);
  };
  return [{ label: 'Save as CSV', run: () => void save() }];
}
