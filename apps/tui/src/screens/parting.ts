import type { Arcade } from '../arcade.ts';
import { question } from '../widgets/dialogs.ts';
import type { Screen, ScreenStack } from '../widgets/screen-stack.ts';

/** A host is warned of the matches that quitting would stop. A second Ctrl+C is a yes. */
export function askBeforeQuitting(arcade: Arcade, screens: ScreenStack): void {
  let asking: Screen | null = null;
  screens.quit = () => {
    const warning = arcade.partingWarning;
    if (warning === null || (asking && screens.top === asking)) return screens.end();
    const heading = { title: 'Close the lounge?', colour: screens.theme.bad, paragraphs: [warning] };
    const quit = { label: 'Quit', run: () => screens.end() };
    const stay = { label: 'Stay', run: () => screens.close(dialog) };
    const dialog: Screen = { ...question(heading, quit, stay), urgent: true };
    asking = dialog;
    screens.open(dialog);
  };
}
