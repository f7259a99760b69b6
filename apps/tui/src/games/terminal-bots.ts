import type { Fixture, Sitting } from '@crosscade/ai/arena';
import type { GameId, Shapes } from '@crosscade/core/games';
import type { Pair, Seat } from '@crosscade/core/kernel';

/** For a game whose rounds are long: a shorter way for the arena to store one, and a better way to print it. */
export interface ArenaPages<K extends GameId> {
  pack(sitting: Sitting<K>): unknown[];
  /** Throws on what is damaged. */
  unpack(packed: unknown[], fixture: Fixture<K>, round: number, winner: Seat): Sitting<K>;
  lines(view: Shapes[K]['view'], names: Pair<string>): string[];
  /** Follows the winner's name: "wins in 41 shots". */
  victory(view: Shapes[K]['view'], winner: Seat): string;
}

/** What the terminal knows of a game that programs can play. */
export interface TerminalBots<K extends GameId> {
  /** The name of its starters in `examples/bots`, without the ending. */
  readonly starter: string;
  arena?(): Promise<ArenaPages<K>>;
}
