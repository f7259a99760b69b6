import { hasLine } from './three-in-a-row.ts';

interface Position {
  readonly G: { readonly cells: number[] };
  readonly ctx: { readonly currentPlayer: string };
}

const markOf = ({ ctx }: Position): number => Number(ctx.currentPlayer) + 1;

/** boardgame.io runs the same rules on its server and in its clients. */
export const game = {
  name: 'tictactoe',
  setup: (): Position['G'] => ({ cells: Array.from({ length: 9 }, () => 0) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark(position: Position, cell: number): 'INVALID_MOVE' | undefined {
      if (position.G.cells[cell] !== 0) return 'INVALID_MOVE';
      position.G.cells[cell] = markOf(position);
      return undefined;
    },
  },
  endIf(position: Position): object | undefined {
    if (hasLine(position.G.cells, markOf(position))) return { winner: position.ctx.currentPlayer };
    return position.G.cells.includes(0) ? undefined : { draw: true };
  },
};
