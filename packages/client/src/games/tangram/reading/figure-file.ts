import { readNotation } from '@crosscade/core/games/tangram';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { decodeText } from '../../../decode-text.ts';
import type { Located } from './gtans.ts';
import { gTansFigures, isGTans } from './gtans.ts';

export const FIGURE_FILE_BYTES = 10 * 1024 * 1024;
const MOST_FIGURES = 20_000;

/** Figures are numbered from 1, in the order of the file, the skipped ones included. */
export interface FigureFile {
  readonly figures: readonly (Located & { readonly number: number })[];
  readonly skipped: readonly { readonly number: number; readonly reason: string }[];
}

const NOTATION = /:\s*(L1|L2|M|S1|S2|Q|P)\s/i;

function notationFigures(text: string): Result<(() => Result<Located>)[]> {
  const lines = text.split(/\r\n|[\r\n]/).filter((line) => !/^\s*(#|$)/.test(line));
  if (lines.length === 0) return refuse('That file has no figures in it.');
  if (!lines.some((line) => NOTATION.test(line))) {
    return refuse(
      'That is no figure file: it neither starts with "gTans" nor has lines such as "name: M n; L1 nw .nw@M.sw; …".',
    );
  }
  const read = (line: string): Result<Located> => {
    const figure = readNotation(line);
    return figure.ok ? ok({ figure: figure.value, origin: { x: 0, y: 0 } }) : figure;
  };
  return ok(lines.map((line) => () => read(line)));
}

/** Reads our notation or a gTans file. A bad figure is skipped with its reason, and the rest load. */
export function readFigureFile(bytes: Uint8Array): Result<FigureFile> {
  if (bytes.length > FIGURE_FILE_BYTES) return refuse('A figure file can be 10 MiB at most: split it.');
  const text = decodeText(bytes, 'save it as plain text in UTF-8');
  if (!text.ok) return text;
  const readers = isGTans(text.value) ? gTansFigures(text.value) : notationFigures(text.value);
  if (!readers.ok) return readers;
  if (readers.value.length > MOST_FIGURES) return refuse('A figure file can hold 20,000 figures at most: split it.');
  const results = readers.value.map((read, index) => ({ number: index + 1, result: read() }));
  return ok({
    figures: results.flatMap(({ number, result }) => (result.ok ? [{ number, ...result.value }] : [])),
    skipped: results.flatMap(({ number, result }) => (result.ok ? [] : [{ number, reason: result.reason }])),
  });
}
