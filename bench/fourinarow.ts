// Four in a Row: the solver's speed, each level against the one below, and Expert's time for a move.
//   npm run bench -- fourinarow [--part solver|levels|moves] [--positions N] [--games N] [--seed SEED]
import { fourinarowBot } from '../packages/ai/src/games/fourinarow/bot.ts';
import { Position } from '../packages/ai/src/games/fourinarow/position.ts';
import { SOLVED_FROM, Solver } from '../packages/ai/src/games/fourinarow/solver.ts';
import type { Level } from '../packages/ai/src/levels.ts';
import { thinkOut } from '../packages/ai/src/thinking.ts';
import type { Moves } from '../packages/core/src/games/fourinarow/index.ts';
import { isWon, MOST_DISCS, openColumns } from '../packages/core/src/games/fourinarow/index.ts';
import { pick, seededRng } from '../packages/core/src/kernel/index.ts';
import { delays, report, rounded } from './figures.ts';
import { readFlags } from './flags.ts';

const { part, positions, games, seed } = readFlags(process.argv.slice(2), {
  part: 'all',
  positions: 1000,
  games: 60,
  seed: 'bench',
});

const OPENING_DISCS = 4;

/** Random discs, after which nobody has won or is about to. */
function quietPosition(discs: number, name: string): Moves {
  for (const rng = seededRng(`${seed}/${name}`); ;) {
    const moves: number[] = [];
    while (moves.length < discs && !isWon(moves)) moves.push(pick(rng, openColumns(moves)));
    const position = Position.of(moves);
    if (!isWon(moves) && !position.canWinNow && !position.inCheck) return moves;
  }
}

const spread = (times: readonly number[]): object => ({ ...delays(times), maxMs: rounded(Math.max(...times)) });

async function solver(): Promise<void> {
  const times: number[] = [];
  let searched = 0;
  for (let index = 0; index < positions; index++) {
    const [position, fresh] = [Position.of(quietPosition(SOLVED_FROM, `solver/${index}`)), new Solver()];
    const began = performance.now();
    await thinkOut(fresh.prospect(position));
    times.push(performance.now() - began);
    searched += fresh.searched;
  }
  const perSecond = Math.round((1000 * searched) / times.reduce((sum, time) => sum + time));
  report({ part: 'solver', discs: SOLVED_FROM, solved: positions, searched, perSecond, ...spread(times) });
}

/** Each opening is played twice, once from each side. */
async function meet(stronger: Level, weaker: Level): Promise<void> {
  const score = { won: 0, lost: 0, drawn: 0 };
  for (let round = 0; round < games; round++) {
    const moves = [...quietPosition(OPENING_DISCS, `opening/${round >> 1}`)];
    const levelAt = (turn: number): Level => ((turn + round) % 2 === 0 ? stronger : weaker);
    while (moves.length < MOST_DISCS && !isWon(moves)) {
      const bot = fourinarowBot(levelAt(moves.length), seed);
      moves.push((await bot.move({ view: { first: 0, moves }, seat: 0, round, at: 0 })).column);
    }
    score[!isWon(moves) ? 'drawn' : levelAt(moves.length - 1) === stronger ? 'won' : 'lost']++;
  }
  report({ part: 'levels', stronger, weaker, ...score, ofDecided: rounded(score.won / (score.won + score.lost), 3) });
}

/** The longest stint is how long a screen goes without drawing. */
async function expertMoves(discs: readonly number[], each: number): Promise<void> {
  const [times, stints]: [number[], number[]] = [[], []];
  let since = 0;
  const breathe = (): Promise<void> => Promise.resolve(void stints.push(-since + (since = performance.now())));
  for (let round = 0; round < each * discs.length; round++) {
    const moves = quietPosition(discs[round % discs.length] ?? 0, `moves/${round}`);
    const began = (since = performance.now());
    await fourinarowBot('expert', seed, breathe).move({ view: { first: 0, moves }, seat: 0, round, at: 0 });
    await breathe();
    times.push(since - began);
  }
  report({ part: 'moves', discs, moves: times.length, ...spread(times), stints: delays(stints) });
}

if (part === 'all' || part === 'solver') await solver();
if (part === 'all' || part === 'levels') {
  await meet('medium', 'beginner');
  await meet('hard', 'medium');
  await meet('expert', 'hard');
}
if (part === 'all' || part === 'moves') {
  await expertMoves([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], Math.ceil(positions / 100));
  await expertMoves([SOLVED_FROM, SOLVED_FROM + 1], Math.ceil(positions / 2));
}
