/** One is picked at random for whoever leaves the arcade. */
export const FAREWELLS: readonly { readonly words: string; readonly art: readonly string[] }[] = [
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
];
