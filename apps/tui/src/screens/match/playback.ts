import type { Action, Playback, Replay } from '@crosscade/client';
import { keyName, replayFileName } from '@crosscade/client';
import type { Arcade } from '../../arcade.ts';
import type { Canvas } from '../../widgets/canvas.ts';
import type { FooterKey } from '../../widgets/chrome.ts';
import { drawParagraph } from '../../widgets/chrome.ts';
import { ask, tell } from '../../widgets/dialogs.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';
import type { Colour } from '../../widgets/theme.ts';

const MOST_COLUMNS = 100;

interface PlaybackBar {
  readonly playback: Playback;
  readonly colour: Colour;
  readonly jump: (step: number) => void;
}

/** A bar that can be clicked and dragged. */
function drawProgress(canvas: Canvas, y: number, { playback: { step, steps }, colour, jump }: PlaybackBar): void {
  const width = Math.min(MOST_COLUMNS, canvas.width - 8);
  const done = Math.round((step / Math.max(1, steps - 1)) * (width - 1));
  const bar = canvas.centre(canvas, y, [
    ['━'.repeat(done), { fg: colour }],
    ['●', { fg: colour, bold: true }],
    ['─'.repeat(width - 1 - done), { fg: canvas.theme.line }],
  ]);
  const seek = ({ x }: { readonly x: number }): void => jump(((x - bar.x) / (width - 1)) * (steps - 1));
  canvas.target(bar, { press: seek, drag: seek });
}

/** Takes this row and the next: for what a tutorial says, or for how far a replay has come. */
export function drawPlayback(canvas: Canvas, y: number, playbackBar: PlaybackBar): void {
  const { caption } = playbackBar.playback;
  if (caption === null) return drawProgress(canvas, y + 1, playbackBar);
  const width = Math.min(MOST_COLUMNS, canvas.width);
  const area = { x: Math.floor((canvas.width - width) / 2), y, width, height: 2 };
  canvas.fill(area, { bg: canvas.theme.panel });
  drawParagraph(canvas, { ...area, x: area.x + 1, width: width - 2 }, caption, { fg: canvas.theme.brand, bold: true });
}

const ARROW_NAMES: Readonly<Record<string, string>> = { left: '←', right: '→' };

/** Short names, since a replay has more keys than a small footer has room for. */
export function playbackKeys({ kind }: Playback, actions: readonly Action[]): FooterKey[] {
  const keys: FooterKey[] = actions.flatMap(({ key, label, run, command }) =>
    key && !command ? [{ keys: ARROW_NAMES[key] ?? keyName(key), does: label.toLowerCase(), run }] : [],
  );
  return kind === 'replay' ? keys.toSpliced(3, 0, { keys: '↑↓/0-9', does: 'jump' }) : keys;
}

export function exportActions({ can: { files } }: Arcade, screens: ScreenStack, replay: Replay): Action[] {
  if (!files) return [];
  const run = async (): Promise<void> => {
    const path = await ask(screens, {
      title: 'Export the replay',
      paragraphs: ['Name a new file. It opens in a terminal and in a browser.'],
      offered: replayFileName(replay),
      async accept(text) {
        const { exportToNewFile } = await import('../../replay-file.ts');
        return exportToNewFile(files.path(text), replay);
      },
    });
    if (path !== null) tell(screens, 'Exported', `The replay is in ${path}`);
  };
  return [{ label: 'Export', key: 'e', run: () => void run() }];
}
