import { isWon, MOST_DISCS, openColumns } from '@crosscade/core/games/fourinarow';
import { pick, seededRng } from '@crosscade/core/kernel';
import { expect, test } from 'vitest';
import { thinkOut } from '../../thinking.ts';
import { judgeMoves } from './analysis.ts';
import { fourinarowBot } from './bot.ts';
import { isHeldOff } from './follow-up.ts';
import { Position } from './position.ts';
import { Solver } from './solver.ts';

/** 1, 0 or -1 for the player to move, by trying every move on a plain grid. It shares no code with the solver. */
function exhaustive(moves) {
  const grid = Array.from({ length: 7 }, () => []);
  moves.forEach((column, turn) => grid[column - 1].push(turn % 2));
  const known = new Map();
  const run = (x, y, dx, dy, side) => (grid[x + dx]?.[y + dy] === side ? 1 + run(x + dx, y + dy, dx, dy, side) : 0);
  const makesFour = (x, y, side) =>
    [-1, 0, 1].some((dy) => run(x, y, 1, dy, side) + run(x, y, -1, -dy, side) >= 3) || run(x, y, 0, -1, side) >= 3;
  function value(discs) {
    const key = grid.map((stack) => stack.join('')).join();
    let best = known.get(key) ?? (discs === MOST_DISCS ? 0 : -1);
    if (known.has(key)) return best;
    for (const [x, stack] of grid.entries()) {
      if (stack.length === 6 || best === 1) continue;
      const won = makesFour(x, stack.length, discs % 2);
      stack.push(discs % 2);
      best = Math.max(best, won ? 1 : 0 - value(discs + 1));
      stack.pop();
    }
    known.set(key, best);
    return best;
  }
  return value(moves.length);
}

/** Neither player has been given a win at once. */
function quiet(discs, seed) {
  for (const rng = seededRng(seed); ;) {
    const moves = [];
    while (moves.length < discs) {
      const position = Position.of(moves);
      const safe = openColumns(moves).filter((column) => !position.after(column).canWinNow);
      if (safe.length === 0) break;
      moves.push(pick(rng, safe));
    }
    if (moves.length === discs) return moves;
  }
}

const PROSPECTS = { 1: 'win', 0: 'draw', [-1]: 'loss' };
const LATE = Array.from({ length: 200 }, (_, index) => quiet(29 + (index % 12), `late/${index}`));

const columnOf = async (level, moves, round = 1, breathe = undefined) =>
  (await fourinarowBot(level, 'test', breathe).move({ view: { first: 0, moves }, seat: 0, round, at: 0 })).column;

const columnsIn = (text) => [...text].map(Number);

test('the solver and its short cut agree with an exhaustive search, and Expert gives nothing away', async () => {
  const solver = new Solver();
  const seen = new Set();
  for (const moves of LATE) {
    const [position, value] = [Position.of(moves), exhaustive(moves)];
    expect(await thinkOut(solver.prospect(position)), moves.join('')).toBe(PROSPECTS[value]);
    for (const orDraw of [false, true].filter((goal) => isHeldOff(position, goal))) {
      expect(value, moves.join('')).toBeLessThan(orDraw ? 0 : 1);
      seen.add(`held off on ${moves.length % 2}`);
    }
    const next = [...moves, await columnOf('expert', moves)];
    expect(isWon(next) ? 1 : 0 - exhaustive(next), next.join('')).toBe(value);
    seen.add(PROSPECTS[value]);
  }
  expect(seen.size).toBe(5);
});

test('from the 14th disc, Expert keeps what the solver says it has', async () => {
  const solver = new Solver();
  for (const moves of [1, 2, 3, 4, 5, 6].map((seed) => quiet(13, `middle/${seed}`))) {
    const before = await thinkOut(solver.prospect(Position.of(moves)));
    const reply = await thinkOut(solver.prospect(Position.of([...moves, await columnOf('expert', moves)])));
    expect(reply).toBe({ win: 'loss', draw: 'draw', loss: 'win' }[before]);
  }
});

test('Expert lets a screen draw while it thinks, and that changes no move', async () => {
  let breaths = 0;
  expect(await columnOf('expert', [4, 4, 4], 1, async () => void breaths++)).toBe(await columnOf('expert', [4, 4, 4]));
  expect(breaths).toBeGreaterThan(0);
});

test('every level takes a win, and only Beginner ever misses a block', async () => {
  const choices = async (level, text) =>
    new Set(await Promise.all([1, 2, 3, 4, 5, 6, 7, 8].map((round) => columnOf(level, columnsIn(text), round))));
  for (const level of ['beginner', 'medium', 'hard']) {
    expect([...(await choices(level, '121212'))]).toEqual([1]);
    expect(await choices(level, '12131')).toContain(1);
    expect((await choices(level, '12131')).size > 1).toBe(level === 'beginner');
  }
});

test('the analysis marks just the late moves that changed who wins, and calls the opening an estimate', async () => {
  const moves = quiet(40, 'analysis');
  const judged = await thinkOut(judgeMoves(moves));
  for (const { turn, mistake, better } of judged.slice(29)) {
    const earlier = moves.slice(0, turn);
    expect(mistake).toBe(exhaustive(earlier) !== 0 - exhaustive(moves.slice(0, turn + 1)));
    if (mistake) expect(0 - exhaustive([...earlier, better])).toBe(exhaustive(earlier));
  }
  expect(judged.slice(29).some(({ mistake }) => mistake)).toBe(true);
  expect(judged[0].estimate).toBe(true);
  expect(judged.slice(13).filter(({ estimate }) => estimate)).toEqual([]);
});
