import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import type { Frame } from './gif.ts';
import { SCREEN_STYLE, screenHtml } from './screen.ts';
import type { Terminal } from './terminal.ts';

export const PHONE = { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** As wide as a README is shown, so that nothing scales the terminal's cells. */
const SIZE = { width: 900, height: 424 };

/** Time for both sides to finish drawing. */
const SETTLE_FOR = 150;

const STYLE = `
  body { margin: 0; height: 100vh; display: flex; justify-content: space-evenly; align-items: center; background: #d0d7de; }
  .window { border: 2px solid #30363d; border-radius: 6px; overflow: hidden; background: #30363d; }
  .title { font: 12px/24px "DejaVu Sans Mono", monospace; color: #ddd; text-align: center; }
  img { width: 226px; height: 402px; border: 5px solid #30363d; border-radius: 12px; }
  ${SCREEN_STYLE}`;

/** Takes stills of the terminal and the phone side by side. Stills make the same film on a slow machine as on a fast one. */
export class Stage {
  readonly frames: Frame[] = [];
  readonly #terminal: Terminal;
  readonly #phone: Page;
  readonly #canvas: Page;
  readonly #folder: string;

  constructor(terminal: Terminal, phone: Page, canvas: Page, folder: string) {
    this.#terminal = terminal;
    this.#phone = phone;
    this.#canvas = canvas;
    this.#folder = folder;
  }

  async shoot(hold: number): Promise<void> {
    await sleep(SETTLE_FOR);
    const [screen, phone] = await Promise.all([screenHtml(this.#terminal.capture()), this.#phone.screenshot()]);
    const path = join(this.#folder, `${this.frames.length}.png`);
    await this.#canvas.setViewportSize(SIZE);
    await this.#canvas.setContent(`<!doctype html><style>${STYLE}</style>
      <div class="window"><div class="title">crosscade play battleship</div>${screen}</div>
      <img src="data:image/png;base64,${phone.toString('base64')}">`);
    await this.#canvas.screenshot({ path });
    this.frames.push({ path, hold });
  }
}
