import type { Result } from '@crosscade/core/kernel';
import type { Canvas, Rect } from './canvas.ts';
import { centredIn, inset } from './canvas.ts';
import type { Button } from './chrome.ts';
import { drawButtons, drawFooter, drawPanel, drawParagraph } from './chrome.ts';
import { draftOf, drawDraft, edited, keysOfPaste, masked, textOf } from './line-editor.ts';
import type { Item } from './list.ts';
import { List, steppedFocus } from './list.ts';
import type { Screen, ScreenStack } from './screen-stack.ts';
import { wrapped } from './text.ts';
import type { Colour } from './theme.ts';

const WIDTH = 64;
const TEXT_WIDTH = WIDTH - 6;
/** Of one paragraph, which may be a lounge's and of any length. */
const MOST_LINES = 6;

export interface Heading {
  readonly title: string;
  readonly colour?: Colour;
  readonly paragraphs?: readonly string[];
}

/** Draws a dialog's box and its words, and gives the rows that are left for its controls. */
export function drawBox(canvas: Canvas, { title, colour, paragraphs = [] }: Heading, rows: number): Rect {
  const lines = paragraphs.flatMap((paragraph) => wrapped(paragraph, TEXT_WIDTH).slice(0, MOST_LINES));
  const above = lines.length === 0 ? 0 : lines.length + 1;
  const box = centredIn(canvas, { width: WIDTH, height: above + rows + 4 });
  const inside = inset(drawPanel(canvas, box, { title, colour: colour ?? canvas.theme.brand, heavy: true }), 2, 1);
  for (const [row, line] of lines.entries()) canvas.centre(inside, inside.y + row, [[line]]);
  return { ...inside, y: inside.y + above, height: rows };
}

/** A list to pick one thing from. It closes before the thing is done. */
export function openPicker(screens: ScreenStack, heading: Heading, items: () => readonly Item[]): void {
  const close = (): void => screens.close(screen);
  const closing = (item: Item): Item => ({
    ...item,
    run() {
      close();
      item.run();
    },
  });
  const list = new List(() => items().map(closing), heading.colour);
  const screen: Screen = {
    kind: 'dialog',
    key: (key) => (key === 'escape' ? close() : list.key(key)),
    draw(canvas) {
      const room = canvas.height - 6 - 2 * (heading.paragraphs?.length ?? 0);
      list.draw(canvas, drawBox(canvas, heading, Math.min(room, list.length)));
      drawFooter(canvas, [
        { keys: 'Arrows', does: 'choose' },
        { keys: 'Enter', does: 'select', run: () => list.key('enter') },
        { keys: 'Esc', does: 'back', run: close },
      ]);
    },
  };
  screens.open(screen);
}

export const tell = (screens: ScreenStack, title: string, ...paragraphs: string[]): void =>
  openPicker(screens, { title, paragraphs }, () => [{ label: 'OK', run: () => undefined }]);

/** A question that is up for as long as its owner shows it. Y and N answer it too, and Esc is a no. */
export function question(heading: Heading, yes: Button, no: Button): Screen {
  const buttons = [yes, no];
  let focus = buttons.indexOf(no);
  return {
    kind: 'dialog',
    key(key) {
      if (key === 'enter' || key === 'space') buttons[focus]?.run();
      else if (/^y$/i.test(key)) yes.run();
      else if (/^(n|escape)$/i.test(key)) no.run();
      else focus = steppedFocus(focus, buttons.length, key === 'left' || key === 'right' ? 'tab' : key) ?? focus;
    },
    draw(canvas) {
      drawButtons(canvas, drawBox(canvas, heading, 1), buttons, heading.colour ?? canvas.theme.brand, focus);
      drawFooter(canvas, [
        { keys: 'Arrows', does: 'choose' },
        { keys: 'Enter', does: 'select', run: () => buttons[focus]?.run() },
        { keys: 'Y', does: yes.label.toLowerCase(), run: yes.run },
        { keys: 'N/Esc', does: no.label.toLowerCase(), run: no.run },
      ]);
    },
  };
}

/** Asks before something that cannot be undone. It closes before that is done. */
export function askToConfirm(screens: ScreenStack, heading: Heading, yes: Button, no: string): void {
  const close = (): void => screens.close(dialog);
  const run = (): void => {
    close();
    yes.run();
  };
  const dialog = question(heading, { ...yes, run }, { label: no, run: close });
  screens.open(dialog);
}

interface Prompt<T> extends Heading {
  readonly offered: string;
  readonly masked?: boolean;
  /** Answers with a paste of several lines, which would otherwise be typed as one. */
  pastedLines?(text: string): T;
  /** A refusal is shown under the field, which stays open. */
  accept(text: string): Result<T> | Promise<Result<T>>;
}

/** Asks for a line of text until one is accepted. Null if the player backs out. */
export function ask<T>(screens: ScreenStack, prompt: Prompt<T>): Promise<T | null> {
  return new Promise((resolve) => {
    let draft = draftOf(prompt.offered);
    let problem: string | null = null;
    let busy = false;
    const finish = (value: T | null): void => {
      screens.close(screen);
      resolve(value);
    };
    const submit = async (): Promise<void> => {
      if (busy) return;
      busy = true;
      const answer = await prompt.accept(textOf(draft));
      busy = false;
      if (answer.ok) return finish(answer.value);
      problem = answer.reason;
      screens.redraw();
    };
    const screen: Screen = {
      kind: 'dialog',
      typing: () => true,
      paste(text) {
        if (prompt.pastedLines && /[\r\n]/.test(text.trim())) finish(prompt.pastedLines(text));
        else for (const key of keysOfPaste(text)) screen.key(key);
      },
      key(key) {
        if (key === 'escape') finish(null);
        else if (key === 'enter') void submit();
        else [draft, problem] = [edited(draft, key), null];
      },
      draw(canvas) {
        const remark = busy ? 'One moment…' : problem && `! ${problem}`;
        const height = remark ? Math.min(6, wrapped(remark, TEXT_WIDTH).length) : 0;
        const area = drawBox(canvas, prompt, remark ? height + 2 : 1);
        const fg = busy ? canvas.theme.dim : canvas.theme.bad;
        drawDraft(canvas, { ...area, height: 1 }, prompt.masked ? masked(draft) : draft);
        drawParagraph(canvas, { ...area, y: area.y + 2, height }, remark ?? '', { fg });
        drawFooter(canvas, [
          { keys: 'Enter', does: 'confirm', run: () => void submit() },
          { keys: 'Esc', does: 'back', run: () => finish(null) },
        ]);
      },
    };
    screens.open(screen);
  });
}
