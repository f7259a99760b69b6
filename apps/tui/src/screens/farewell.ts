import type { Theme } from '../widgets/theme.ts';
import { farewellAtRandom } from '../wording.ts';

/** Printed on the terminal's own screen, so its one colour has to suit a dark ground and a light one. */
const ORANGE = '\x1b[38;5;166m';
const RESET = '\x1b[0m';

export function farewell({ coloured }: Theme): string {
  const { art, words } = farewellAtRandom();
  const picture = art.join('\n');
  return `\n${coloured ? ORANGE + picture + RESET : picture}\n\n ${words}\n\n`;
}
