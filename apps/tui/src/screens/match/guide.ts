import type { GuideSection, Line } from '@crosscade/core/client';
import type { Cabinet } from '../../widgets/cabinet.ts';
import type { Span } from '../../widgets/canvas.ts';
import { openReader, READER_COLUMNS } from '../../widgets/reader.ts';
import { wrapped } from '../../widgets/text.ts';
import type { Colour } from '../../widgets/theme.ts';

interface Heading {
  readonly title: string;
  readonly colour: Colour;
}

/** The rules and controls, on top of the running game. */
export function openGuide(cabinet: Cabinet, { title, colour }: Heading, sections: readonly GuideSection[]): void {
  const rows = sections.flatMap((section): Span[] => [
    [''],
    [section.title, { fg: colour, bold: true }],
    ...section.paragraphs.flatMap((paragraph) => wrapped(paragraph, READER_COLUMNS)).map((line): Span => [line]),
  ]);
  openReader(cabinet, { title: `${title}: guide`, colour, rows: () => rows });
}

/** The whole round so far, for which the edge of a board may have no room. */
export function openMoves(cabinet: Cabinet, { title, colour }: Heading, lines: () => readonly Line[]): void {
  const rows = (): Span[] => {
    const texts = lines().flatMap(({ text }) => wrapped(text, READER_COLUMNS));
    return ['', ...(texts.length > 0 ? texts : ['No moves yet.'])].map((text) => [text]);
  };
  openReader(cabinet, { title: `${title}: moves`, colour, rows, fromEnd: true });
}
