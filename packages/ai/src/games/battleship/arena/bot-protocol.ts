// The lines of Battleship's own bot protocol, and their translation to and from the game's own terms.
import { games } from '@crosscade/core/games';
import type { BattleshipOptions, Cell, Direction, Fleet, Position, Shot } from '@crosscade/core/games/battleship';
import { cellName, parseCell, parsePosition, roster, SIZE } from '@crosscade/core/games/battleship';
import type { Result } from '@crosscade/core/kernel';
import { must, ok, refuse } from '@crosscade/core/kernel';
import type { Fields } from '../../../arena/wire.ts';
import { listOf } from '../../../arena/wire.ts';

interface WrittenShip {
  readonly name: string;
  readonly at: string;
  readonly direction: Direction;
}

interface WrittenShot {
  readonly at: string;
  readonly result: 'miss' | 'hit' | 'sunk';
  readonly ship?: string;
}

export type ToBot =
  | {
      readonly type: 'hello';
      readonly protocol: 1;
      readonly game: 'battleship';
      readonly seed: number;
      readonly rules: Omit<BattleshipOptions, 'fleet'> & {
        readonly size: number;
        readonly fleet: ReturnType<typeof roster>;
      };
    }
  | { readonly type: 'place'; readonly round: number }
  | { readonly type: 'shoot'; readonly shots: readonly WrittenShot[] }
  | { readonly type: 'end'; readonly round: number; readonly won: boolean; readonly enemyFleet: WrittenShip[] };

export const hello = (options: BattleshipOptions, seed: number): ToBot => ({
  type: 'hello',
  protocol: 1,
  game: 'battleship',
  seed,
  rules: { size: SIZE, shootAgain: options.shootAgain, touching: options.touching, fleet: roster(options) },
});

export const writeShips = (ships: readonly (Position & { readonly name: string })[]): WrittenShip[] =>
  ships.map(({ name, at, direction }) => ({ name, at: cellName(at), direction }));

/** A repeated cell shows what was found there, but a ship sinks only once. */
export function writeShots(shots: readonly Shot[]): WrittenShot[] {
  const misses = new Set(shots.filter(({ result }) => result === 'miss').map(({ cell }) => cell));
  return shots.map((shot) => {
    const at = cellName(shot.cell);
    if (shot.result === 'sunk') return { at, result: 'sunk', ship: shot.ship };
    return { at, result: misses.has(shot.cell) ? 'miss' : 'hit' };
  });
}

export const readCell = ({ at }: Fields): Result<Cell> =>
  typeof at === 'string' ? parseCell(at) : refuse('A cell is missing: give one as text, such as "at":"B7".');

/** Gives a fleet that the rules allow, or their reason against it. */
export function readFleet(written: unknown, options: BattleshipOptions): Result<Fleet> {
  const list = listOf(written);
  if (!list) return refuse('The fleet is missing: give it as a list, "ships":[…].');
  const ships = [];
  for (const ship of list) {
    const { name, direction } = ship;
    const cell = readCell(ship);
    if (!cell.ok) return cell;
    const position = parsePosition(`${cellName(cell.value)} ${typeof direction === 'string' ? direction : ''}`);
    if (!position.ok) return refuse('Every ship needs a "direction", which is "across" or "down".');
    if (typeof name !== 'string') return refuse('Every ship needs its "name", as given in the rules.');
    ships.push({ name: name.toLowerCase(), ...position.value });
  }
  const rules = games.battleship;
  const placed = rules.apply(rules.start({ options, first: 0 }), 0, { type: 'place', ships }, 0);
  return placed.ok ? ok(must(rules.view(placed.value, 0).fleets[0], 'a fleet')) : placed;
}
