import type { Figure } from '../../../games/tangram/index.ts';
import type { Cancel } from '../../../kernel/index.ts';
import { entryFor, entryKey } from '../../history/entry.ts';
import type { FigureScores, Scores } from '../../history/scores.ts';
import { everybodysHistory, scoresOf } from '../../history/scores.ts';
import type { Shelf } from '../../storage/shelf.ts';
import type { Table } from '../../table.ts';
import { shapeOf } from './listing.ts';

export type { FigureScores, Score, Scores } from '../../history/scores.ts';
export { loadScores } from '../../history/scores.ts';

export const scoresFor = (scores: Scores, figure: Figure): FigureScores | undefined => scores.figures[shapeOf(figure)];

/** Tells `onRecord` when a round ends in the best time so far on this device, for its figure or for Fastest Five. */
export function watchForRecords(table: Table<'tangram'>, shelf: Shelf, onRecord: (round: number) => void): Cancel {
  let judged = 0;
  return table.subscribe((snapshot) => {
    const entry = snapshot.round === judged || snapshot.playback ? null : entryFor(table, snapshot, snapshot.seat ?? 0);
    if (!entry) return;
    judged = snapshot.round;
    void everybodysHistory(shelf).then((players) => {
      const others = players.map(({ name, history }) => ({
        name,
        history: history.filter((past) => entryKey(past) !== entryKey(entry)),
      }));
      const shape = entry.solved?.[0]?.shape ?? '';
      const bestIn = ({ figures, fastestFive }: Scores): number =>
        (snapshot.view.count === 1 ? figures[shape]?.best : fastestFive)?.[0]?.time ?? Infinity;
      if (bestIn(scoresOf([{ name: '', history: [entry] }])) < bestIn(scoresOf(others))) onRecord(snapshot.round);
    });
  });
}
