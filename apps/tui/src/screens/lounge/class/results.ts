import { loadResults, pupilSummary, resultLines, resultsCsv, resultsFileName } from '@crosscade/client';
import { ok } from '@crosscade/core/kernel';
import { checkWritable, writeWhole } from '../../../platform/output-file.ts';
import type { Span } from '../../../widgets/canvas.ts';
import { ask, openPicker, tell } from '../../../widgets/dialogs.ts';
import type { Item } from '../../../widgets/list.ts';
import { openReader, READER_COLUMNS } from '../../../widgets/reader.ts';
import { wrapped } from '../../../widgets/text.ts';
import type { LoungeContext } from '../context.ts';

const RESULTS_FILE = { name: "a class's results", start: /^name,round,item,result,seconds/ };

/** Every pupil's for a host, and a summary for a pupil. */
export async function showResults({ screens, lounge }: LoungeContext, id: string): Promise<void> {
  const results = await loadResults(lounge, id);
  // A seat may have come meanwhile, and nothing is to cover it.
  if (lounge.current.table) return;
  if (!results.ok) return tell(screens, 'No results', results.reason);
  const { me } = lounge.current;
  if (!me.host) {
    const { headline, score, practise } = pupilSummary(results.value, me.id);
    const paragraphs = [score, ...(practise ? [`${practise.title}: ${practise.items.join(', ')}.`] : [])];
    return openPicker(screens, { title: headline, paragraphs }, () => [
      { label: 'Go to the lounge', run: () => undefined },
    ]);
  }
  const rows = resultLines(results.value, me).flatMap((line, index) =>
    wrapped(line, READER_COLUMNS - 2).map((part, place): Span => [
      place === 0 ? part : `  ${part}`,
      { bold: index === 0 },
    ]),
  );
  openReader(screens, { title: 'Results', colour: screens.theme.good, rows: () => rows });
}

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
        const [file, remedy] = [files.path(text), 'name another file'];
        const writable = await checkWritable(file, RESULTS_FILE, remedy);
        const written = writable.ok ? await writeWhole(file, resultsCsv(results.value), remedy) : writable;
        return written.ok ? ok(file) : written;
      },
    });
    if (path !== null) tell(screens, 'Saved', `The results are in ${path}`);
  };
  return [{ label: 'Save as CSV', run: () => void save() }];
}
