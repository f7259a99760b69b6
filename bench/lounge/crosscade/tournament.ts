// A timed tournament of tic-tac-toe: each player looks once a second, and moves if it is their turn.
import { setFlagsFromString } from 'node:v8';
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

/** The same is measured for a tenth of the `players`, to compare the cost of each. One in twenty has the table open. */
const DEFAULTS = { players: 2000, seconds: 30, warmup: 10, database: '' };

const CELLS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

class Entrant {
  readonly player: Player;
  #seat: number | null = null;
  #state: State | null = null;
  #freedAt: number | null = null;
  #answered: (() => void) | null = null;

  constructor(player: Player, paired: (waited: number) => void) {
    this.player = player;
    player.onSeated = ({ seat, state }) => {
      if (this.#freedAt !== null) paired(performance.now() - this.#freedAt);
      [this.#seat, this.#state, this.#freedAt] = [seat, state, null];
    };
    player.onState = (state) => {
      this.#state = state;
      if (state.series.over) this.#freedAt ??= performance.now();
      this.#answered?.();
      this.#answered = null;
    };
  }

  /** The time until the move is acknowledged, or null if there is none to make. */
  move(): Promise<number> | null {
    if (this.#answered || !this.#state?.actors.some((seat) => seat === this.#seat)) return null;
    const { moves } = this.#state.view as { readonly moves: readonly number[] };
    const free = CELLS.filter((cell) => !moves.includes(cell));
    const began = performance.now();
    this.player.move({ cell: free[Math.floor(Math.random() * free.length)] });
    return new Promise((resolve) => (this.#answered = () => resolve(performance.now() - began)));
  }
}

async function play(server: Server, entrants: readonly Entrant[], seconds: number): Promise<Figures> {
  const [before, began] = [await server.usage(), performance.now()];
  const moves: Promise<number>[] = [];
  const lag = await keepBeat(entrants, { perSecond: 1, seconds }, (entrant) => {
    const move = entrant.move();
    if (move) moves.push(move);
  });
  const taken = await Promise.all(moves);
  const cpuUsPerS = ((await server.usage()).cpuUs - before.cpuUs) / ((performance.now() - began) / 1000);
  return {
    moves: taken.length,
    ...delays(taken),
    cpuPercent: rounded(cpuUsPerS / 1e4),
    cpuUsPerPlayerPerS: rounded(cpuUsPerS / entrants.length),
    generatorLagMs: rounded(lag),
  };
}

async function hold({ players, seconds, warmup, database }: typeof DEFAULTS): Promise<Figures> {
  const server = await startLounge({ connections: players + 1, database });
  const organiser = await Player.enter(server.port);
  const plan = { kind: 'timed', minutes: 60, terms: { game: 'tictactoe', options: {} } };
  const id = must((await organiser.ask({ type: 'contest', act: 'create', contest: plan })).contest, 'a contest');
  let waits: number[] = [];
  const entrants = await inBatches(players, 100, async () => {
    const entrant = new Entrant(await Player.enter(server.port), (waited) => waits.push(waited));
    await entrant.player.ask({ type: 'contest', act: 'join', id });
    return entrant;
  });
  for (const { player } of entrants.filter((_, index) => index % 20 === 0))
    await player.ask({ type: 'contest', act: 'watch', id });
  const seated = Promise.all(entrants.map(({ player }) => player.next('seated')));
  await organiser.ask({ type: 'contest', act: 'start', id });
  await seated;
  await play(server, entrants, warmup);
  waits = [];
  const playing = await play(server, entrants, seconds);
  waits.sort((a, b) => a - b);
  const waited = (share: number): number => rounded(waits[Math.floor(share * (waits.length - 1))] ?? NaN);
  const pairing = { paired: waits.length, waitP50Ms: waited(0.5), waitP99Ms: waited(0.99), waitMostMs: waited(1) };
  await Promise.all([organiser, ...entrants.map(({ player }) => player)].map((one) => one.hangUp('terminate')));
  await server.stop();
  report({ scenario: 'tournament', players, ...playing, ...pairing });
  return playing;
}

export async function tournament(args: readonly string[]): Promise<void> {
  const flags = readFlags(args, DEFAULTS, ['warmup']);
  // A pause of this process would be counted as the lounge's delay, so it collects seldom.
  setFlagsFromString('--heap-growing-percent=400');
  giveUpAfter(2 * (flags.warmup + flags.seconds) + 300);
  const [small, large] = [await hold({ ...flags, players: 2 * Math.ceil(flags.players / 20) }), await hold(flags)];
  const costRatio = rounded((large.cpuUsPerPlayerPerS ?? NaN) / (small.cpuUsPerPlayerPerS ?? NaN), 2);
  report({ scenario: 'tournament', costRatio });
}
