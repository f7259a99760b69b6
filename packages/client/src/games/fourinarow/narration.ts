import type { Column, Disc, Moves } from '@crosscade/core/games/fourinarow';
import { discsOf, ROWS, winningLines } from '@crosscade/core/games/fourinarow';
import { must, seatOnTurn } from '@crosscade/core/kernel';
import type { Narration, Stage } from '../../play/presenter.ts';
import { who } from '../../play/wording.ts';

function describeLine(line: readonly Disc[]): string {
  const [from, to] = [must(line[0], 'a disc'), must(line.at(-1), 'a disc')];
  if (from.column === to.column) return `up column ${from.column}`;
  const way = from.row === to.row ? `along row ${from.row}` : from.row < to.row ? 'rising' : 'falling';
  return `${way} from column ${from.column} to ${to.column}`;
}

export function narrate({ snapshot }: Stage<'fourinarow'>): Narration[] {
  const { first, moves } = snapshot.view;
  const drops = discsOf(moves).map(({ turn, column, row }): Narration => {
    const name = who(snapshot, seatOnTurn(first, turn));
    return { text: `${name} played column ${column}, row ${row}.`, brief: `${name}: column ${column}`, cue: 'mark' };
  });
  return [...drops, ...winningLines(moves).map((line) => ({ text: `Four in a row, ${describeLine(line)}.` }))];
}

/** For whoever cannot see the board: "Column 4: solid, hollow, 4 free", from the bottom up. */
export function describeColumn(moves: Moves, column: Column): string {
  const sides = discsOf(moves).flatMap((disc) => (disc.column === column ? disc.side : []));
  const room = sides.length === 0 ? 'empty' : sides.length === ROWS ? 'full' : `${ROWS - sides.length} free`;
  return `Column ${column}: ${[...sides, room].join(', ')}`;
}
