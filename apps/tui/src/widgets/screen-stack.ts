import type { Key } from '@crosscade/client';
import { canCommit, isOtherLayout, OTHER_LAYOUT, PressGuard } from '@crosscade/client';
import type { Cancel, Millis } from '@crosscade/core/kernel';
import type { Input, Point, PointerAction } from '../platform/input.ts';
import type { Terminal } from '../platform/terminal.ts';
import { openTerminal } from '../platform/terminal.ts';
import type { World } from '../platform/world.ts';
import type { Size, Target } from './canvas.ts';
import { Canvas, centredIn } from './canvas.ts';
import { drawFooter, drawNotice, drawParagraph } from './chrome.ts';
import { keysOfPaste } from './line-editor.ts';
import { wrapped } from './text.ts';
import type { Theme } from './theme.ts';
import { TypedWords } from './typed-words.ts';

export interface Screen {
  /** A dialog lies over the screen below it, and a match takes no pop-ups. */
  readonly kind?: 'dialog' | 'match';
  /** A dialog that no pop-up may cover. */
  readonly urgent?: true;
  draw(canvas: Canvas): void;
  key(key: Key): void;
  /** Without this, a paste is typed into the field that has the caret, or else dropped. It never acts as keys. */
  paste?(text: string): void;
  /** Called before a key or a click reaches the screen, which shows that the player has seen what is on it. */
  onInput?(): void;
  /** For a screen that has play to lose: it changes whenever the keys take on other meanings. */
  situation?(): string;
  /** For a screen whose rows a click can move: it changes whenever they do. */
  layout?(): string;
  /** Whether letters are moves now, so that no word can be typed. */
  takesLetters?(): boolean;
  /** Its own answer to a typed `help`. */
  help?(): void;
  /** Tells a match whether anything hides it. */
  cover?(covered: boolean): void;
  /** For a screen that takes text: whether its field has the caret now. */
  typing?(): boolean;
  /**
   * Called when a full screen comes into view. What it gives is called when the screen goes out of view. A match
   * goes on under whatever is opened over it, so for a match that is when it is closed.
   */
  shown?(): Cancel;
}

const SMALLEST: Size = { width: 80, height: 24 };

const fits = ({ width, height }: Size): boolean => width >= SMALLEST.width && height >= SMALLEST.height;

function drawTooSmall(canvas: Canvas): void {
  const text = `Too small: enlarge to ${SMALLEST.width}x${SMALLEST.height}. Nothing is lost.`;
  const height = Math.min(canvas.height, wrapped(text, canvas.width).length);
  drawParagraph(canvas, centredIn(canvas, { width: canvas.width, height }), text, { bold: true });
}

/** Holds the terminal and a stack of screens. All input goes through here, to the top screen alone. */
export class ScreenStack {
  theme: Theme;
  /** Resolves when the terminal has been given back. */
  readonly off: Promise<void>;
  /** Asked for on every frame: a dialog that comes before whatever the player is doing on this screen. */
  popUp: (screen: Screen | undefined) => Screen | null = () => null;
  /** What Quit and Ctrl+C do, which may be to ask first. */
  quit: () => void = () => this.end();
  /** What a typed `help` does on a screen that has none of its own. */
  help: () => void = () => undefined;
  readonly #words = new TypedWords();
  readonly #world: World;
  readonly #terminal: Terminal;
  #screens: readonly Screen[] = [];
  #inView: Screen | undefined;
  readonly #hides = new Map<Screen, Cancel | undefined>();
  /** Null once it is out of date. */
  #frame: Canvas | null = null;
  #held: Target | null = null;
  readonly #guard = new PressGuard();
  #waiting: (readonly [Input, Millis])[] = [];
  #tasks = 0;
  /** The last key was a letter of another script, on a screen that takes no text. */
  #otherLayout = false;
  #cancelTimer: Cancel | null = null;
  #reportOff: (() => void) | null = null;

  constructor(world: World, theme: Theme) {
    this.theme = theme;
    this.#world = world;
    this.off = new Promise((resolve) => (this.#reportOff = resolve));
    this.#terminal = openTerminal(world, {
      heard: (inputs) => inputs.forEach((input) => this.#hear(input, world.clock.now())),
      resized: () => this.redraw(),
      hungUp: () => this.end(),
    });
  }

  /** The screen that has the keys when nothing has popped up. */
  get top(): Screen | undefined {
    return this.#screens.at(-1);
  }

  /** As much of `quit` or `help` as has been typed. */
  get wordBegun(): string | null {
    return this.#words.begun;
  }

  /** Replaces all screens. The last is on top. */
  show(...screens: Screen[]): void {
    // What was under way when the player quit may still ask for a screen.
    this.#screens = this.#reportOff ? screens : [];
    this.#inView = this.#screens.findLast(({ kind }) => kind !== 'dialog');
    const running = this.#screens.filter((screen) => screen === this.#inView || screen.kind === 'match');
    for (const [screen, hide] of this.#hides) {
      if (running.includes(screen)) continue;
      this.#hides.delete(screen);
      hide?.();
    }
    for (const screen of running.filter((fresh) => !this.#hides.has(fresh))) {
      // Being shown may open a dialog, which comes back here.
      this.#hides.set(screen, undefined);
      this.#hides.set(screen, screen.shown?.());
    }
    if (this.#reportOff) this.#tellMatches();
    this.redraw();
  }

  open(screen: Screen): void {
    this.show(...this.#screens, screen);
  }

  /** Closes whatever lies over it too. */
  close(screen: Screen): void {
    const index = this.#screens.indexOf(screen);
    if (index >= 0) this.show(...this.#screens.slice(0, index));
  }

  /** Closes what lies over it, but for a question that cannot wait. */
  uncover(screen: Screen): void {
    const index = this.#screens.indexOf(screen);
    const cover = this.#screens.slice(index + 1).find(({ urgent }) => !urgent);
    if (index >= 0 && cover) this.close(cover);
  }

  /** However often this is called in one go, one frame is drawn. */
  redraw(): void {
    this.#frame = null;
    // Unlike `queueMicrotask`, a promise that fails still tells whose work it was, where players share a thread.
    void Promise.resolve().then(() => this.#paint());
  }

  /** Keeps what is typed during a short task for the screen that the task will open. */
  holdInput(task: Promise<void>): void {
    this.#tasks++;
    void task.finally(() => {
      if (--this.#tasks === 0) for (const [input, at] of this.#waiting.splice(0)) this.#hear(input, at);
    });
  }

  ring(): void {
    this.#terminal.ring();
  }

  end(): void {
    const reportOff = this.#reportOff;
    if (!reportOff) return;
    this.#reportOff = null;
    try {
      this.show();
    } finally {
      this.#cancelTimer?.();
      this.#terminal.close();
      reportOff();
    }
  }

  /** The full screen in view, and the dialog on top of it. */
  #layers(): Screen[] {
    const screen = this.#inView;
    const dialog = (this.top?.urgent ? null : this.popUp(screen)) ?? this.top;
    return [...new Set([screen, dialog])].filter((layer) => layer !== undefined);
  }

  #tellMatches(): void {
    const top = fits(this.#terminal.size()) ? this.#layers().at(-1) : undefined;
    for (const screen of this.#screens) screen.cover?.(screen !== top);
  }

  /** Keys may run ahead through the menus, where a second one costs nothing. A click is always for what was there. */
  #isSlip(input: Input, top: Screen | undefined, at: Millis): boolean {
    const situation = top?.situation?.();
    if (input.type === 'press')
      return this.#guard.isSlip(`${input.x},${input.y}`, [top, situation, top?.layout?.()], at);
    if (input.type !== 'key') return false;
    return this.#guard.isSlip(input.key, [top, situation], at) && situation !== undefined && canCommit(input.key);
  }

  #hear(input: Input, at: Millis): void {
    if (input.type === 'key' && input.key === 'interrupt') return this.quit();
    if (this.#tasks > 0) return void this.#waiting.push([input, at]);
    // A key pressed blind could lose a match.
    if (!this.#reportOff || !fits(this.#terminal.size())) return;
    const top = this.#layers().at(-1);
    if (this.#isSlip(input, top, at)) return;
    if (input.type === 'key' || input.type === 'press') top?.onInput?.();
    if (input.type === 'key') this.#press(top, input.key);
    else if (input.type === 'paste') this.#paste(input.text);
    else this.#point(input.type, input);
    this.#otherLayout =
      input.type === 'key' && isOtherLayout(input.key) && top?.kind !== 'match' && !this.top?.typing?.();
    this.redraw();
  }

  #press(top: Screen | undefined, key: Key): void {
    const word = this.#words.hear(top?.typing?.() || top?.takesLetters?.() ? '' : key);
    if (word === null) top?.key(key);
    else if (word === 'quit') this.quit();
    else if (word === 'help' && top?.help) top.help();
    else if (word === 'help' && top?.kind !== 'dialog') this.help();
  }

  /** It goes past a pop-up, to the field that the player was in. */
  #paste(text: string): void {
    const { top } = this;
    if (top?.paste) top.paste(text);
    else if (top?.typing?.()) for (const key of keysOfPaste(text)) top.key(key);
  }

  #point(action: PointerAction, at: Point): void {
    switch (action) {
      case 'press':
        this.#paint();
        this.#held = this.#frame?.targetAt(at) ?? null;
        return this.#held?.press(at);
      case 'drag':
        return this.#held?.drag?.(at);
      case 'release':
        this.#held?.release?.(at);
        this.#held = null;
        return;
      case 'right-press':
        return this.#under(at)?.rightPress?.(at);
      default: {
        const top = this.#layers().at(-1);
        const target = this.#under(at);
        if (target?.spin) target.spin(action === 'wheel-up' ? -1 : 1, at);
        // On a board, the arrows that the wheel stands for would move a ship.
        else if (top?.kind !== 'match') top?.key(action === 'wheel-up' ? 'up' : 'down');
      }
    }
  }

  /** In the middle of a drag, that is whatever it began on. */
  #under(at: Point): Target | null {
    this.#paint();
    return this.#held ?? this.#frame?.targetAt(at) ?? null;
  }

  #paint(): void {
    if (this.#frame || !this.#reportOff) return;
    this.#tellMatches();
    const { clock } = this.#world;
    const canvas = new Canvas(this.#terminal.size(), this.theme, clock.now());
    if (!fits(canvas)) drawTooSmall(canvas);
    for (const layer of fits(canvas) ? this.#layers() : []) {
      if (layer.kind === 'dialog') canvas.veil();
      layer.draw(canvas);
    }
    if (this.wordBegun !== null)
      drawFooter(canvas, [
        { keys: `› ${this.wordBegun}_`, does: '' },
        { keys: 'Enter', does: this.#words.meant },
      ]);
    if (this.#otherLayout) drawNotice(canvas, OTHER_LAYOUT);
    this.#frame = canvas;
    this.#terminal.show(canvas);
    canvas.dropCells();
    this.#cancelTimer?.();
    this.#cancelTimer = canvas.lifetime === Infinity ? null : clock.after(canvas.lifetime, () => this.redraw());
  }
}
