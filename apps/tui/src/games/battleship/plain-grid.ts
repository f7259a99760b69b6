import type { SquareState } from '@crosscade/client/battleship';
import type { FirstRow } from '@crosscade/core/games/battleship';
import { columnLetters } from '@crosscade/core/games/battleship';

export const SIGNS: Readonly<Record<SquareState, string>> = {
  unknown: '.',
  empty: '.',
  ship: 'S',
  miss: 'o',
  hit: 'X',
  sunk: '#',
};

/** A Battleship grid with its labels, from what each cell shows. */
export function gridLines(cells: readonly string[], firstRow: FirstRow): string[] {
  const size = Math.sqrt(cells.length);
  const width = Math.max(...cells.map(({ length }) => length));
  const line = (label: string, texts: readonly string[]): string =>
    [label.padStart(2), ...texts.map((text) => text.padStart(width))].join(' ');
  const rows = Array.from({ length: size }, (_, row) => cells.slice(row * size, (row + 1) * size));
  return [line('', [...columnLetters(size)]), ...rows.map((texts, row) => line(String(row + firstRow), texts))];
}
