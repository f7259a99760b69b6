import { loadClassResults, pupilSummary, resultLines } from '@crosscade/client';
import type { Span } from '../../../widgets/canvas.ts';
import { openPicker, tell } from '../../../widgets/dialogs.ts';
import { openReader, READER_COLUMNS } from '../../../widgets/reader.ts';
import { wrapped } from '../../../widgets/text.ts';
import type { LoungeContext } from '../context.ts';

/** Every pupil's for a host, and a summary for a pupil. */
export async function showResults({ screens, lounge }: LoungeContext, id: string): Promise<void> {
  const results = await loadClassResults(lounge, id);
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
