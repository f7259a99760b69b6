import type { Presenter, Scene } from '@crosscade/core/client';
import { whoseFirst } from '@crosscade/core/client';
import type { BattleshipIntent, BattleshipUi, Chart, SquareState } from '@crosscade/core/client/battleship';
import { chartOf, phaseOf, presenter as battleship } from '@crosscade/core/client/battleship';
import type { TicTacToeIntent, TicTacToeUi } from '@crosscade/core/client/tictactoe';
import { presenter as tictactoe } from '@crosscade/core/client/tictactoe';
import type { GameId } from '@crosscade/core/games';
import { COLUMNS, SIZE } from '@crosscade/core/games/battleship';
import { markAt } from '@crosscade/core/games/tictactoe';
import { other } from '@crosscade/core/kernel';

export const NEEDS_A_SCREEN = 'Tangram needs a screen: play it in a terminal without --plain, or in a browser.';

export const needsAScreen = (game: GameId): boolean => game === 'tangram';

/** What a game adds to a match in plain mode. */
export interface PlainGame<K extends GameId, Ui, Intent> {
  readonly presenter: Presenter<K, Ui, Intent>;
  /** What a move looks like. */
  readonly help: string;
  /** Asks for the player's move. */
  prompt(scene: Scene<K, Ui>): string[];
  board(scene: Scene<K, Ui>): string[];
}

const threeRows = ({ snapshot }: Scene<'tictactoe', TicTacToeUi>): string[] =>
  [1, 4, 7].map((first) =>
    [first, first + 1, first + 2].map((cell) => markAt(snapshot.view.moves, cell) ?? cell).join(' '),
  );

export const plainTicTacToe: PlainGame<'tictactoe', TicTacToeUi, TicTacToeIntent> = {
  presenter: tictactoe,
  help: 'Type a cell from 1 to 9, counted row by row from the top left.',
  prompt: (scene) => [...threeRows(scene), scene.status],
  board: threeRows,
};

const SIGNS: Readonly<Record<SquareState, string>> = {
  unknown: '.',
  empty: '.',
  ship: 'S',
  miss: 'o',
  hit: 'X',
  sunk: '#',
};

function chartLines({ squares, roster }: Chart, firstRow: number): string[] {
  const rows = Array.from({ length: SIZE }, (_, row) => {
    const signs = squares.slice(row * SIZE, (row + 1) * SIZE).map(({ state }) => SIGNS[state]);
    return `${String(row + firstRow).padStart(2)} ${signs.join(' ')}`;
  });
  const afloat = roster.filter(({ sunk }) => !sunk).map(({ name }) => name);
  return [`   ${[...COLUMNS].join(' ')}`, ...rows, `Afloat: ${afloat.join(', ') || 'none'}.`];
}

/** The grids are printed on request and at the end, since a screen reader would take long over them on every turn. */
export const plainBattleship: PlainGame<'battleship', BattleshipUi, BattleshipIntent> = {
  presenter: battleship,
  help: 'Place a ship with "A1 across" or "C3 down", or all that are left with "random". Fire with a cell such as B7.',
  prompt({ snapshot, ui, status }) {
    const ship = ui.draft[ui.dictated];
    if (phaseOf(snapshot) !== 'placing' || !ship) return [status];
    return [...(ui.dictated === 0 ? [status] : []), `Where does the ${ship.name} go? It is ${ship.length} long.`];
  },
  board({ snapshot, ui, settings }) {
    const { view } = snapshot;
    const seat = snapshot.seat ?? 0;
    const charts =
      phaseOf(snapshot) === 'placing'
        ? [chartOf(view, seat, ui.draft.slice(0, ui.dictated))]
        : [chartOf(view, seat), chartOf(view, other(seat))];
    return [
      ...charts.flatMap((chart) => [
        `${whoseFirst(snapshot, chart.owner)} waters:`,
        ...chartLines(chart, settings.firstRow),
      ]),
      'S is a ship, o a miss, X a hit and # a wreck.',
    ];
  },
};
