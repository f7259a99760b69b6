import type { Key, Terms } from '@crosscade/client';
import { counted } from '@crosscade/client';
import type { Scores } from '@crosscade/client/tangram';
import { inModeOf, mostPicked, withPicked } from '@crosscade/client/tangram';
import type { Figure } from '@crosscade/core/games/tangram';
import type { Arcade } from '../../arcade.ts';
import type { Canvas, Span } from '../../widgets/canvas.ts';
import { drawFooter, drawHeader } from '../../widgets/chrome.ts';
import { ask } from '../../widgets/dialogs.ts';
import type { Screen, ScreenStack } from '../../widgets/screen-stack.ts';
import { accentOf } from '../../widgets/theme.ts';
import type { Album } from './albums.ts';
import { albumsOf, solvedIn } from './albums.ts';
import { drawCard, gridFor } from './cards.ts';
import { loadPlayable, ownFigures, skippedSummary } from './figure-file.ts';

interface Browsing {
  readonly terms: Terms<'tangram'>;
  readonly scores: Scores;
  readonly play: (terms: Terms<'tangram'>) => void;
}

/** The figures by category. Enter plays the one in focus, or all that have been marked. */
export function galleryScreen(arcade: Arcade, screens: ScreenStack, { terms, scores, play }: Browsing): Screen {
  const accent = accentOf(screens.theme, 'tangram');
  const most = mostPicked(terms);
  let albums = albumsOf(ownFigures.get(arcade) ?? null);
  let open = Math.max(
    0,
    albums.findLastIndex(({ pool }) => pool === terms.options.pool || pool === null),
  );
  let [focus, topRow, columns, page] = [0, 0, 1, 1];
  let marked: readonly Figure[] = [];
  let notice: string | null = null;
  /** Counted when an album is opened, since a file can have thousands of figures. */
  let solved = solvedIn(albums[open]?.figures ?? [], scores);

  const figures = (): Album['figures'] => albums[open]?.figures ?? [];
  const back = (): void => screens.close(screen);
  const start = (): void =>
    play(inModeOf(terms, withPicked(terms, marked.length > 0 ? marked : figures().slice(focus, focus + 1))));

  function turnTo(album: number): void {
    [open, focus, topRow] = [(album + albums.length) % albums.length, 0, 0];
    solved = solvedIn(figures(), scores);
  }

  function mark(): void {
    const figure = figures()[focus];
    if (!figure) return;
    if (marked.includes(figure)) marked = marked.filter((other) => other !== figure);
    else if (marked.length < most) marked = [...marked, figure];
    else notice = `This match takes ${counted(most, 'figure')} at most.`;
  }

  const { files } = arcade.can;

  async function openFile(): Promise<void> {
    if (!files) return;
    const paragraphs = ["Type the path of a file of figures, in Crosscade's notation or from gTans."];
    const accept = (text: string): ReturnType<typeof loadPlayable> => loadPlayable(files.path(text));
    const file = await ask(screens, { title: 'Your own figures', colour: accent, paragraphs, offered: '', accept });
    if (!file) return;
    ownFigures.set(arcade, file);
    albums = albumsOf(file);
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
    const own = ownFigures.get(arcade);
    const skipped = albums[open]?.pool === null && own && skippedSummary(own);
    const rest = inModeOf(terms, withPicked(terms, [])).options.count > 1 ? ' first, in Fastest Five' : '';
    return skipped || `Enter plays "${figures()[focus]?.name}"${rest}. Space marks several for one match.`;
  }

  const screen: Screen = {
    onInput: () => void (notice = null),
    key(key) {
      if (key === 'escape') back();
      else if (key === 'enter') start();
      else if (key === 'space') mark();
      else if (key === 'tab' || key === 'backtab') turnTo(open + (key === 'tab' ? 1 : -1));
      else if (/^o$/i.test(key)) void openFile();
      else move(key);
    },
    draw(canvas) {
      const { theme, height } = canvas;
      drawHeader(canvas, 'Tangram gallery', accent, `${solved} of ${figures().length} solved`);
      drawTabs(canvas);
      drawCards(canvas);
      const fg = notice ? theme.bad : marked.length > 0 ? theme.text : theme.dim;
      canvas.centre(canvas, height - 2, [[notice ?? remark(), { fg }]]);
      drawFooter(canvas, [
        { keys: 'Arrows', does: 'choose' },
        { keys: 'Tab', does: 'category', run: () => turnTo(open + 1) },
        { keys: 'Space', does: 'mark', run: mark },
        { keys: 'Enter', does: 'play', run: start },
        ...(files ? [{ keys: 'O', does: 'open file', run: () => void openFile() }] : []),
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  return screen;
}
