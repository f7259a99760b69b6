import type { IBufferCell } from '@xterm/headless';
import xterm from '@xterm/headless';
import { COLUMNS, ROWS } from './terminal.ts';

const INK = '#ddd';
const PAPER = '#000';

/** xterm's own first sixteen colours. */
const NAMED = '000 c00 0c0 cc0 00e c0c 0cc e5e5e5 7f7f7f f00 0f0 ff0 5c5cff f0f 0ff fff'.split(' ');

/** A font's blocks leave seams between cells, so these are painted, as a good terminal does. */
const BLOCKS: Readonly<Record<string, (ink: string, paper: string) => string>> = {
  '█': (ink) => ink,
  '▒': (ink, paper) => `repeating-conic-gradient(${ink} 0 25%, ${paper} 0 50%) 0 0 / 4px 4px`,
  '▀': (ink, paper) => `linear-gradient(${ink} 50%, ${paper} 50%)`,
  '▄': (ink, paper) => `linear-gradient(${paper} 50%, ${ink} 50%)`,
  '▌': (ink, paper) => `linear-gradient(to right, ${ink} 50%, ${paper} 50%)`,
  '▐': (ink, paper) => `linear-gradient(to right, ${paper} 50%, ${ink} 50%)`,
};

export const SCREEN_STYLE = `
  .screen { display: grid; grid-template-columns: repeat(${COLUMNS}, 8px); grid-auto-rows: 16px; }
  .screen span { font: 13.3px/16px "DejaVu Sans Mono", monospace; }`;

function colourOf(code: number, direct: boolean): string {
  if (direct) return `#${code.toString(16).padStart(6, '0')}`;
  if (code < 16) return `#${NAMED[code]}`;
  const level = (step: number): number => (step === 0 ? 0 : 55 + 40 * step);
  const channel = (place: number): number =>
    code >= 232 ? 8 + 10 * (code - 232) : level(Math.floor((code - 16) / place) % 6);
  return `rgb(${[36, 6, 1].map(channel).join()})`;
}

function cellHtml(cell: IBufferCell): string {
  const front = cell.isFgDefault() ? INK : colourOf(cell.getFgColor(), cell.isFgRGB());
  const back = cell.isBgDefault() ? PAPER : colourOf(cell.getBgColor(), cell.isBgRGB());
  const [ink, paper] = cell.isInverse() ? [back, front] : [front, back];
  const block = BLOCKS[cell.getChars()];
  if (block) return `<span style="background: ${block(ink, paper)}"></span>`;
  const text = cell.getChars().replace('&', '&amp;').replace('<', '&lt;');
  return `<span style="color: ${ink}; background: ${paper}; font-weight: ${cell.isBold() ? 700 : 400}">${text}</span>`;
}

/** A captured screen as HTML, cell by cell. */
export async function screenHtml(capture: string): Promise<string> {
  const emulator = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, convertEol: true, allowProposedApi: true });
  // The last line's end would scroll the first away.
  await new Promise<void>((resolve) => emulator.write(capture.replace(/\n$/, ''), resolve));
  const cells = Array.from({ length: ROWS * COLUMNS }, (_, index) => {
    const cell = emulator.buffer.active.getLine(Math.floor(index / COLUMNS))?.getCell(index % COLUMNS);
    return cell ? cellHtml(cell) : '<span></span>';
  });
  emulator.dispose();
  return `<div class="screen">${cells.join('')}</div>`;
}
