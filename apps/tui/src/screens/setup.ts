import type { Choices, Field, Opponent } from '@crosscade/core/client';
import { catalog, describeTerms, fieldsFor } from '@crosscade/core/client';
import type { Cabinet, Screen } from '../widgets/cabinet.ts';
import type { Canvas, Rect } from '../widgets/canvas.ts';
import { centredIn, inset } from '../widgets/canvas.ts';
import { drawButtons, drawFooter, drawFrame, drawHeader } from '../widgets/chrome.ts';
import { steppedFocus } from '../widgets/list.ts';
import { accentOf } from '../widgets/theme.ts';

export interface Setup {
  readonly choices: Choices;
  readonly opponents: readonly Opponent[];
  /** What the button says. */
  readonly verb: string;
  readonly start: (choices: Choices) => void;
}

const WIDTH = 78;
const LABEL_WIDTH = 13;

/** The form before a match. Its button has the focus, so that one more press starts a game. */
export function setupScreen(cabinet: Cabinet, { opponents, verb, start, ...setup }: Setup): Screen {
  let { choices } = setup;
  /** The label of a field, or null for the button. */
  let focused: string | null = null;
  const { game } = choices.terms;
  const accent = accentOf(cabinet.theme, game);
  const back = (): void => cabinet.close(screen);

  function change({ options }: Field<Choices>, step: number): void {
    const index = options.findIndex(({ chosen }) => chosen);
    choices = options.at((index + step) % options.length)?.result ?? choices;
  }

  function drawField(canvas: Canvas, row: Rect, { label, options }: Field<Choices>): void {
    const { dim, text } = canvas.theme;
    const active = label === focused;
    canvas.write(row.x, row.y, [[`${active ? '▶' : ' '} ${label}`, { fg: active ? accent : text, bold: active }]]);
    canvas.target(row, { press: () => (focused = label) });
    let x = row.x + LABEL_WIDTH;
    for (const { label: name, chosen, result } of options) {
      const style = chosen ? { fg: accent, bold: true, inverse: active } : { fg: dim };
      const written = canvas.write(x, row.y, [[chosen ? `[${name}]` : ` ${name} `, style]]);
      canvas.target(written, { press: () => ([choices, focused] = [result, label]) });
      x += written.width + 1;
    }
  }

  const screen: Screen = {
    key(key) {
      const fields = fieldsFor(choices, opponents);
      const index = fields.findIndex(({ label }) => label === focused);
      const field = fields[index];
      const next = steppedFocus(field ? index : fields.length, fields.length + 1, key);
      if (next !== null) focused = fields[next]?.label ?? null;
      else if (key === 'escape') back();
      else if (key === 'enter' || (key === 'space' && !field)) start(choices);
      else if (field && ['left', 'right', 'space'].includes(key)) change(field, key === 'left' ? -1 : 1);
    },
    draw(canvas) {
      const { title, blurb } = catalog[game];
      const fields = fieldsFor(choices, opponents);
      // Every field keeps its row, so that nothing moves under the mouse when one comes or goes.
      const rows = fieldsFor({ ...choices, opponent: opponents[0] ?? choices.opponent }, opponents);
      const box = centredIn(canvas, { width: WIDTH, height: 2 * rows.length + 7 });
      const inside = inset(drawFrame(canvas, box, { title: 'New match', colour: accent }), 2, 1);
      drawHeader(canvas, title, accent, describeTerms(game, choices.terms).join(' · '));
      canvas.centre(inside, inside.y, [[`${blurb}.`, { fg: canvas.theme.dim }]]);
      for (const [index, { label }] of rows.entries()) {
        const row = { ...inside, y: inside.y + 2 + 2 * index, height: 1 };
        const field = fields.find((shown) => shown.label === label);
        if (field) drawField(canvas, row, field);
        else canvas.write(row.x + 2, row.y, [[label, { fg: canvas.theme.line }]]);
      }
      const button = { label: verb, run: () => start(choices) };
      drawButtons(canvas, { ...inside, y: inside.y + inside.height - 1 }, [button], accent, focused === null ? 0 : -1);
      drawFooter(canvas, [
        { keys: 'Up/Down', does: 'choose' },
        { keys: 'Left/Right', does: 'change' },
        { keys: 'Enter', does: 'start', run: button.run },
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  return screen;
}
