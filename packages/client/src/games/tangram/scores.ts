import type { Figure, TangramView } from '@crosscade/core/games/tangram';
import type { Cancel } from '@crosscade/core/kernel';
import { entryKey } from '../../history/entry.ts';
import { entryFor, everybodysHistory } from '../../history/history.ts';
import type { DocumentStore } from '../../storage/document-store.ts';
import type { Table } from '../../table.ts';
import type { FigureScores, Score, Scores } from './history.ts';
import { FIVE, ownScores, scoresOf, shapeOf } from './history.ts';

/** Of everybody who plays on this device. */
export const loadScores = async (documents: DocumentStore): Promise<Scores> =>
  scoresOf(await everybodysHistory(documents));

export const scoresFor = (scores: Scores, figure: Figure): FigureScores | undefined => scores.figures[shapeOf(figure)];

type Round = Pick<TangramView, 'count' | 'racers'>;

/** Best times are kept for a player who is alone, over one figure or five. */
export const keepsRecords = ({ count, racers }: Round): boolean =>
  racers.length === 1 && (count === 1 || count === FIVE);

/** The best time so far for a round like this one, if there is any. */
export function timeToBeat(scores: Scores, round: Round): Score | undefined {
  if (!keepsRecords(round)) return undefined;
  if (round.count === FIVE) return scores.fastestFive[0];
  const figure = round.racers[0]?.figure;
  return figure ? scoresFor(scores, figure)?.best[0] : undefined;
}

/** Tells `onRecord` when a round ends in the best time so far on this device, for its figure or for Fastest Five. */
export function watchForRecords(
  table: Table<'tangram'>,
  documents: DocumentStore,
  onRecord: (round: number) => void,
): Cancel {
  let judged = 0;
  return table.subscribe((snapshot) => {
    const entry = snapshot.round === judged || snapshot.playback ? null : entryFor(table, snapshot, snapshot.seat ?? 0);
    if (!entry) return;
    judged = snapshot.round;
    void everybodysHistory(documents).then((players) => {
      const others = players.map(({ name, history }) => ({
        name,
        history: history.filter((past) => entryKey(past) !== entryKey(entry)),
      }));
      const bestIn = (scores: Scores): number => timeToBeat(scores, snapshot.view)?.time ?? Infinity;
      if (bestIn(ownScores([entry])) < bestIn(scoresOf(others))) onRecord(snapshot.round);
    });
  });
}
