import type { Key } from '@crosscade/client';
import { counted } from '@crosscade/client';
import type { OwnFigure, Scores } from '@crosscade/client/tangram';
import {
  categoryOf,
  inModeOf,
  isFigureLink,
  loadOwnFigures,
  loadScores,
  mostPicked,
  withPicked,
} from '@crosscade/client/tangram';
import type { Figure } from '@crosscade/core/games/tangram';
import { shapeKey } from '@crosscade/core/games/tangram';
import type { Arcade } from '../../arcade.ts';
import type { Canvas, Span } from '../../widgets/canvas.ts';
import { drawFooter, drawHeader } from '../../widgets/chrome.ts';
import { ask } from '../../widgets/dialogs.ts';
import type { Screen, ScreenStack } from '../../widgets/screen-stack.ts';
import { accentOf } from '../../widgets/theme.ts';
import type { Album } from './albums.ts';
import { albumsOf, solvedIn } from './albums.ts';
import { drawCard, gridFor } from './cards.ts';
import { showEditor } from './editor.ts';
import { loadPlayable, ownFigures, skippedSummary } from './figure-file.ts';
import type { Picking } from './own-actions.ts';
import { keepLinked, openOwnMenu } from './own-menu.ts';

/** What the device holds, which a match or the editor may have changed by the time that the gallery is seen again. */
export interface Stored {
  readonly scores: Scores;
  readonly mine: readonly OwnFigure[];
}

export async function loadStored({ documents }: Arcade, { terms }: Picking): Promise<Stored> {
  const [scores, mine] = await Promise.all([loadScores(documents, terms.options.outline), loadOwnFigures(documents)]);
  return { scores, mine };
}

/** The figures by category. Enter plays the one in focus, or all that have been marked. */
export function galleryScreen(arcade: Arcade, screens: ScreenStack, picking: Picking, stored: Stored): Screen {
  const { terms, play } = picking;
  const accent = accentOf(screens.theme, 'tangram');
  const most = mostPicked(terms);
  let { scores, mine } = stored;
  let albums = albumsOf(ownFigures.get(arcade) ?? null, mine);
  let open = Math.max(
    0,
    albums.findLastIndex(({ source }) => source === terms.options.pool || source === 'file'),
  );
  let [focus, topRow, columns, page] = [0, 0, 1, 1];
  let marked: readonly Figure[] = [];
  let notice: string | null = null;
  let seen = false;
  /** Counted when an album is opened, since a file can have thousands of figures. */
  let solved = solvedIn(albums[open]?.figures ?? [], scores);

  const figures = (): Album['figures'] => albums[open]?.figures ?? [];
  const back = (): void => screens.close(screen);
  const inMine = (): boolean => albums[open]?.source === 'mine';
  const edit = (): void => screens.holdInput(showEditor(arcade, screens, picking));
  const more = (): void => openOwnMenu(arcade, screens, picking, { all: mine, focused: mine[focus], changed: refresh });

  function start(): void {
    const picked = marked.length > 0 ? marked : figures().slice(focus, focus + 1);
    if (picked.length === 0) return edit();
    play(inModeOf(terms, withPicked(terms, picked)));
  }

  function turnTo(album: number): void {
    [open, focus, topRow] = [(album + albums.length) % albums.length, 0, 0];
    solved = solvedIn(figures(), scores);
  }

  function goTo(figure: Figure, album: number): void {
    const key = shapeKey(figure);
    const place = albums[album]?.figures.findIndex((other) => shapeKey(other) === key) ?? -1;
    if (place < 0) return;
    turnTo(album);
    focus = place;
  }

  async function refresh(kept?: Figure): Promise<void> {
    await arcade.documents.settled();
    const [before, fresh] = [mine, await loadStored(arcade, picking)];
    // Marks are on the very objects, so a figure that is still there stays the same one.
    mine = fresh.mine.map(
      (now) => before.find((old) => old.name === now.name && shapeKey(old) === shapeKey(now)) ?? now,
    );
    marked = marked.filter((figure) => mine.some((own) => own === figure) || before.every((own) => own !== figure));
    [scores, albums] = [fresh.scores, albumsOf(ownFigures.get(arcade) ?? null, mine)];
    [focus, solved] = [Math.max(0, Math.min(focus, figures().length - 1)), solvedIn(figures(), scores)];
    const newest = kept ?? mine.find((figure) => !before.includes(figure));
    if (newest)
      goTo(
        newest,
        albums.findIndex(({ source }) => source === 'mine'),
      );
    screens.redraw();
  }

  async function addLinked(link: string): Promise<void> {
    const kept = await keepLinked(arcade, link);
    notice = kept.ok ? null : kept.reason;
    await refresh(kept.ok ? kept.value : undefined);
  }

  function mark(): void {
    const figure = figures()[focus];
    if (!figure) return;
    if (marked.includes(figure)) marked = marked.filter((other) => other !== figure);
    else if (marked.length < most) marked = [...marked, figure];
    else notice = `This match takes ${counted(most, 'figure', 'figures')} at most.`;
  }

  const { files } = arcade.can;

  async function openFile(): Promise<void> {
    if (!files) return;
    const paragraphs = ["Type the path of a file of figures, in Crosscade's notation or from gTans."];
    const accept = (text: string): ReturnType<typeof loadPlayable> => loadPlayable(files.path(text));
    const file = await ask(screens, { title: 'Your own figures', colour: accent, paragraphs, offered: '', accept });
    if (!file) return;
    ownFigures.set(arcade, file);
    albums = albumsOf(file, mine);
    turnTo(-1);
    screens.redraw();
  }

  function move(key: Key): void {
    const last = figures().length - 1;
    const steps: Record<Key, number> = {
      left: -1,
      right: 1,
      up: -columns,
      down: columns,
      pageup: -page,
      pagedown: page,
      home: -last,
      end: last,
    };
    focus = Math.max(0, Math.min(last, focus + (steps[key] ?? 0)));
  }

  function drawTabs(canvas: Canvas): void {
    let x = 1;
    for (const [index, { title }] of albums.entries()) {
      const tab: Span =
        index === open ? [`[${title}]`, { fg: accent, bold: true }] : [` ${title} `, { fg: canvas.theme.dim }];
      const written = canvas.write(x, 1, [tab]);
      canvas.target(written, { press: () => turnTo(index) });
      x += written.width + 1;
    }
  }

  function drawCards(canvas: Canvas): void {
    const grid = gridFor({ x: 0, y: 2, width: canvas.width, height: canvas.height - 4 });
    [columns, page] = [grid.columns, grid.columns * grid.rows];
    const row = Math.floor(focus / columns);
    topRow = Math.max(row - grid.rows + 1, Math.min(topRow, row));
    const [first, end] = [topRow * columns, (topRow + grid.rows) * columns];
    for (const [place, figure] of figures().slice(first, end).entries()) {
      const [area, index] = [grid.cell(place), first + place];
      drawCard(canvas, area, { figure, scores, focused: index === focus, order: marked.indexOf(figure) + 1 });
      const press = (): void => {
        if (index !== focus) focus = index;
        else if (marked.length > 0) mark();
        else start();
      };
      canvas.target(area, { press });
    }
    if (first > 0) canvas.put(canvas.width - 1, 2, '▲', { fg: canvas.theme.dim });
    if (end < figures().length) canvas.put(canvas.width - 1, canvas.height - 3, '▼', { fg: canvas.theme.dim });
  }

  function remark(): string {
    if (marked.length > 0) return `${marked.length} marked: ${marked.map(({ name }) => name).join(', ')}`;
    if (figures().length === 0) return 'None of your own yet. Enter opens the editor, or paste a link here.';
    const own = ownFigures.get(arcade);
    const skipped = albums[open]?.source === 'file' && own && skippedSummary(own);
    const rest = inModeOf(terms, withPicked(terms, [])).options.count > 1 ? ' first, in Fastest Five' : '';
    return skipped || `Enter plays "${figures()[focus]?.name}"${rest}. Space marks several for one match.`;
  }

  const [dealt] = terms.options.chosen;
  if (dealt)
    goTo(
      dealt,
      albums.findIndex(({ source }) => source === categoryOf(dealt)),
    );

  const screen: Screen = {
    shown() {
      if (seen) screens.holdInput(refresh());
      seen = true;
      return () => undefined;
    },
    paste(text) {
      if (isFigureLink(text.replace(/\s/g, ''))) screens.holdInput(addLinked(text));
    },
    onInput: () => void (notice = null),
    key(key) {
      if (key === 'escape') back();
      else if (key === 'enter') start();
      else if (key === 'space') mark();
      else if (key === 'tab' || key === 'backtab') turnTo(open + (key === 'tab' ? 1 : -1));
      else if (/^o$/i.test(key)) void openFile();
      else if (/^e$/i.test(key)) edit();
      else if (/^m$/i.test(key) && inMine()) more();
      else move(key);
    },
    draw(canvas) {
      const { theme, height } = canvas;
      drawHeader(
        canvas,
        'Tangram gallery',
        accent,
        `${solved} of ${figures().length} solved${terms.options.outline ? '' : ' without an outline'}`,
      );
      drawTabs(canvas);
      drawCards(canvas);
      const fg = notice ? theme.bad : marked.length > 0 ? theme.text : theme.dim;
      canvas.centre(canvas, height - 2, [[notice ?? remark(), { fg }]]);
      drawFooter(canvas, [
        ...(inMine() ? [] : [{ keys: 'Arrows', does: 'choose' }]),
        { keys: 'Tab', does: 'category', run: () => turnTo(open + 1) },
        { keys: 'Space', does: 'mark', run: mark },
        { keys: 'Enter', does: 'play', run: start },
        ...(inMine()
          ? [
              { keys: 'E', does: 'editor', run: edit },
              { keys: 'M', does: 'more', run: more },
            ]
          : []),
        ...(files && !inMine() ? [{ keys: 'O', does: 'open file', run: () => void openFile() }] : []),
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  return screen;
}
