import type { Millis } from '../../kernel/index.ts';
import type { Shelf } from '../storage/shelf.ts';
import type { Entry } from './entry.ts';
import { loadHistory, playersHere } from './history.ts';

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

/** Tangram's high scores. */
export interface Scores {
  /** By the figure's shape, since two files can each have a "cat". A figure is here once it has been solved. */
  readonly figures: Readonly<Record<string, FigureScores>>;
  readonly fastestFive: readonly Score[];
}

export interface PlayerHistory {
  readonly name: string;
  readonly history: readonly Entry[];
}

const KEPT = { figure: 3, fastestFive: 10 };

function ranked(best: readonly Score[], score: Score | null, kept: number): readonly Score[] {
  if (!score || score.time > (best[kept - 1]?.time ?? Infinity)) return best;
  return [...best, score].sort((a, b) => a.time - b.time || a.date - b.date).slice(0, kept);
}

export function scoresOf(players: readonly PlayerHistory[]): Scores {
  const figures = new Map<string, FigureScores>();
  let fastestFive: readonly Score[] = [];
  for (const { name, history } of players) {
    for (const { solved, fastestFive: five, assisted, opponent, date } of history) {
      if (!solved) continue;
      // In a race the rival's board is a help, and their weapons a hindrance, so only times set alone compare.
      const score = (time: Millis): Score | null => (assisted || opponent !== 'alone' ? null : { name, time, date });
      for (const { shape, name: figure, time } of solved) {
        if (shape === null) continue;
        figures.set(shape, { figure, best: ranked(figures.get(shape)?.best ?? [], score(time), KEPT.figure) });
      }
      if (five !== undefined) fastestFive = ranked(fastestFive, score(five), KEPT.fastestFive);
    }
  }
  return { figures: Object.fromEntries(figures), fastestFive };
}

export const everybodysHistory = async (shelf: Shelf): Promise<PlayerHistory[]> =>
  Promise.all((await playersHere(shelf)).map(async (name) => ({ name, history: await loadHistory(shelf, name) })));

/** Of everybody who plays on this device. */
export const loadScores = async (shelf: Shelf): Promise<Scores> => scoresOf(await everybodysHistory(shelf));
