import { pick } from '@crosscade/core/kernel';
import type { Theme } from '../widgets/theme.ts';

const FAREWELLS = [
  {
    words: 'Fair winds, captain.',
    art: ['        |\\', '     ___|_\\___', '  \\--o--o--o---/', ' ~~\\__________/~~~'],
  },
  {
    words: 'Three in a row next time.',
    art: ['   X | O | O', '  ---+---+---', '   O | X |', '  ---+---+---', '     |   | X'],
  },
  {
    words: 'The cabinet will keep your place.',
    art: ['    ._______.', '    | .---. |', '    | |^_^| |', "    | '---' |", '   /__!__oo__\\'],
  },
  {
    words: 'Diving now. See you on the surface.',
    art: [' ~~~~~~~~~~~~~~~~~', '        _|_    o', '   ____|___|__  o', ' }(__o__o__o__)'],
  },
  {
    words: 'Keep the coin: the next go is free.',
    art: ['     .----.', '    / .--. \\', '   | | 1UP| |', "    \\ '--' /", "     '----'"],
  },
] as const;

/** Printed on the terminal's own screen, so its one colour has to suit a dark ground and a light one. */
const ORANGE = '\x1b[38;5;166m';
const RESET = '\x1b[0m';

export function farewell({ coloured }: Theme): string {
  const { art, words } = pick({ below: (bound) => Math.floor(Math.random() * bound) }, FAREWELLS);
  const picture = art.join('\n');
  return `\n${coloured ? ORANGE + picture + RESET : picture}\n\n ${words} Thanks for playing Crosscade!\n\n`;
}
