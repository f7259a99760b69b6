import type { Arcade } from '../arcade.ts';
import { question } from '../widgets/dialogs.ts';
import type { Screen, ScreenStack } from '../widgets/screen-stack.ts';
import type { Theme } from '../widgets/theme.ts';
import { farewellAtRandom } from '../wording.ts';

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

/** Printed on the terminal's own screen, so its one colour has to suit a dark ground and a light one. */
const ORANGE = '\x1b[38;5;166m';
const RESET = '\x1b[0m';

export function farewell({ coloured }: Theme): string {
  const { art, words } = farewellAtRandom();
  const picture = art.join('\n');
  return `\n${coloured ? ORANGE + picture + RESET : picture}\n\n ${words}\n\n`;
}
