import type { OwnFigure } from '@crosscade/client/tangram';
import { forgetFigure, keepFigure, readFigureLink } from '@crosscade/client/tangram';
import type { Result } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { ask, askToConfirm, openPicker } from '../../widgets/dialogs.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import { accentOf } from '../../widgets/theme.ts';
import { showEditor } from './editor.ts';
import type { Picking } from './own-actions.ts';
import { exportItems, linkItem } from './own-actions.ts';

export interface OwnAlbum {
  readonly all: readonly OwnFigure[];
  readonly focused: OwnFigure | undefined;
  /** To be called when the figures have changed, with the one to go to. */
  readonly changed: (figure?: OwnFigure) => Promise<void>;
}

export async function keepLinked({ documents }: Arcade, link: string): Promise<Result<OwnFigure>> {
  const figure = readFigureLink(link);
  return figure.ok ? keepFigure(documents, figure.value) : figure;
}

/** All that the gallery offers for the player's own figures, besides playing them. */
export function openOwnMenu(
  arcade: Arcade,
  screens: ScreenStack,
  picking: Picking,
  { all, focused, changed }: OwnAlbum,
): void {
  const colour = accentOf(screens.theme, 'tangram');

  function remove(figure: OwnFigure): void {
    const run = (): void => screens.holdInput(forgetFigure(arcade.documents, figure).then(() => changed()));
    const heading = { title: 'Are you sure?', colour, paragraphs: [`Delete "${figure.name}" from this device?`] };
    askToConfirm(screens, heading, { label: 'Delete', run }, 'Keep');
  }

  async function add(): Promise<void> {
    const heading = { title: 'Add from a link', colour, paragraphs: ["Paste a figure's link."] };
    const kept = await ask(screens, { ...heading, offered: '', accept: (link) => keepLinked(arcade, link) });
    if (kept) await changed(kept);
  }

  openPicker(screens, { title: focused?.name ?? 'My figures', colour }, () => [
    ...(focused
      ? [
          { label: 'Edit', run: () => screens.holdInput(showEditor(arcade, screens, picking, focused)) },
          linkItem(arcade, screens, focused),
          { label: 'Delete', run: () => remove(focused) },
        ]
      : []),
    { label: 'Add from a link', run: () => void add() },
    ...exportItems(arcade, screens, 'Export all', all),
  ]);
}
