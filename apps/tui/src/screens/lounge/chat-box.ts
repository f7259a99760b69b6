import type { Key } from '@crosscade/client';
import { chatOpenTo } from '@crosscade/client';
import type { ChatLine } from '@crosscade/core/protocol';
import { CHAT_CHARACTERS, NAME_CHARACTERS, PHRASES } from '@crosscade/core/protocol';
import type { Canvas, Rect, Span } from '../../widgets/canvas.ts';
import { inset } from '../../widgets/canvas.ts';
import { drawFrame } from '../../widgets/chrome.ts';
import { openPicker } from '../../widgets/dialogs.ts';
import { draftOf, drawDraft, edited, textOf } from '../../widgets/line-editor.ts';
import { clipped, wrapped } from '../../widgets/text.ts';
import type { LoungeContext } from './context.ts';
import { request } from './context.ts';

const SCROLLS: Readonly<Record<Key, number>> = { up: 1, down: -1, pageup: 8, pagedown: -8 };
const INDENT = '  ';
const HOST_BADGE = 'HOST';

interface Look {
  readonly active: boolean;
  /** Stands in the field while it is empty and the keys go elsewhere. */
  readonly invitation: string;
  readonly focus: () => void;
}

/** A chat's history and the line being typed: the lobby's, or with a table's id that table's. */
export class ChatBox {
  readonly #context: LoungeContext;
  readonly #match: string | undefined;
  /** Wrapping is the costly part of a frame, and a line never changes. */
  readonly #wrapped = new WeakMap<ChatLine, { readonly width: number; readonly rows: readonly string[] }>();
  #draft = draftOf('');
  /** In rows back from the latest. */
  #scrolled = 0;

  constructor(context: LoungeContext, match?: string) {
    this.#context = context;
    this.#match = match;
  }

  get empty(): boolean {
    return textOf(this.#draft) === '';
  }

  get takesText(): boolean {
    return chatOpenTo(this.#context.lounge.current).mode === 'on';
  }

  key(key: Key): void {
    if (key === 'enter') this.send();
    else if (Object.hasOwn(SCROLLS, key)) this.#scrolled += SCROLLS[key] ?? 0;
    else if (this.takesText) this.#draft = edited(this.#draft, key);
  }

  /** A line that is refused comes back to the field. */
  send(): void {
    const { arcade, screens, lounge } = this.#context;
    const { mode, why } = chatOpenTo(lounge.current);
    this.#scrolled = 0;
    if (mode === 'off') return arcade.announce(why);
    if (mode === 'phrases') {
      return openPicker(screens, { title: 'Say', paragraphs: why === null ? [] : [why] }, () =>
        PHRASES.map((label) => ({ label, run: () => request(this.#context, lounge.say(label, this.#match)) })),
      );
    }
    const draft = this.#draft;
    this.#draft = draftOf('');
    if (textOf(draft).trim() === '') return;
    const said = lounge.say(textOf(draft), this.#match).then((answer) => {
      if (!answer.ok && this.empty) this.#draft = draft;
      return answer;
    });
    request(this.#context, said);
  }

  draw(canvas: Canvas, area: Rect, look: Look): void {
    const { brand, dim } = canvas.theme;
    const frame = { title: 'Chat', heavy: look.active, colour: look.active ? brand : undefined };
    const inside = inset(drawFrame(canvas, area, frame), 1, 0);
    canvas.target(area, { press: look.focus, spin: (by) => (this.#scrolled -= by) });
    const room = inside.height - 1;
    const rows = this.#rows(canvas, inside.width);
    const hidden = Math.max(0, rows.length - room);
    this.#scrolled = Math.max(0, Math.min(this.#scrolled, hidden));
    const first = hidden - this.#scrolled;
    const shown = rows.length > 0 ? rows.slice(first, first + room) : [[['Nothing said yet.', { fg: dim }] as const]];
    shown.forEach((row, y) => canvas.write(inside.x, inside.y + room - shown.length + y, row, inside.width));
    if (first > 0) canvas.put(inside.x + inside.width, inside.y, '▲', { fg: dim });
    if (this.#scrolled > 0) canvas.put(inside.x + inside.width, inside.y + room - 1, '▼', { fg: brand });
    this.#drawField(canvas, { ...inside, y: inside.y + room, height: 1 }, look);
  }

  #drawField(canvas: Canvas, row: Rect, { active, invitation, focus }: Look): void {
    const { brand, dim, bad } = canvas.theme;
    const { mode, why } = chatOpenTo(this.#context.lounge.current);
    if (mode === 'off') return void canvas.write(row.x, row.y, [[why ?? '', { fg: bad }]], row.width);
    const button = mode === 'on' ? '[ Send ]' : '[ Phrases ]';
    const field = { ...row, width: row.width - button.length - 1 };
    const idle = mode === 'phrases' ? 'Set phrases only' : this.empty ? invitation : textOf(this.#draft);
    if (active && mode === 'on') drawDraft(canvas, field, this.#draft);
    else canvas.write(row.x, row.y, [[`› ${idle}`, { fg: dim }]], field.width);
    const press = (): void => {
      focus();
      this.send();
    };
    canvas.target(canvas.write(row.x + field.width + 1, row.y, [[button, { fg: brand, bold: active }]]), { press });
  }

  /** Only a line's first row starts at the margin, so no text can pass for another player's line, and no name is drawn as the badge is. */
  #rows({ theme }: Canvas, width: number): (readonly Span[])[] {
    const { me, chat, tableChat } = this.#context.lounge.current;
    return (this.#match === undefined ? chat : tableChat).flatMap((line) => {
      const badge = line.host ? `${HOST_BADGE} ` : '';
      const name = `${badge}${clipped(line.from.name, Math.min(NAME_CHARACTERS, width - 4 - badge.length))}:`;
      let known = this.#wrapped.get(line);
      if (known?.width !== width) {
        known = { width, rows: wrapped(`${name} ${line.text.slice(0, 2 * CHAT_CHARACTERS)}`, width - INDENT.length) };
        this.#wrapped.set(line, known);
      }
      const style = { fg: line.from.id === me.id ? theme.brand : theme.good, bold: true };
      return known.rows.map((row, index): Span[] =>
        index === 0
          ? [
              [badge.trim(), { ...style, inverse: true }],
              [row.slice(badge.trim().length, name.length), style],
              [row.slice(name.length)],
            ]
          : [[INDENT + row]],
      );
    });
  }
}
