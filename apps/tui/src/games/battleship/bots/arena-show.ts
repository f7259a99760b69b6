import type { Cell, Fleet, Shot } from '@crosscade/core/games/battleship';
import { cellAt, cellName, columnLetters, hasFiredAt, shipAt, SIZE } from '@crosscade/core/games/battleship';
import type { Pair, Seat } from '@crosscade/core/kernel';
import { other, perSeat } from '@crosscade/core/kernel';
import { widthOf } from '../../../widgets/text.ts';

interface LoggedRound {
  readonly names: Pair<string>;
  readonly fleets: Pair<Fleet>;
  readonly shots: readonly Shot[];
}

const COLUMN = 38;
const COLUMNS = columnLetters(SIZE);

const sideBySide = (left: string, right: string): string =>
  `${left}${' '.repeat(Math.max(2, COLUMN - widthOf(left)))}${right}`.trimEnd();

function markOf(fleet: Fleet, cell: Cell, fired: boolean): string {
  if (shipAt(fleet, cell, SIZE)) return fired ? 'X' : '#';
  return fired ? 'o' : '.';
}

function gridOf({ names, fleets, shots }: LoggedRound, seat: Seat): string[] {
  const rows = Array.from({ length: SIZE }, (_, row) => {
    const cells = [...COLUMNS].map((_letter, column) => cellAt(column, row, SIZE));
    const marks = cells.map((cell) => markOf(fleets[seat], cell, hasFiredAt(shots, other(seat), cell)));
    return `${String(row + 1).padStart(3)}  ${marks.join(' ')}`;
  });
  const title = fleets[seat].length > 0 ? `Fleet of ${names[seat]}` : `No fleet from ${names[seat]}`;
  return [title, `     ${[...COLUMNS].join(' ')}`, ...rows];
}

function gridLines(logged: LoggedRound): string[] {
  if (logged.fleets.every((fleet) => fleet.length === 0)) return [];
  const [left, right] = perSeat((seat) => gridOf(logged, seat));
  return [...left.map((line, row) => sideBySide(line, right[row] ?? '')), '     # ship   X hit   o miss', ''];
}

const resultOf = (shot: Shot): string =>
  shot.result === 'sunk' ? `sinks the ${shot.ship}` : shot.result === 'repeat' ? 'again: wasted' : shot.result;

/** Read from left to right and then down, the shots are in the order they were fired. */
function shotLines({ names, shots }: LoggedRound): string[] {
  const rows: [string, string][] = [];
  const fired: [number, number] = [0, 0];
  for (const shot of shots) {
    const text = `${String(++fired[shot.by]).padStart(3)}  ${cellName(shot.cell).padEnd(3)}  ${resultOf(shot)}`;
    const last = rows.at(-1);
    if (shot.by === 1 && last?.[1] === '') last[1] = text;
    else rows.push(shot.by === 0 ? [text, ''] : ['', text]);
  }
  if (rows.length === 0) return [];
  return [sideBySide(`Shots by ${names[0]}`, `Shots by ${names[1]}`), ...rows.map((row) => sideBySide(...row)), ''];
}

export const roundLines = (round: LoggedRound): string[] => [...shotLines(round), ...gridLines(round)];
