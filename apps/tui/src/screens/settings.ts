import type { Settings } from '@crosscade/client';
import { preferences } from '@crosscade/client';
import type { Arcade } from '../arcade.ts';
import { centredIn, inset } from '../widgets/canvas.ts';
import { drawButtons, drawFooter, drawFrame, drawHeader, drawNotice } from '../widgets/chrome.ts';
import { drawField, turned } from '../widgets/form.ts';
import { steppedFocus } from '../widgets/list.ts';
import type { Screen, ScreenStack } from '../widgets/screen-stack.ts';
import { themeFor } from '../widgets/theme.ts';
import { changeName } from './prompts.ts';

const WIDTH = 70;

/** A change holds at once, so there is nothing to confirm. */
export function settingsScreen(arcade: Arcade, screens: ScreenStack): Screen {
  /** Past the last field are the buttons. */
  let focus = 0;
  const back = (): void => screens.close(screen);
  const move = (way: 'export' | 'import') => (): void =>
    void import('./move-data.ts').then(({ moveData }) => moveData(arcade, screens, way));
  const buttons = [
    { label: 'Change name', run: () => changeName(arcade, screens) },
    ...(arcade.can.files
      ? [
          { label: 'Export data', run: move('export') },
          { label: 'Import data', run: move('import') },
        ]
      : []),
  ];

  function change(changes: Partial<Settings> | undefined): void {
    if (!changes) return;
    arcade.remember(changes);
    screens.theme = themeFor(arcade.world.env, arcade.settings.colours);
  }

  const screen: Screen = {
    key(key) {
      const fields = preferences(arcade.settings, 'terminal');
      const field = fields[focus];
      if (key === 'escape') back();
      else if (field) change(turned(field, key === 'enter' ? 'space' : key));
      else if (key === 'enter' || key === 'space') buttons[focus - fields.length]?.run();
      const step = field ? key : key === 'left' ? 'up' : key === 'right' ? 'down' : key;
      focus = steppedFocus(focus, fields.length + buttons.length, step) ?? focus;
    },
    draw(canvas) {
      const { brand: colour, dim } = canvas.theme;
      const fields = preferences(arcade.settings, 'terminal');
      const box = centredIn(canvas, { width: WIDTH, height: 3 * fields.length + 6 });
      const inside = inset(drawFrame(canvas, box, { title: 'Settings', colour }), 2, 1);
      drawHeader(canvas, 'Settings', colour, 'Kept for next time');
      for (const [index, field] of fields.entries()) {
        const row = { ...inside, y: inside.y + 3 * index, height: 1 };
        const press = (picked?: Partial<Settings>): void => {
          focus = index;
          change(picked);
        };
        drawField(canvas, row, { field, active: index === focus, colour, press });
        canvas.write(row.x + 2, row.y + 1, [[field.about, { fg: dim }]]);
      }
      const y = inside.y + 3 * fields.length;
      canvas.centre(inside, y, [['You are '], [arcade.name, { bold: true }]]);
      drawButtons(canvas, { ...inside, y: y + 1 }, buttons, colour, focus - fields.length);
      drawNotice(canvas, arcade.notice);
      drawFooter(canvas, [
        { keys: 'Up/Down', does: 'choose' },
        {
          keys: fields[focus] ? 'Left/Right' : 'Enter',
          does: fields[focus] ? 'change' : 'select',
          run: () => screen.key('enter'),
        },
        { keys: 'Esc', does: 'back', run: back },
      ]);
    },
  };
  return screen;
}
