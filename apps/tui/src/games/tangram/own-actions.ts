// What can be done with a figure of one's own, from the editor and from the gallery.
import type { Terms } from '@crosscade/client';
import { counted } from '@crosscade/client';
import type { OwnFigure } from '@crosscade/client/tangram';
import { exportedFigures, figureLink, OWN_FIGURES_FILE } from '@crosscade/client/tangram';
import { ok } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { saveFile } from '../../platform/output-file.ts';
import { drawFooter, drawHeader, drawParagraph } from '../../widgets/chrome.ts';
import { ask, tell } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import type { Screen, ScreenStack } from '../../widgets/screen-stack.ts';
import { accentOf } from '../../widgets/theme.ts';
import { drawSilhouette } from './silhouette.ts';

/** The match that figures are being picked for, and how it starts. */
export interface Picking {
  readonly terms: Terms<'tangram'>;
  readonly play: (terms: Terms<'tangram'>) => void;
}

/** The link has whole rows to itself, so that a mouse can select it and nothing else. */
function showLink({ lounge }: Arcade, screens: ScreenStack, figure: OwnFigure): void {
  const accent = accentOf(screens.theme, 'tangram');
  const link = figureLink(lounge?.current.url ?? '', figure);
  const browser = lounge ? 'Open it in a browser' : "In a browser, put it after Crosscade's address";
  const back = (): void => screens.close(screen);
  const screen: Screen = {
    key: (key) => (key === 'escape' || key === 'enter') && back(),
    draw(canvas) {
      const { width, height, theme } = canvas;
      const rows = Array.from({ length: Math.ceil(link.length / width) }, (_, row) =>
        link.slice(row * width, (row + 1) * width),
      );
      const top = height - 6 - rows.length;
      drawHeader(canvas, 'Link to a figure', accent, figure.name);
      drawSilhouette(canvas, { x: 1, y: 2, width: width - 2, height: top - 3 }, figure, accent);
      for (const [row, text] of rows.entries()) canvas.write(0, top + row, [[text, { fg: theme.good, bold: true }]]);
      const advice = `The whole figure is in this link: hold Shift to select it. ${browser}. In a terminal, paste it into the gallery, or give it in quotes to --figure.`;
      drawParagraph(canvas, { x: 2, y: height - 5, width: width - 4, height: 3 }, advice, { fg: theme.dim });
      drawFooter(canvas, [{ keys: 'Esc', does: 'back', run: back }]);
    },
  };
  screens.open(screen);
}

export const linkItem = (arcade: Arcade, screens: ScreenStack, figure: OwnFigure): Item => ({
  label: 'Share a link',
  run: () => showLink(arcade, screens, figure),
});

/** There is none where the terminal has no files. */
export function exportItems(
  { can: { files } }: Arcade,
  screens: ScreenStack,
  label: string,
  figures: readonly OwnFigure[],
): Item[] {
  if (!files || figures.length === 0) return [];
  const save = async (): Promise<void> => {
    const path = await ask(screens, {
      title: label,
      paragraphs: [`Name a new file for ${counted(figures.length, 'figure', 'figures')}, in Crosscade's notation.`],
      offered: OWN_FIGURES_FILE,
      async accept(text) {
        const file = files.path(text);
        // An earlier export may hold figures that this one lacks, so no file is replaced.
        const written = await saveFile(file, exportedFigures(figures), {});
        return written.ok ? ok(file) : written;
      },
    });
    if (path !== null) tell(screens, 'Exported', `Saved as ${path}`);
  };
  return [{ label, run: () => void save() }];
}
