import type { Key } from '@crosscade/client';
import { forgetList, keepList } from '@crosscade/client';
import type { Draft, Preview } from '@crosscade/client/word-list';
import { keptFrom, languageName, listFrom, parseLanguage, previewOf } from '@crosscade/client/word-list';
import type { Result, WordList } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { localeOf } from '../../platform/user.ts';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { inset } from '../../widgets/canvas.ts';
import type { Button } from '../../widgets/chrome.ts';
import { drawButtons, drawFooter, drawFrame, drawHeader, drawNotice, drawScrollMarks } from '../../widgets/chrome.ts';
import { ask, askToConfirm } from '../../widgets/dialogs.ts';
import { drawField, steppedAcross, turned } from '../../widgets/form.ts';
import { steppedFocus } from '../../widgets/list.ts';
import type { Screen, ScreenStack } from '../../widgets/screen-stack.ts';
import { widthOf } from '../../widgets/text.ts';
import type { Colour } from '../../widgets/theme.ts';

/** What a list is wanted for. */
export interface Purpose {
  readonly title: string;
  readonly colour: Colour;
  use(list: WordList): Result<unknown> | Promise<Result<unknown>>;
}

export interface Source {
  /** Its title, if it is kept on this device. */
  readonly kept?: string;
  /** For a file that does not tell its encoding. */
  readonly chooseEncoding?: () => void;
}

const MOST_WIDTH = 110;
const PAGE = 8;

/** The words and then what was skipped, from the row `first`. */
function drawEntries(canvas: Canvas, area: Rect, { words, skipped }: Preview, first: number): void {
  const { dim, bad } = canvas.theme;
  const shown = words.slice(first, first + area.height);
  const column = Math.min(Math.floor(area.width / 2), Math.max(0, ...shown.map(({ text }) => widthOf(text))) + 3);
  for (const [row, { text, clue }] of shown.entries()) {
    canvas.write(area.x, area.y + row, [[text, { bold: true }]], clue === null ? area.width : column - 1);
    canvas.write(area.x + column, area.y + row, [[clue ?? '', { fg: dim }]], area.width - column);
  }
  const from = Math.max(0, first - words.length);
  for (const [row, { line, reason, text }] of skipped.slice(from, from + area.height - shown.length).entries()) {
    const why = [`Skipped line ${line} (${reason}): `, { fg: bad }] as const;
    canvas.write(area.x, area.y + shown.length + row, [why, [text, { fg: dim }]], area.width);
  }
  drawScrollMarks(canvas, area, first > 0, first + area.height < words.length + skipped.length, dim);
}

/** Shows how a list is read, and lets its owner put that right before it is used. */
export function previewScreen(
  arcade: Arcade,
  screens: ScreenStack,
  purpose: Purpose,
  source: Source,
  draft: Draft,
  preview: Preview,
): Screen {
  const { colour } = purpose;
  const { kept, chooseEncoding } = source;
  /** The label of a field, or null for the buttons. */
  let focused: string | null = null;
  let [button, scrolled, busy] = [0, 0, false];
  let notice: string | null = null;
  const close = (): void => screens.close(screen);

  function change(changes: Partial<Draft>): void {
    const read = previewOf({ ...draft, ...changes }, localeOf(arcade.world.env));
    if (read.ok) [draft, preview] = [{ ...draft, ...changes }, read.value];
    else notice = read.reason;
    screens.redraw();
  }

  async function use(): Promise<void> {
    if (busy) return;
    busy = true;
    const used = await purpose.use(listFrom(preview));
    if (used.ok) await keepList(arcade.documents, keptFrom(draft, preview), kept);
    [busy, notice] = [false, used.ok ? null : used.reason];
    if (used.ok) close();
    screens.redraw();
  }

  function askLanguage(): void {
    const paragraphs = ['Its name or its tag, such as Spanish or es.'];
    void ask(screens, {
      title: 'Language',
      colour,
      paragraphs,
      offered: languageName(preview.language),
      accept: parseLanguage,
    }).then((language) => language && change({ choices: { ...draft.choices, language } }));
  }

  function askTitle(): void {
    void ask(screens, { title: 'Title', colour, offered: preview.title, accept: ok }).then(
      (title) => title && change({ title }),
    );
  }

  function askToForget(title: string): void {
    const yes = { label: 'Forget it', run: () => screens.holdInput(forgetList(arcade.documents, title).then(close)) };
    askToConfirm(screens, { title: 'Forget this list?', colour, paragraphs: [title] }, yes, 'Keep it');
  }

  function buttons(): Button[] {
    const { swapped } = preview;
    return [
      { label: 'Use this list', run: () => screens.holdInput(use()) },
      ...(swapped ? [{ label: 'Swap', run: () => change({ choices: swapped }) }] : []),
      { label: 'Language', run: askLanguage },
      { label: 'Title', run: askTitle },
      ...(chooseEncoding ? [{ label: 'Encoding', run: () => (close(), chooseEncoding()) }] : []),
      ...(kept === undefined ? [] : [{ label: 'Forget', run: () => askToForget(kept) }]),
    ];
  }

  function key(pressed: Key): void {
    const { fields } = preview;
    const index = fields.findIndex(({ label }) => label === focused);
    const field = fields[index];
    const next = steppedFocus(field ? index : fields.length, fields.length + 1, pressed);
    const choices = field && turned(field, pressed);
    if (pressed === 'home' || pressed === 'end') scrolled = pressed === 'home' ? 0 : Infinity;
    else if (pressed === 'pageup' || pressed === 'pagedown') scrolled += pressed === 'pageup' ? -PAGE : PAGE;
    else if (next !== null) focused = fields[next]?.label ?? null;
    else if (pressed === 'escape') close();
    else if (choices) change({ choices });
    else if (pressed === 'enter' || pressed === 'space') buttons()[field ? 0 : button]?.run();
    else button = steppedAcross(button, buttons().length, pressed);
  }

  const screen: Screen = {
    onInput: () => void (notice = null),
    key,
    draw(canvas) {
      const { title, language, total, remarks, fields, words, skipped } = preview;
      const width = Math.min(canvas.width - 2, MOST_WIDTH);
      const x = Math.floor((canvas.width - width) / 2);
      const list = { x, y: 1, width, height: canvas.height - 5 - fields.length - remarks.length };
      drawHeader(canvas, purpose.title, colour, `${languageName(language)} · ${total}`);
      const inside = inset(drawFrame(canvas, list, { title, colour }), 1, 0);
      scrolled = Math.max(0, Math.min(scrolled, words.length + skipped.length - inside.height));
      drawEntries(canvas, inside, preview, scrolled);
      canvas.target(list, { press: () => undefined, spin: (by) => (scrolled += 3 * by) });
      let y = list.y + list.height;
      for (const remark of remarks) canvas.write(x + 2, y++, [[remark, { fg: canvas.theme.brand }]], width - 2);
      for (const field of fields) {
        const press = (choices = draft.choices): void => ((focused = field.label), change({ choices }));
        drawField(canvas, { x, y: y++, width, height: 1 }, { field, active: field.label === focused, colour, press });
      }
      button = Math.min(button, buttons().length - 1);
      drawButtons(canvas, { x, y: y + 1, width, height: 1 }, buttons(), colour, focused === null ? button : -1);
      drawNotice(canvas, notice);
      drawFooter(canvas, [
        { keys: 'Arrows', does: 'choose' },
        { keys: 'Enter', does: 'select', run: () => key('enter') },
        { keys: 'PgUp/PgDn/End', does: 'scroll' },
        { keys: 'Esc', does: 'back', run: close },
      ]);
    },
  };
  return screen;
}
