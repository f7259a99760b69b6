import type { GameId } from '../../games/registry.ts';
import type { Verdict } from '../../match/index.ts';
import type { Level } from '../levels.ts';
import { LEVEL_NAMES, LEVELS } from '../levels.ts';
import { GAME_IDS } from '../menu/catalog.ts';
import type { Entry } from './entry.ts';

/** Counted in rounds. */
export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
  readonly quit: number;
}

export interface Row extends Tally {
  readonly opponent: Entry['opponent'];
  readonly level: Level | null;
  /** "Computer, Hard" */
  readonly label: string;
}

/** Wins in a row. A win with help neither adds to a streak nor ends it. */
export interface Streak {
  readonly current: number;
  readonly best: number;
}

export interface GameStats {
  readonly game: GameId;
  readonly tally: Tally;
  readonly rows: readonly Row[];
  readonly streak: Streak;
  /** The last rounds, oldest first. */
  readonly recent: readonly Verdict[];
}

export interface Accuracy {
  readonly fired: number;
  readonly hit: number;
  /** The share of hits in each of the last rounds, oldest first. */
  readonly recent: readonly number[];
}

export interface Stats {
  readonly tally: Tally;
  readonly streak: Streak;
  /** Only those that have been played, in the order of the menu. */
  readonly games: readonly GameStats[];
  /** In Battleship. Null before the first shot. */
  readonly accuracy: Accuracy | null;
}

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

const RECENT = 20;

const OPPONENTS: Readonly<Record<Entry['opponent'], string>> = {
  alone: 'Alone',
  computer: 'Computer',
  device: 'A friend here',
  lounge: 'In a lounge',
};

function tallyOf(entries: readonly Entry[]): Tally {
  const count = { won: 0, lost: 0, draw: 0, quit: 0 };
  for (const { verdict } of entries) count[verdict]++;
  return { played: entries.length, won: count.won, lost: count.lost, drawn: count.draw, quit: count.quit };
}

function streakOf(entries: readonly Entry[]): Streak {
  let [current, best] = [0, 0];
  for (const { verdict, assisted } of entries) {
    current = verdict !== 'won' ? 0 : assisted ? current : current + 1;
    best = Math.max(best, current);
  }
  return { current, best };
}

function rowsOf(entries: readonly Entry[]): Row[] {
  return (Object.keys(OPPONENTS) as Entry['opponent'][]).flatMap((opponent) => {
    const met = entries.filter((entry) => entry.opponent === opponent);
    return [null, ...LEVELS]
      .map((level) => ({
        opponent,
        level,
        label: level ? `${OPPONENTS[opponent]}, ${LEVEL_NAMES[level]}` : OPPONENTS[opponent],
        ...tallyOf(met.filter((entry) => entry.level === level)),
      }))
      .filter(({ played }) => played > 0);
  });
}

function accuracyOf(history: readonly Entry[]): Accuracy | null {
  const rounds = history.flatMap(({ shots }) => (shots?.fired ? [shots] : []));
  if (rounds.length === 0) return null;
  return {
    fired: rounds.reduce((sum, { fired }) => sum + fired, 0),
    hit: rounds.reduce((sum, { hit }) => sum + hit, 0),
    recent: rounds.slice(-RECENT).map(({ fired, hit }) => hit / fired),
  };
}

export function statsOf(history: readonly Entry[]): Stats {
  const games = GAME_IDS.map((game) => {
    const entries = history.filter((entry) => entry.game === game);
    const recent = entries.slice(-RECENT).map(({ verdict }) => verdict);
    return { game, tally: tallyOf(entries), rows: rowsOf(entries), streak: streakOf(entries), recent };
  });
  return {
    tally: tallyOf(history),
    streak: streakOf(history),
    games: games.filter(({ tally }) => tally.played > 0),
    accuracy: accuracyOf(history),
  };
}
