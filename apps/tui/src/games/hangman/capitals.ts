const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ';

const SHEET = [
  ' ###  ####   #### ####  ##### #####  #### #   # #####   ### #   # #     #   # #   #  ###  ####   ###  ####   #### ##### #   # #   # #   # #   # #   # #####',
  '#   # #   # #     #   # #     #     #     #   #   #       # #  #  #     ## ## ##  # #   # #   # #   # #   # #       #   #   # #   # #   #  # #   # #     # ',
  '##### ####  #     #   # ####  ####  #  ## #####   #       # ###   #     # # # # # # #   # ####  # # # ####   ###    #   #   # #   # # # #   #     #     #  ',
  '#   # #   # #     #   # #     #     #   # #   #   #   #   # #  #  #     #   # #  ## #   # #     #  #  #  #      #   #   #   #  # #  ## ##  # #    #    #   ',
  '#   # ####   #### ####  ##### #      ###  #   # #####  ###  #   # ##### #   # #   #  ###  #      ## # #   # ####    #    ###    #   #   # #   #   #   #####',
];

export const CAPITAL_PIXELS = 5;

/** A large letter, as rows of `#`. Null for any but A to Z. */
export function largeCapital(letter: string): string[] | null {
  const left = letter.length === 1 ? LETTERS.indexOf(letter) * (CAPITAL_PIXELS + 1) : -1;
  return left < 0 ? null : SHEET.map((row) => row.slice(left, left + CAPITAL_PIXELS));
}
