// The computer's strength and speed at Battleship, through the same bots that people play.
//   npx tsx bench/battleship.ts [PART…] [--seed bench] [--scale 1]
// The parts are expert, levels, speed, habits, learning, duels, boards and hiding. Each prints JSON lines.
import { parseArgs } from 'node:util';
import { duel, histogramOf, shotsToSink, summaryOf, winRate } from '../packages/ai/src/games/battleship/arena/index.ts';
import { hideFleet } from '../packages/ai/src/games/battleship/placement.ts';
import { makeBot } from '../packages/ai/src/games/registry.ts';
import { HABITS } from '../packages/ai/src/testing/fleets.ts';
import type { Bot, Level } from '../packages/client/src/index.ts';
import type { BattleshipOptions } from '../packages/core/src/games/battleship/index.ts';
import {
  CELLS,
  cellsOf,
  fleetFor,
  randomFleet,
  RULES,
  SIZE,
  SIZES,
} from '../packages/core/src/games/battleship/index.ts';
import type { Pair } from '../packages/core/src/kernel/index.ts';
import { perSeat, seededRng } from '../packages/core/src/kernel/index.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: 'bench' }, scale: { type: 'string', default: '1' } },
});
const { seed } = values;
const times = (count: number): number[] =>
  Array.from({ length: Math.ceil(count * Number(values.scale)) }, (_, index) => index);
const botFor = (level: Level, name: string): Bot<'battleship'> => makeBot('battleship', level, `${seed}/${name}`);
const rounded = (value: number): number => Number(value.toFixed(3));
const report = (line: object): void => console.log(JSON.stringify(line));

function meanOf(shots: readonly number[]): object {
  const { count, mean, standardError } = summaryOf(histogramOf(shots));
  return { count, mean: rounded(mean), standardError: rounded(standardError) };
}

/** A fresh bot for each fleet, so nothing is learned. */
async function strength(level: Level, fleets: number): Promise<void> {
  const shots = [];
  for (const index of times(fleets)) {
    const fleet = randomFleet(RULES.classic, seededRng(`${seed}/fleet/${index}`));
    shots.push(await shotsToSink(botFor(level, `${index}`), fleet, RULES.classic));
  }
  report({ part: 'strength', level, ...meanOf(shots) });
}

/** Series of ten rounds, so the time includes learning. Placing counts as a move, and the process starts cold. */
async function speed(): Promise<void> {
  const crowded = { fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], shootAgain: false, touching: true };
  const cases: [string, BattleshipOptions, typeof randomFleet][] = [
    ['uniform', RULES.classic, randomFleet],
    ['clustered', RULES.classic, HABITS.clustered],
    ['side by side', RULES.classic, HABITS.sideBySide],
    ['Salvo on 12×12', { ...RULES.classic, size: 12, fleet: fleetFor(12), salvo: true }, randomFleet],
    ['no touching', { ...RULES.classic, touching: false }, randomFleet],
    ['ten ships, clustered', crowded, HABITS.clustered],
    [
      'twenty ships',
      { ...crowded, fleet: [5, 4, 3, 2].flatMap((length) => Array<number>(5).fill(length)) },
      randomFleet,
    ],
  ];
  for (const [fleets, options, hide] of cases) {
    let [moves, total, worst] = [0, 0, 0];
    const timed = async <T>(work: () => T): Promise<Awaited<T>> => {
      const start = performance.now();
      const result = await work();
      const took = performance.now() - start;
      [total, worst] = [total + took, Math.max(worst, took)];
      return result;
    };
    for (const series of times(30)) {
      const bot = botFor('expert', `${series}`);
      const watched: Bot<'battleship'> = {
        move: (turn) => timed(() => bot.move(turn)),
        review: (turn) => void timed(() => bot.review?.(turn)),
      };
      const rng = seededRng(`${seed}/${fleets}/${series}`);
      for (let round = 1; round <= 10; round++) {
        await timed(() => hideFleet('expert', options, rng));
        moves += 1 + (await shotsToSink(watched, hide(options, rng), options, round));
      }
    }
    report({ part: 'speed', fleets, moves, meanMs: rounded(total / moves), worstMs: rounded(worst) });
  }
}

async function habits(): Promise<void> {
  for (const [habit, hide] of Object.entries(HABITS)) {
    const [first, later]: [number[], number[]] = [[], []];
    for (const series of times(200)) {
      const [bot, rng] = [botFor('expert', `${series}`), seededRng(`${seed}/${habit}/${series}`)];
      const fleets = [hide(RULES.classic, rng)];
      for (let round = 1; round <= 5; round++) {
        const shots = await shotsToSink(bot, fleets.at(-1) ?? [], RULES.classic, round);
        if (round !== 2) (round === 1 ? first : later).push(shots);
        fleets.push(hide(RULES.classic, rng, fleets.at(-1)));
      }
    }
    report({ part: 'habits', habit, roundOne: meanOf(first), fromRoundThree: meanOf(later) });
  }
}

/** The same uniform fleets and the same dice, with and without a memory of the earlier rounds. */
async function learning(): Promise<void> {
  const OFFSET = 100;
  const extra = [];
  for (const series of times(1_000)) {
    const [learner, rng] = [botFor('expert', `${series}`), seededRng(`${seed}/learning/${series}`)];
    for (let round = 1; round <= 10; round++) {
      const fleet = randomFleet(RULES.classic, rng);
      const fresh = await shotsToSink(botFor('expert', `${series}`), fleet, RULES.classic, round);
      extra.push(OFFSET + (await shotsToSink(learner, fleet, RULES.classic, round)) - fresh);
    }
  }
  const { count, mean, standardError } = summaryOf(histogramOf(extra));
  report({ part: 'learning', count, extraShots: rounded(mean - OFFSET), standardError: rounded(standardError) });
}

/** Fresh bots for each round, which take turns to start. Gives the first level's win rate, with its 95% interval. */
async function winsOf(levels: Pair<Level>, options: BattleshipOptions, count: number): Promise<object> {
  const rounds = times(count);
  let wins = 0;
  for (const round of rounds) {
    const bots = perSeat((seat) => botFor(levels[seat], `duel/${seat}`));
    const { winner, fault } = await duel(bots, options, round + 1);
    if (fault) throw fault;
    if (winner === 0) wins++;
  }
  const { value, low, high } = winRate(wins, rounds.length);
  return { levels, rounds: rounds.length, winRate: [value, low, high].map((share) => rounded(share * 100)) };
}

async function duels(): Promise<void> {
  for (const levels of [
    ['medium', 'beginner'],
    ['hard', 'medium'],
    ['expert', 'hard'],
  ] as const)
    report({ part: 'duels', ...(await winsOf(levels, RULES.classic, 10_000)) });
}

/** Expert against Hard on every board with its own fleet, by single shots and in Salvo. */
async function boards(): Promise<void> {
  for (let size: number = SIZES.least; size <= SIZES.most; size++) {
    for (const salvo of [false, true]) {
      const options = { ...RULES.classic, size, fleet: fleetFor(size), salvo };
      report({ part: 'boards', size, salvo, ...(await winsOf(['expert', 'hard'], options, 1_000)) });
    }
  }
}

function hiding(): void {
  for (const level of ['hard', 'expert'] as const) {
    const rng = seededRng(`${seed}/hiding`);
    const fleets = times(100_000);
    const counts = histogramOf(
      fleets.flatMap(() => hideFleet(level, RULES.classic, rng).flatMap((ship) => cellsOf(ship, SIZE))),
    );
    const shares = CELLS.map((cell) => (counts[cell] ?? 0) / fleets.length);
    report({
      part: 'hiding',
      level,
      leastCovered: rounded(Math.min(...shares)),
      mostCovered: rounded(Math.max(...shares)),
    });
  }
}

const PARTS: Readonly<Record<string, () => Promise<void> | void>> = {
  expert: () => strength('expert', 100_000),
  async levels() {
    for (const level of ['beginner', 'medium', 'hard'] as const) await strength(level, 20_000);
  },
  speed,
  habits,
  learning,
  duels,
  boards,
  hiding,
};

for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part) throw new Error(`There is no part "${name}": choose from ${Object.keys(PARTS).join(', ')}.`);
  await part();
}
