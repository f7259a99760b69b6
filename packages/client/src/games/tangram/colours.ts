/** One colour for each piece, in both front ends. All are among a terminal's 256. Their numbers tell them apart too. */
export const PIECE_COLOURS: readonly string[] = [
  '#ff5f5f',
  '#5f87ff',
  '#ffaf00',
  '#5fd75f',
  '#d787ff',
  '#ffff5f',
  '#00d7d7',
];
