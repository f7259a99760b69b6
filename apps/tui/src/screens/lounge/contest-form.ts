import type { FormField } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import { centredIn, inset } from '../../widgets/canvas.ts';
import type { Button } from '../../widgets/chrome.ts';
import { drawButtons, drawFooter, drawFrame, drawHeader, drawNotice } from '../../widgets/chrome.ts';
import { askForOther, drawField, steppedAcross, turned } from '../../widgets/form.ts';
import { steppedFocus } from '../../widgets/list.ts';
import type { Screen } from '../../widgets/screen-stack.ts';
import { accentOf } from '../../widgets/theme.ts';
import type { LoungeContext } from './context.ts';

export interface ContestForm<Plan> {
  readonly title: string;
  /** As it stands now. */
  read(): {
    readonly heading: string;
    readonly about: string;
    readonly game: GameId;
    readonly fields: readonly FormField<Plan>[];
  };
  change(plan: Plan): void;
  /** Its value puts the focus back on the first button whenever it changes. */
  readonly refocus?: () => string;
  /** The first sends it. */
  buttons(): Button[];
}

/** The form for a class round or a tournament. */
export function contestFormScreen<Plan>({ arcade, screens }: LoungeContext, form: ContestForm<Plan>): Screen {
  /** The id of a field, or null for the buttons. */
  let focused: string | null = null;
  let button = 0;
  let seen = form.refocus?.();
  const back = (): void => screens.close(screen);
  const pick = (plan: Plan | undefined | null): void => void (plan && form.change(plan));
  const screen: Screen = {
    onInput: () => arcade.dismissNotice(),
    key(key) {
      const [rows, buttons] = [form.read().fields, form.buttons()];
      const index = rows.findIndex(({ id }) => id === focused);
      const field = rows[index];
      const next = steppedFocus(field ? index : rows.length, rows.length + 1, key);
      if (next !== null) [focused, button] = [rows[next]?.id ?? null, 0];
      else if (key === 'escape') back();
      else if (key === 'enter' || (!field && key === 'space')) buttons[button]?.run();
      else if (field?.typed && /^\d$/.test(key)) void askForOther(screens, field, key).then(pick);
      else if (field) pick(turned(field, key));
      else button = steppedAcross(button, buttons.length, key);
    },
    draw(canvas) {
      if (seen !== (seen = form.refocus?.())) button = 0;
      const { heading, about, game, fields: rows } = form.read();
      const colour = accentOf(canvas.theme, game);
      const inside = inset(
        drawFrame(canvas, centredIn(canvas, { width: 78, height: 20 }), { title: heading, colour }),
        2,
        0,
      );
      const spacing = 2 * rows.length < inside.height - 1 ? 2 : 1;
      drawHeader(canvas, form.title, colour, about);
      for (const [index, field] of rows.entries()) {
        const press = (picked?: Plan): void => {
          [focused, button] = [field.id, 0];
          pick(picked);
        };
        drawField(
          canvas,
          { ...inside, y: inside.y + 1 + spacing * index, height: 1 },
          {
            field,
            active: field.id === focused,
            colour,
            press,
            other: () => void askForOther(screens, field).then(pick),
          },
        );
      }
      drawButtons(
        canvas,
        { ...inside, y: inside.y + inside.height - 1 },
        form.buttons(),
        colour,
        focused === null ? button : -1,
      );
      drawNotice(canvas, arcade.notice);
      drawFooter(canvas, [
        { keys: 'Up/Down', does: 'choose' },
        { keys: 'Left/Right', does: 'change' },
        { keys: 'Enter', does: 'select', run: () => screen.key('enter') },
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  return screen;
}
