import type { GuideSection, Narration } from '@crosscade/client';
import type { Span } from '../../widgets/canvas.ts';
import { openReader, READER_COLUMNS } from '../../widgets/reader.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import { wrapped } from '../../widgets/text.ts';
import type { Colour } from '../../widgets/theme.ts';

interface Heading {
  readonly title: string;
  readonly colour: Colour;
}

/** The rules and controls, on top of the running game. */
export function openGuide(screens: ScreenStack, { title, colour }: Heading, sections: readonly GuideSection[]): void {
  const rows = sections.flatMap((section): Span[] => [
    [''],
    [section.title, { fg: colour, bold: true }],
    ...section.paragraphs.flatMap((paragraph) => wrapped(paragraph, READER_COLUMNS)).map((line): Span => [line]),
  ]);
  openReader(screens, { title: `${title}: guide`, colour, rows: () => rows });
}

/** The whole round so far, for which the edge of a board may have no room. */
export function openMoves(screens: ScreenStack, { title, colour }: Heading, lines: () => readonly Narration[]): void {
  const rows = (): Span[] => {
    const texts = lines().flatMap(({ text }) => wrapped(text, READER_COLUMNS));
    return ['', ...(texts.length > 0 ? texts : ['No moves yet.'])].map((text) => [text]);
  };
  openReader(screens, { title: `${title}: moves`, colour, rows, fromEnd: true });
}
