import type { Snapshot } from '@crosscade/client';
import { whoseFirst } from '@crosscade/client';
import type { BattleshipIntent, BattleshipUi, Chart } from '@crosscade/client/battleship';
import { chartOf, notationAt, phaseOf, presenter, storyOf } from '@crosscade/client/battleship';
import type { FirstRow } from '@crosscade/core/games/battleship';
import { cellName, isSolo } from '@crosscade/core/games/battleship';
import { other } from '@crosscade/core/kernel';
import type { PlainGame } from '../board.ts';
import { gridLines, SIGNS } from './plain-grid.ts';

function chartLines({ squares, roster }: Chart, firstRow: FirstRow): string[] {
  const signs = squares.map(({ state }) => SIGNS[state]);
  const afloat = roster.filter(({ sunk }) => !sunk).map(({ name }) => name);
  return [...gridLines(signs, firstRow), `Afloat: ${afloat.join(', ') || 'none'}.`];
}

const LEGEND = 'S is a ship, o a miss, X a hit and # a wreck.';
const VOLLEYS = 'Name its cells on one line, such as "A1 B2 C3", or on several.';

const isFirstVolley = ({ view, seat }: Snapshot<'battleship'>): boolean =>
  view.options.salvo === true && !view.shots.some(({ by }) => by === seat);

/** The grids are printed on request and at the end, since a screen reader would take long over them on every turn. */
export const plainBattleship: PlainGame<'battleship', BattleshipUi, BattleshipIntent> = {
  presenter,
  help: 'Fire with a cell such as B4. Against a rival, first place each ship with "A1 across" or "C3 down", or all that are left with "random".',
  story(scene) {
    const story = storyOf(scene);
    return story ? [`${story.title}!`, ...story.paragraphs, story.rules] : [];
  },
  analysis: async (scene, words) => (await import('./analysis/plain.ts')).analysisLines(scene, words),
  prompt({ snapshot, settings, ui, status }) {
    const ship = ui.draft[ui.dictated];
    const marked = ui.marked.map((cell) => cellName(cell, notationAt({ snapshot, settings })));
    if (marked.length > 0) return [`${status} So far: ${marked.join(', ')}. "back" unmarks the last.`];
    if (phaseOf(snapshot) !== 'placing' || !ship) return [status, ...(isFirstVolley(snapshot) ? [VOLLEYS] : [])];
    return [...(ui.dictated === 0 ? [status] : []), `Where does the ${ship.name} go? It is ${ship.length} long.`];
  },
  board({ snapshot, ui, settings }) {
    const { view } = snapshot;
    const seat = snapshot.seat ?? 0;
    if (isSolo(view.options)) return [...chartLines(chartOf(view, 1), settings.firstRow), LEGEND];
    const charts =
      phaseOf(snapshot) === 'placing'
        ? [chartOf(view, seat, ui.draft.slice(0, ui.dictated))]
        : [chartOf(view, seat), chartOf(view, other(seat))];
    return [
      ...charts.flatMap((chart) => [
        `${whoseFirst(snapshot, chart.owner)} waters:`,
        ...chartLines(chart, settings.firstRow),
      ]),
      LEGEND,
    ];
  },
};
