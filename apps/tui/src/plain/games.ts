import type { Presenter, Scene } from '@crosscade/core/client';
import { whoseFirst } from '@crosscade/core/client';
import type { BattleshipIntent, BattleshipUi, Chart } from '@crosscade/core/client/battleship';
import { chartOf, phaseOf, presenter as battleship, storyOf } from '@crosscade/core/client/battleship';
import type { TicTacToeIntent, TicTacToeUi } from '@crosscade/core/client/tictactoe';
import { presenter as tictactoe } from '@crosscade/core/client/tictactoe';
import type { GameId } from '@crosscade/core/games';
import type { FirstRow } from '@crosscade/core/games/battleship';
import { markAt } from '@crosscade/core/games/tictactoe';
import { other } from '@crosscade/core/kernel';
import { gridLines, SIGNS } from './sea-grid.ts';

export const NEEDS_A_SCREEN = 'Tangram needs a screen: play it in a terminal without --plain, or in a browser.';

export const needsAScreen = (game: GameId): boolean => game === 'tangram';

/** What a game adds to a match in plain mode. */
export interface PlainGame<K extends GameId, Ui, Intent> {
  readonly presenter: Presenter<K, Ui, Intent>;
  /** What a move looks like. */
  readonly help: string;
  /** Its board is short enough to follow every step of a tutorial. */
  readonly brief?: true;
  /** Any word may be a move, so a command needs its slash. */
  readonly takesWords?: true;
  /** The next line is not for other eyes. */
  asksForSecret?(scene: Scene<K, Ui>): boolean;
  /** Asks for the player's move. */
  prompt(scene: Scene<K, Ui>): string[];
  board(scene: Scene<K, Ui>): string[];
  /** What to tell a player once, before their first move. */
  story?(scene: Scene<K, Ui>): string[];
  /** The answer to /analysis and the words after it, given the scene in which a round ended. */
  analysis?(scene: Scene<K, Ui>, words: string): Promise<string[]>;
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
  brief: true,
  async analysis({ snapshot }) {
    const { moves, summary } = (await import('@crosscade/ai/tictactoe')).analysisOf(snapshot);
    return [...moves.map(({ turn, sentence }) => `${turn + 1}. ${sentence}`), summary];
  },
};

function chartLines({ squares, roster }: Chart, firstRow: FirstRow): string[] {
  const signs = squares.map(({ state }) => SIGNS[state]);
  const afloat = roster.filter(({ sunk }) => !sunk).map(({ name }) => name);
  return [...gridLines(signs, firstRow), `Afloat: ${afloat.join(', ') || 'none'}.`];
}

/** The grids are printed on request and at the end, since a screen reader would take long over them on every turn. */
export const plainBattleship: PlainGame<'battleship', BattleshipUi, BattleshipIntent> = {
  presenter: battleship,
  help: 'Place a ship with "A1 across" or "C3 down", or all that are left with "random". Fire with a cell such as B7.',
  story(scene) {
    const story = storyOf(scene);
    return story ? [`${story.title}!`, ...story.paragraphs, story.rules] : [];
  },
  analysis: async (scene, words) => (await import('./analysis.ts')).analysisLines(scene, words),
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
