import * as z from 'zod/mini';
import type { Figure } from '../../../games/tangram/index.ts';
import { ABSTRACT, gallery, shapeKey } from '../../../games/tangram/index.ts';
import type { Cancel, Millis } from '../../../kernel/index.ts';
import { wholeNumber } from '../../../kernel/index.ts';
import type { Kind, Shelf } from '../../storage/shelf.ts';
import type { Snapshot, Table } from '../../table.ts';
import { FIVE } from './listing.ts';
import { splitsOf } from './narration.ts';

export interface Score {
  readonly name: string;
  readonly time: Millis;
  /** When the round began, in milliseconds since 1970. */
  readonly date: Millis;
}

export interface FigureScores {
  readonly figure: string;
  /** Fastest first. It is empty for a figure that was solved only with a hint or in a race. */
  readonly best: readonly Score[];
}

export interface Scores {
  /** By the figure's shape, since two files can each have a "cat". A figure is here once it has been solved. */
  readonly figures: Readonly<Record<string, FigureScores>>;
  readonly fastestFive: readonly Score[];
}

const score = z.object({ name: z.string(), time: wholeNumber(0), date: z.number() });

const SCORES: Kind<Scores> = {
  what: 'tangram scores',
  format: 1,
  schema: z.object({
    figures: z.record(z.string(), z.object({ figure: z.string(), best: z.array(score) })),
    fastestFive: z.array(score),
  }),
};

const KEY = 'tangram/scores';
const NONE: Scores = { figures: {}, fastestFive: [] };
const KEPT = { figure: 3, fastestFive: 10 };

export const loadScores = async (shelf: Shelf): Promise<Scores> => (await shelf.get(SCORES, KEY)) ?? NONE;

export const scoresFor = (scores: Scores, figure: Figure): FigureScores | undefined => scores.figures[shapeKey(figure)];

/** A reloaded result is the same player with the same time, and is not entered twice. */
function ranked(best: readonly Score[], entry: Score | null, kept: number): readonly Score[] {
  if (!entry || best.some(({ name, time }) => name === entry.name && time === entry.time)) return best;
  return [...best, entry].sort((a, b) => a.time - b.time).slice(0, kept);
}

function withResults(scores: Scores, { view, seat, players, terms, assisted, startedAt }: Snapshot<'tangram'>): Scores {
  const racer = seat === null ? undefined : view.racers[seat];
  if (seat === null || !racer) return scores;
  // In a race the rival's board is a help, and their weapons a hindrance, so only times set alone compare.
  const entry = (time: Millis): Score | null =>
    assisted || players.length > 1 ? null : { name: players[seat]?.name ?? '', time, date: startedAt };
  const figures = { ...scores.figures };
  for (const { name, time } of splitsOf(racer)) {
    const figure = [...terms.options.chosen, ...gallery()].find((known) => known.name === name);
    if (!figure || name === ABSTRACT) continue;
    figures[shapeKey(figure)] = {
      figure: name,
      best: ranked(scoresFor(scores, figure)?.best ?? [], entry(time), KEPT.figure),
    };
  }
  const finish = view.count === FIVE ? racer.solved[FIVE - 1] : undefined;
  return { figures, fastestFive: ranked(scores.fastestFive, finish ? entry(finish.at) : null, KEPT.fastestFive) };
}

/** Enters each round's solved marks and times as it ends. `onRecord` is told when one of them is the best so far. */
export function keepScores(table: Table<'tangram'>, shelf: Shelf, onRecord: (round: number) => void): Cancel {
  let entered = 0;
  return table.subscribe((snapshot) => {
    if (!snapshot.ending || snapshot.round === entered) return;
    entered = snapshot.round;
    void shelf.update(SCORES, KEY, (stored) => {
      const [before, after] = [stored ?? NONE, withResults(stored ?? NONE, snapshot)];
      const improved = Object.entries(after.figures).some(
        ([key, { best }]) => best[0] !== before.figures[key]?.best[0],
      );
      if (snapshot.view.count === 1 ? improved : after.fastestFive[0] !== before.fastestFive[0])
        onRecord(snapshot.round);
      return after;
    });
  });
}
