import type { EditorScene, OwnFigure } from '@crosscade/client/tangram';
import { FigureEditor, withPicked } from '@crosscade/client/tangram';
import type { Arcade } from '../../arcade.ts';
import type { Canvas, Rect, Span } from '../../widgets/canvas.ts';
import { inset } from '../../widgets/canvas.ts';
import { drawFooter, drawHeader, drawParagraph } from '../../widgets/chrome.ts';
import { ask, openPicker } from '../../widgets/dialogs.ts';
import type { Screen, ScreenStack } from '../../widgets/screen-stack.ts';
import { accentOf } from '../../widgets/theme.ts';
import { starSpans } from './cards.ts';
import { layOut, splitRows } from './layout.ts';
import type { Picking } from './own-actions.ts';
import { exportItems, linkItem } from './own-actions.ts';
import { drawSilhouette } from './silhouette.ts';
import { drawWorkbench } from './workbench.ts';

const HOW_TO =
  'Pick a piece with 1 to 7, and drop it on a letter. Or move it with the arrows and press Enter, or drag it. All seven must touch, and none may overlap.';

/** The figure as a player would see it. */
function drawPreview(canvas: Canvas, area: Rect, { verdict }: EditorScene): void {
  const { theme } = canvas;
  if (verdict.type !== 'figure') return void drawParagraph(canvas, inset(area, 1, 1), HOW_TO, { fg: theme.dim });
  const [picture, { y }] = splitRows(area, Math.min(area.height - 4, Math.ceil(area.width / 2) + 2));
  drawSilhouette(canvas, inset(picture, 1, 1), verdict, theme.text);
  if (verdict.appraisal) canvas.centre(area, y, starSpans(canvas, verdict.appraisal.stars));
}

function statusOf({ theme }: Canvas, { notice, verdict, status, kept }: EditorScene): Span[] {
  if (notice) return [[`! ${notice}`, { fg: theme.bad, bold: true }]];
  const fg = { unfinished: accentOf(theme, 'tangram'), faulty: theme.bad, figure: theme.good }[verdict.type];
  const next = kept ? ' Enter plays or shares it.' : ' Enter names and saves it.';
  return [[status, { fg, bold: true }], [verdict.type === 'figure' ? next : '']];
}

/** Opens on what was left on the table, or on a `figure` to change. */
export async function showEditor(
  arcade: Arcade,
  screens: ScreenStack,
  { terms, play }: Picking,
  figure?: OwnFigure,
): Promise<void> {
  const editor = await FigureEditor.open(arcade.documents, arcade.world.clock, figure);
  const colour = accentOf(screens.theme, 'tangram');

  function back(): void {
    editor.close();
    screens.close(screen);
  }

  async function save(kept = editor.current.kept): Promise<void> {
    const { name: offered } = editor.current;
    const paragraphs = [
      offered ? 'Under another name, it is kept beside the old one.' : 'It is kept in the gallery, under Mine.',
    ];
    const saved =
      kept ??
      (await ask(screens, {
        title: 'Name your figure',
        colour,
        paragraphs,
        offered,
        accept: (name) => editor.save(name),
      }));
    if (!saved) return;
    openPicker(
      screens,
      { title: 'Saved', colour, paragraphs: [`"${saved.name}" is in the gallery, under Mine.`] },
      () => [
        { label: 'Play it', run: () => play(withPicked(terms, [saved])) },
        linkItem(arcade, screens, saved),
        ...exportItems(arcade, screens, 'Export', [saved]),
        { label: 'Rename', run: () => void save(null) },
        { label: 'Start another', run: () => editor.clear() },
        { label: 'Go on editing', run: () => undefined },
      ],
    );
  }

  const canSave = (): boolean => editor.current.verdict.type === 'figure' && !editor.current.tabletop.byKeys;

  const screen: Screen = {
    shown: () => editor.subscribe(() => screens.redraw()),
    takesLetters: () => true,
    key(key) {
      if (key === 'enter' && canSave()) void save();
      else if (!editor.key(key) && key === 'escape') back();
    },
    draw(canvas) {
      const scene = editor.current;
      const { tabletop, actions, name, kept } = scene;
      const layout = layOut(canvas, false, false);
      drawHeader(canvas, 'Tangram editor', colour, name === '' ? 'A new figure' : `${name}${kept ? '' : ' (changed)'}`);
      drawWorkbench(canvas, layout, tabletop, { actions, intend: (intent) => editor.intend(intent) });
      drawPreview(canvas, layout.side, scene);
      canvas.centre(canvas, layout.statusRow, statusOf(canvas, scene));
      const holding = [
        { keys: 'Letter', does: 'drop there' },
        { keys: 'Arrows', does: 'move' },
        { keys: 'Enter', does: 'drop' },
        { keys: 'Esc', does: 'let go', run: () => editor.key('escape') },
      ];
      const idle = [
        ...(canSave() ? [{ keys: 'Enter', does: 'save', run: () => void save() }] : []),
        ...actions.flatMap(({ key, label, run }) =>
          key === 'u' || key === '0' ? { keys: key.toUpperCase(), does: label.toLowerCase(), run } : [],
        ),
        { keys: 'Esc', does: 'back', run: back },
      ];
      drawFooter(canvas, [{ keys: '1-7', does: 'pick' }, ...(tabletop.byKeys ? holding : idle)]);
    },
  };
  screens.open(screen);
}
