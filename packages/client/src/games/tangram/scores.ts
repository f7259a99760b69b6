import type { Figure, TangramView } from '@crosscade/core/games/tangram';
import type { Cancel } from '@crosscade/core/kernel';
import type { HistoryEntry } from '../../history/entry.ts';
import { entryKey } from '../../history/entry.ts';
import { entryFor, everybodysHistory } from '../../history/history.ts';
import { unfinishedRounds } from '../../history/unfinished-rounds.ts';
import type { DocumentStore } from '../../storage/document-store.ts';
import type { Table } from '../../table.ts';
import type { FigureScores, Score, Scores } from './history.ts';
import { FIVE, ownScores, scoresOf, shapeOf } from './history.ts';

/** Of everybody who plays on this device, with the figures solved so far in a round that is saved and unfinished. */
export const loadScores = async (documents: DocumentStore, outline = true): Promise<Scores> =>
  scoresOf([...(await everybodysHistory(documents)), ...(await unfinishedRounds(documents, 'tangram'))], outline);

export const scoresFor = (scores: Scores, figure: Figure): FigureScores | undefined => scores.figures[shapeOf(figure)];

/** The figures that have a high score, by name, with "Figure 2" before "Figure 10". */
export const timedFigures = ({ figures }: Scores): (FigureScores & { readonly shape: string })[] =>
  Object.entries(figures)
    .filter(([, { best }]) => best.length > 0)
    .map(([shape, scores]) => ({ ...scores, shape }))
    .sort((a, b) => a.figure.localeCompare(b.figure, 'en', { numeric: true }));

type Race = Pick<TangramView, 'count' | 'racers'>;

/** Best times are kept for a player who is alone, over one figure or five. */
export const keepsRecords = ({ count, racers }: Race): boolean =>
  racers.length === 1 && (count === 1 || count === FIVE);

/** The best time so far for a round like this one, if there is any. */
export function timeToBeat(scores: Scores, round: Race): Score | undefined {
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
    void Promise.all([everybodysHistory(documents), unfinishedRounds(documents, 'tangram')]).then(
      ([players, unfinished]) => {
        const isThis = (past: HistoryEntry): boolean => entryKey(past) === entryKey(entry);
        // A round that has been cleared from the history holds no record.
        if (!players.some((player) => player.history.some(isThis))) return;
        const others = players.map((player) => ({
          ...player,
          history: player.history.filter((past) => !isThis(past)),
        }));
        const bestIn = (scores: Scores): number => timeToBeat(scores, snapshot.view)?.time ?? Infinity;
        const { outline } = snapshot.view;
        if (bestIn(ownScores([entry], outline)) < bestIn(scoresOf([...others, ...unfinished], outline)))
          onRecord(snapshot.round);
      },
    );
  });
}
