// A class round of hangman: every pupil guesses once a second, with the teacher's board and the projector open.
import { setFlagsFromString } from 'node:v8';
import { COUNTDOWN } from '../../../packages/core/src/contest/index.ts';
import { must } from '../../../packages/core/src/kernel/index.ts';
import type { Figures } from '../../figures.ts';
import { delays, report, rounded } from '../../figures.ts';
import { giveUpAfter, readFlags } from '../../flags.ts';
import { inBatches } from '../batches.ts';
import { keepBeat } from '../beat.ts';
import type { Server } from '../server.ts';
import { startLounge } from './lounge.ts';
import type { State } from './player.ts';
import { Player } from './player.ts';

/** The same is measured for a tenth of the `pupils`, to compare the cost of each. */
const DEFAULTS = { pupils: 1000, seconds: 45, warmup: 5, database: '' };

const LETTERS = 'etaoinsrhldcumfpgwybvkxjqz';
const TERMS = { game: 'hangman', options: { players: 1, theme: 'any' }, rounds: 50 };

class Pupil {
  readonly player: Player;
  #guessed = 0;
  #answered: ((state: State) => void) | null = null;

  constructor(player: Player, finishedItem: () => void) {
    this.player = player;
    player.onState = (state) => {
      this.#answered?.(state);
      this.#answered = null;
      if (!state.ending || this.#guessed === 0) return;
      this.#guessed = 0;
      finishedItem();
      player.command('ready');
    };
  }

  /** The time until the guess is acknowledged, or null while the last one is not. */
  guess(): Promise<number> | null {
    if (this.#answered || !this.player.acknowledged) return null;
    const began = performance.now();
    this.player.move({ type: 'guess', text: LETTERS[this.#guessed++] });
    return new Promise((resolve) => (this.#answered = () => resolve(performance.now() - began)));
  }
}

async function play(server: Server, pupils: readonly Pupil[], seconds: number): Promise<Figures> {
  const [before, began] = [await server.usage(), performance.now()];
  const moves: Promise<number>[] = [];
  let skippedMoves = 0;
  const lag = await keepBeat(pupils, { perSecond: 1, seconds }, (pupil) => {
    const move = pupil.guess();
    if (move) moves.push(move);
    else skippedMoves++;
  });
  const taken = await Promise.all(moves);
  const cpuUsPerS = ((await server.usage()).cpuUs - before.cpuUs) / ((performance.now() - began) / 1000);
  return {
    moves: taken.length,
    skippedMoves,
    ...delays(taken),
    cpuPercent: rounded(cpuUsPerS / 1e4),
    cpuUsPerPupilPerS: rounded(cpuUsPerS / pupils.length),
    generatorLagMs: rounded(lag),
  };
}

async function lesson({ pupils: count, seconds, warmup, database }: typeof DEFAULTS): Promise<Figures> {
  const server = await startLounge({ connections: count + 2, database });
  const [, key] = await server.printed(/^Host link.*\/(\w+)$/m);
  const teacher = await Player.enter(server.port, key);
  const projector = await teacher.secondTab();
  /** When each item was seen to end, in order. The board is behind by the age of the first that it does not count. */
  const ends: number[] = [];
  const pupils = await inBatches(
    count,
    100,
    async () => new Pupil(await Player.enter(server.port), () => ends.push(performance.now())),
  );
  const plan = { kind: 'class', terms: TERMS };
  const id = must((await teacher.ask({ type: 'contest', act: 'create', contest: plan })).contest, 'a contest');
  let behind = 0;
  for (const screen of [teacher, projector]) {
    let counted = 0;
    screen.onBoard = ({ played }) => {
      behind = Math.max(behind, performance.now() - (ends[counted] ?? Infinity));
      counted = played;
    };
    screen.send({ type: 'lobby', watch: true });
    await screen.ask({ type: 'contest', act: 'watch', id });
  }
  const seated = Promise.all(pupils.map(({ player }) => player.next('seated')));
  const pressed = performance.now();
  await teacher.ask({ type: 'contest', act: 'start', id });
  await seated;
  const seatedMs = rounded(performance.now() - pressed - COUNTDOWN);
  await play(server, pupils, warmup);
  const playing = await play(server, pupils, seconds);
  const figures = { pupils: count, seatedMs, ...playing, items: ends.length, boardBehindMs: rounded(behind) };
  await Promise.all([teacher, projector, ...pupils.map(({ player }) => player)].map((one) => one.hangUp('terminate')));
  await server.stop();
  report({ scenario: 'class', ...figures });
  return figures;
}

export async function classRound(args: readonly string[]): Promise<void> {
  const flags = readFlags(args, DEFAULTS, ['warmup']);
  // A pause of this process would be counted as the lounge's delay, so it collects seldom.
  setFlagsFromString('--heap-growing-percent=400');
  giveUpAfter(2 * (flags.warmup + flags.seconds) + 300);
  const [small, large] = [await lesson({ ...flags, pupils: Math.ceil(flags.pupils / 10) }), await lesson(flags)];
  report({
    scenario: 'class',
    costRatio: rounded((large.cpuUsPerPupilPerS ?? NaN) / (small.cpuUsPerPupilPerS ?? NaN), 2),
  });
}
