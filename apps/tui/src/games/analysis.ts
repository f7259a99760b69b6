// What the games' analyses share: the button at the end of a round, and the screen around each game's own page.
import type { Action, Key, Scene, Table } from '@crosscade/client';
import { catalog, offersAnalysis, roundLabel } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Canvas } from '../widgets/canvas.ts';
import type { FooterKey } from '../widgets/chrome.ts';
import { drawFooter, drawHeader } from '../widgets/chrome.ts';
import type { Screen, ScreenStack } from '../widgets/screen-stack.ts';
import { accentOf } from '../widgets/theme.ts';

interface AnalysisPage {
  readonly footer: readonly FooterKey[];
  /** Goes this many moves on or back, which may be past either end. */
  step(by: number): void;
  key?(key: Key): void;
  draw(canvas: Canvas): void;
}

const STEPS: Readonly<Record<Key, number>> = { left: -1, up: -1, right: 1, down: 1, home: -Infinity, end: Infinity };

export function analysisButtons<K extends GameId>(
  screens: ScreenStack,
  table: Table<K>,
  { snapshot, settings }: Scene<K, unknown>,
  moves: readonly unknown[],
  load: () => Promise<{
    openAnalysis(screens: ScreenStack, table: Table<K>, settings: Scene<K, unknown>['settings']): void;
  }>,
): Action[] {
  async function open(): Promise<void> {
    const loaded = await load();
    // The other player may have begun the next round meanwhile.
    if (table.current.ending) loaded.openAnalysis(screens, table, settings);
  }
  return offersAnalysis(snapshot, moves) ? [{ label: 'Analysis', key: 'a', run: () => screens.holdInput(open()) }] : [];
}

/** Lies over the match, which goes on, and gives way to a new round. What it gives tells whether it is still open. */
export function showAnalysis<K extends GameId>(
  screens: ScreenStack,
  table: Table<K>,
  page: AnalysisPage,
): () => boolean {
  const aside = roundLabel(table.current) ?? catalog[table.game].title;
  let open = true;
  const stopWatching = table.subscribe(({ ending }) => ending === null && close());

  function close(): void {
    open = false;
    stopWatching();
    screens.close(screen);
  }

  const screen: Screen = {
    kind: 'dialog',
    key(key) {
      const step = STEPS[key];
      if (step !== undefined) page.step(step);
      else if (/^(escape|a)$/i.test(key)) close();
      else page.key?.(key);
    },
    draw(canvas) {
      canvas.fill(canvas, { bg: canvas.theme.ground });
      drawHeader(canvas, 'Analysis', accentOf(canvas.theme, table.game), aside);
      page.draw(canvas);
      drawFooter(canvas, [...page.footer, { keys: 'Esc', does: 'back', run: close }]);
    },
  };
  screens.open(screen);
  return () => open;
}
