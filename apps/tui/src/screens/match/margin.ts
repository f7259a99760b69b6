// Notes beside the board of a replay, such as what a bot logged while it thought.
import type { Replay } from '@crosscade/client';
import type { Canvas, Rect, Span } from '../../widgets/canvas.ts';
import { inset } from '../../widgets/canvas.ts';
import { drawFrame } from '../../widgets/chrome.ts';
import { openReader, READER_COLUMNS } from '../../widgets/reader.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import { wrapped } from '../../widgets/text.ts';
import type { Theme } from '../../widgets/theme.ts';

export interface Note {
  /** It shows from this step of the replay on. */
  readonly step: number;
  readonly heading: string;
  readonly lines: readonly string[];
}

export interface Annotated {
  readonly replay: Replay;
  readonly title: string;
  readonly notes: readonly Note[];
}

/** What a board gives up for the notes, where it can. */
export const MARGIN_COLUMNS = 30;

const notesAt = ({ notes }: Annotated, step: number): Note[] => notes.filter((note) => note.step <= step);

/** A line keeps its spaces where it fits, since a bot may draw a board with them. */
const rowsOf = (theme: Theme, notes: readonly Note[], width: number): Span[] =>
  notes.flatMap((note): Span[] => {
    const latest = note === notes.at(-1);
    const lines = note.lines.flatMap((line) => (line.length <= width ? line : wrapped(line, width)));
    return [
      [note.heading, { fg: latest ? theme.brand : theme.dim, bold: latest }],
      ...lines.map((line): Span => [line, { fg: latest ? theme.text : theme.dim }]),
    ];
  });

export function drawMargin(canvas: Canvas, area: Rect, annotated: Annotated, step: number): void {
  const inside = inset(drawFrame(canvas, area, { title: annotated.title }), 1, 0);
  const rows = rowsOf(canvas.theme, notesAt(annotated, step).slice(-inside.height), inside.width);
  if (rows.length === 0) rows.push(['Nothing yet.', { fg: canvas.theme.dim }]);
  rows.slice(-inside.height).forEach((row, y) => canvas.write(inside.x, inside.y + y, [row], inside.width));
}

/** For a board that leaves no room beside it. */
export function drawLastNote(canvas: Canvas, y: number, annotated: Annotated, step: number): void {
  const note = notesAt(annotated, step).at(-1);
  if (!note) return;
  const count = note.lines.length > 1 ? ` (${note.lines.length} lines)` : '';
  canvas.centre(canvas, y, [[`${note.heading}${count}: `, { fg: canvas.theme.brand }], [note.lines[0] ?? '']]);
}

export function openNotes(screens: ScreenStack, annotated: Annotated, step: number): void {
  const { theme } = screens;
  const noted = rowsOf(theme, notesAt(annotated, step), READER_COLUMNS);
  const rows: Span[] = [[''], ...(noted.length > 0 ? noted : [['Nothing yet.'] as const])];
  openReader(screens, { title: annotated.title, colour: theme.brand, rows: () => rows, fromEnd: true });
}
