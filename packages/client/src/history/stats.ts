import type { Level } from '@crosscade/ai/levels';
import { LEVEL_NAMES, LEVELS } from '@crosscade/ai/levels';
import type { GameId } from '@crosscade/core/games';
import type { Verdict } from '@crosscade/core/match';
import type { Highlight } from '../games/manifest.ts';
import { catalog, GAME_IDS } from '../menu/catalog.ts';
import type { HistoryEntry } from './entry.ts';
import { RECENT } from './entry.ts';

/** Counted in rounds. */
export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly lost: number;
  readonly drawn: number;
  readonly quit: number;
}

export interface Row extends Tally {
  readonly opponent: HistoryEntry['opponent'];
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
  readonly highlights: readonly Highlight[];
}

export interface Stats {
  readonly tally: Tally;
  readonly streak: Streak;
  /** Only those that have been played, in the order of the menu. */
  readonly games: readonly GameStats[];
}

const OPPONENTS: Readonly<Record<HistoryEntry['opponent'], string>> = {
  alone: 'Alone',
  computer: 'Computer',
  device: 'A friend here',
  lounge: 'In a lounge',
};

function tallyOf(rounds: readonly HistoryEntry[]): Tally {
  const counts = { won: 0, lost: 0, draw: 0, quit: 0 };
  for (const { verdict } of rounds) counts[verdict]++;
  return { played: rounds.length, won: counts.won, lost: counts.lost, drawn: counts.draw, quit: counts.quit };
}

function streakOf(rounds: readonly HistoryEntry[]): Streak {
  const streak = { current: 0, best: 0 };
  for (const { verdict, assisted } of rounds) {
    if (verdict !== 'won') streak.current = 0;
    else if (!assisted) streak.best = Math.max(streak.best, ++streak.current);
  }
  return streak;
}

const rowsOf = (rounds: readonly HistoryEntry[]): Row[] =>
  (Object.keys(OPPONENTS) as HistoryEntry['opponent'][]).flatMap((opponent) => {
    const against = rounds.filter((round) => round.opponent === opponent);
    return [null, ...LEVELS].flatMap((level) => {
      const tally = tallyOf(against.filter((round) => round.level === level));
      const label = level ? `${OPPONENTS[opponent]}, ${LEVEL_NAMES[level]}` : OPPONENTS[opponent];
      return tally.played > 0 ? { opponent, level, label, ...tally } : [];
    });
  });

export const roundsAt = (game: GameId, history: readonly HistoryEntry[]): HistoryEntry[] =>
  history.filter((round) => round.game === game);

export function statsOf(history: readonly HistoryEntry[]): Stats {
  const games = GAME_IDS.flatMap((game) => {
    const rounds = roundsAt(game, history);
    if (rounds.length === 0) return [];
    return {
      game,
      tally: tallyOf(rounds),
      rows: rowsOf(rounds),
      streak: streakOf(rounds),
      recent: rounds.slice(-RECENT).map(({ verdict }) => verdict),
      highlights: catalog[game].history?.highlights(rounds) ?? [],
    };
  });
  return { tally: tallyOf(history), streak: streakOf(history), games };
}
