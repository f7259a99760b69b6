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

const COUNTED_AS = { won: 'won', lost: 'lost', draw: 'drawn', quit: 'quit' } as const;

/** Some of a history's rounds, taken in order. A long history is gone through only once. */
class Count {
  readonly tally = { played: 0, won: 0, lost: 0, drawn: 0, quit: 0 };
  readonly streak = { current: 0, best: 0 };

  add({ verdict, assisted }: Entry): void {
    const { tally, streak } = this;
    tally.played++;
    tally[COUNTED_AS[verdict]]++;
    if (verdict !== 'won') streak.current = 0;
    else if (!assisted) streak.best = Math.max(streak.best, ++streak.current);
  }
}

type ByLevel = Partial<Record<Level | 'none', Count>>;

class GameCount extends Count {
  readonly verdicts: Verdict[] = [];
  readonly #rows: Record<Entry['opponent'], ByLevel> = { alone: {}, computer: {}, device: {}, lounge: {} };

  override add(entry: Entry): void {
    super.add(entry);
    this.verdicts.push(entry.verdict);
    (this.#rows[entry.opponent][entry.level ?? 'none'] ??= new Count()).add(entry);
  }

  rows(): Row[] {
    return (Object.keys(OPPONENTS) as Entry['opponent'][]).flatMap((opponent) =>
      [null, ...LEVELS].flatMap((level) => {
        const count = this.#rows[opponent][level ?? 'none'];
        const label = level ? `${OPPONENTS[opponent]}, ${LEVEL_NAMES[level]}` : OPPONENTS[opponent];
        return count ? { opponent, level, label, ...count.tally } : [];
      }),
    );
  }
}

function accuracyOf(history: readonly Entry[]): Accuracy | null {
  const rounds = history
    .map(({ shots }) => shots)
    .filter((shots) => shots !== undefined)
    .filter(({ fired }) => fired !== 0);
  if (rounds.length === 0) return null;
  return {
    fired: rounds.reduce((sum, { fired }) => sum + fired, 0),
    hit: rounds.reduce((sum, { hit }) => sum + hit, 0),
    recent: rounds.slice(-RECENT).map(({ fired, hit }) => hit / fired),
  };
}

export function statsOf(history: readonly Entry[]): Stats {
  const all = new Count();
  const byGame: Partial<Record<GameId, GameCount>> = {};
  for (const entry of history) {
    all.add(entry);
    (byGame[entry.game] ??= new GameCount()).add(entry);
  }
  const games = GAME_IDS.flatMap((game) => {
    const count = byGame[game];
    if (!count) return [];
    return {
      game,
      tally: count.tally,
      rows: count.rows(),
      streak: count.streak,
      recent: count.verdicts.slice(-RECENT),
    };
  });
  return { tally: all.tally, streak: all.streak, games, accuracy: accuracyOf(history) };
}
