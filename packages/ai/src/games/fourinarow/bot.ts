import type { Column } from '@crosscade/core/games/fourinarow';
import { COLUMNS } from '@crosscade/core/games/fourinarow';
import type { Rng } from '@crosscade/core/kernel';
import { must, pick, seededRng } from '@crosscade/core/kernel';
import type { Bot } from '../../bot.ts';
import type { Level } from '../../levels.ts';
import type { Breathe, Thinking } from '../../thinking.ts';
import { thinkOut } from '../../thinking.ts';
import type { Scored } from './lookahead.ts';
import { ranked, WON } from './lookahead.ts';
import { Position } from './position.ts';
import { SOLVED_FROM, Solver } from './solver.ts';

/** How many discs each level looks ahead, and how far from the best score a move of its may be. */
const SIGHT = {
  medium: { depth: 2, margin: 14 },
  hard: { depth: 4, margin: 2 },
  opening: { depth: 10, margin: 0 },
  solved: { depth: 7, margin: 0 },
};

/** Before it is sure to finish, Expert gives the solver this many positions, from this many discs on. */
const EARLY = { positions: 300_000, discs: 6 };

/** What Expert spends on looking for a trap, where it has no win. */
const TRAP_POSITIONS = 150_000;

/** It takes a win, but notices only half of the other player's, and plans nothing. */
function beginner(position: Position, rng: Rng): Column {
  const open = COLUMNS.filter((column) => position.isOpen(column));
  const wins = open.filter((column) => position.winsAt(column));
  if (wins.length > 0) return pick(rng, wins);
  const blocks =
    position.inCheck && rng.below(2) === 0 ? open.filter((column) => !position.after(column).canWinNow) : [];
  return pick(rng, blocks.length > 0 ? blocks : open);
}

function nearBest(scored: readonly Scored[], margin: number, rng: Rng): Column {
  const best = must(scored[0], 'an open column').score;
  // Where the end is in sight, a point is a move sooner or later.
  const least = Math.abs(best) >= WON ? best : best - margin;
  return pick(
    rng,
    scored.filter(({ score }) => score >= least),
  ).column;
}

/** The first of these columns that gives nothing away, and whose natural answer would be a mistake. */
function* trap(solver: Solver, position: Position, columns: readonly Column[]): Thinking<Column | undefined> {
  const prospect = yield* solver.prospect(position);
  for (const column of prospect === 'win' ? [] : columns) {
    const next = position.after(column);
    const [natural] = yield* ranked(next, SIGHT.hard.depth, 0);
    if (!natural || natural.score >= WON) continue;
    const gained = yield* solver.prospect(next.after(natural.column));
    if (gained === prospect || gained === 'loss') continue;
    if (prospect === 'loss' || (yield* solver.prospect(next)) === 'draw') return column;
  }
  return undefined;
}

/** The lookahead says which moves it likes, and the solver takes the first of them that gives nothing away. */
function* expert(position: Position, rng: Rng): Thinking<Column> {
  // Only the centre wins from an empty board.
  if (position.discs === 0) return 4;
  const solved = position.discs >= SOLVED_FROM;
  const { depth, margin } = solved ? SIGHT.solved : SIGHT.opening;
  const scored = yield* ranked(position, depth, margin);
  const liked = nearBest(scored, margin, rng);
  if (position.discs < EARLY.discs || scored.some(({ score }) => score >= WON)) return liked;
  const solver = new Solver();
  const columns = [...new Set([liked, ...scored.map(({ column }) => column)])];
  const sound = yield* solver.within(solved ? Infinity : EARLY.positions, solver.best(position, columns));
  if (sound === undefined) return liked;
  // After a long search there is no time left for tricks.
  return (
    (yield* solver.within(
      Math.min(TRAP_POSITIONS, EARLY.positions - solver.searched),
      trap(solver, position, columns),
    )) ?? sound
  );
}

function* choose(level: Level, position: Position, rng: Rng): Thinking<Column> {
  if (level === 'beginner') return beginner(position, rng);
  if (level === 'expert') return yield* expert(position, rng);
  const { depth, margin } = SIGHT[level];
  return nearBest(yield* ranked(position, depth, margin), margin, rng);
}

export const fourinarowBot = (level: Level, seed: string, breathe?: Breathe): Bot<'fourinarow'> => ({
  async move({ view: { moves }, round }) {
    const rng = seededRng(`${seed}/${round}/${moves.length}`);
    return { column: await thinkOut(choose(level, Position.of(moves), rng), breathe) };
  },
});
