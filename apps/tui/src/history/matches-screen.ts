import type { PastMatch } from '@crosscade/client';
import { catalog, dayAt, loadReplay, loadStats } from '@crosscade/client';
import type { Arcade } from '../arcade.ts';
import { loadReplayFile } from '../replay-file.ts';
import { openViewer } from '../screens/match/index.ts';
import { centredIn, inset } from '../widgets/canvas.ts';
import { drawFooter, drawFrame, drawHeader, drawNotice, drawParagraph } from '../widgets/chrome.ts';
import { ask } from '../widgets/dialogs.ts';
import type { Item } from '../widgets/list.ts';
import { List } from '../widgets/list.ts';
import type { Screen, ScreenStack } from '../widgets/screen-stack.ts';
import { accentOf } from '../widgets/theme.ts';
import { drawMatchCard, MATCH_CARD_WIDTH } from './match-card.ts';

const WIDTH = 78;
/** From this size on the list is as tall as the screen, and has the chosen match beside it. */
const ROOMY = { width: 120, height: 30 };
const WIDEST = 150;
/** More than anybody scrolls through, and few enough to draw at once. */
const LISTED = 1_000;

const ABOUT_FILES = 'A replay that was exported from a terminal or a browser can be watched here.';

const timeOf = (date: number): string => new Date(date).toTimeString().slice(0, 5);

/** A player's past matches, the latest first, each of which opens its replay. */
export async function openMatches(arcade: Arcade, screens: ScreenStack, name = arcade.name): Promise<void> {
  const { matches } = await loadStats(arcade.documents, name);
  let notice: string | null = null;
  const back = (): void => screens.close(screen);

  async function watch(id: string): Promise<void> {
    const replay = await loadReplay(arcade.documents, name, id);
    const opened = replay.ok ? openViewer(arcade, screens, replay.value) : replay;
    notice = opened.ok ? null : opened.reason;
    screens.redraw();
  }

  const { files } = arcade.can;

  async function openFile(): Promise<void> {
    if (!files) return;
    const replay = await ask(screens, {
      title: 'Open a replay',
      paragraphs: ['Type the path of a file that was exported from a terminal or a browser.'],
      offered: '',
      accept: (text) => loadReplayFile(files.path(text)),
    });
    if (replay) openViewer(arcade, screens, replay);
  }

  const itemFor = ({ id, game, date, against, result }: PastMatch): Item => ({
    id,
    label: catalog[game].title,
    detail: `${dayAt(date)} ${timeOf(date)}  ${result.padEnd(10)} ${against}`,
    colour: accentOf(screens.theme, game),
    run: () => screens.holdInput(watch(id)),
  });

  const items = [
    ...matches.slice(0, LISTED).map(itemFor),
    ...(files ? [{ label: 'Open a replay file…', run: () => void openFile() }] : []),
  ];
  const list = new List(() => items);

  const screen: Screen = {
    key(key) {
      notice = null;
      if (key === 'escape') back();
      else if (/^o$/i.test(key)) void openFile();
      else list.key(key);
    },
    draw(canvas) {
      const { brand: colour, dim } = canvas.theme;
      const roomy = matches.length > 0 && canvas.width >= ROOMY.width && canvas.height >= ROOMY.height;
      const page = centredIn(canvas, {
        width: roomy ? Math.min(canvas.width - 2, WIDEST) : WIDTH,
        height: Math.min(canvas.height - 5, roomy ? Infinity : Math.max(3, items.length) + 4),
      });
      const box = { ...page, width: Math.max(WIDTH, page.width - MATCH_CARD_WIDTH - 1) };
      const beside = { ...page, x: box.x + box.width + 1, width: page.width - box.width - 1 };
      const { focused } = list;
      const chosen = matches.find(({ id }) => id === focused?.id);
      const title = matches.length > LISTED ? `The last ${LISTED} matches` : 'Past matches';
      const inside = inset(drawFrame(canvas, box, { title, colour }), 1, 1);
      drawHeader(canvas, 'Replays', colour, name);
      list.draw(canvas, inside, roomy && 2 * items.length <= inside.height + 1 ? 2 : 1);
      if (roomy && chosen) drawMatchCard(canvas, beside, chosen);
      else if (roomy) drawParagraph(canvas, inset(drawFrame(canvas, beside), 2, 1), ABOUT_FILES, { fg: dim });
      if (matches.length === 0)
        canvas.centre(inside, inside.y + 2, [['Every match that you play will be listed here.', { fg: dim }]]);
      drawNotice(canvas, notice ?? arcade.notice);
      drawFooter(canvas, [
        { keys: 'Arrows', does: 'choose' },
        { keys: 'Enter', does: chosen ? 'watch' : 'open', run: () => list.key('enter') },
        ...(files ? [{ keys: 'O', does: 'open a file', run: () => void openFile() }] : []),
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  screens.open(screen);
}
