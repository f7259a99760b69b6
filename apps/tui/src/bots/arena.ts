import { randomInt } from 'node:crypto';
import type { ArenaRound, Evidence, Pairing } from '@crosscade/ai/arena';
import { BOT_GAME_IDS, MOST_ARENA_ROUNDS, pairingsOf, RoundRobin } from '@crosscade/ai/arena';
import type { GameId } from '@crosscade/core/games';
import type { Millis, Pair, Result } from '@crosscade/core/kernel';
import { DONE, ok, other, refuse, SEATS } from '@crosscade/core/kernel';
import { NAME_CHARACTERS, printable } from '@crosscade/core/protocol';
import { UsageError } from '../commands/arguments.ts';
import { checkWritable, writeWhole } from '../platform/output-file.ts';
import type { World } from '../platform/world.ts';
import { clipped } from '../widgets/text.ts';
import { ArenaLog, MOST_NOTED_CHARACTERS } from './arena-log.ts';
import { reportCsv, reportJson, reportText } from './arena-report.ts';
import { cannotStart, entrantFor, evidenceLines, rulesCalled } from './entrant.ts';

export interface ArenaFlags {
  readonly rounds?: number;
  readonly seed?: string;
  readonly game?: GameId;
  readonly rules?: string;
  readonly verbose?: true;
  readonly json?: true;
  readonly out?: string;
  readonly force?: true;
}

const STANDINGS_FILE = { name: "an arena's standings", start: /^rank,name,bot,rounds,wins,forfeits,/ };
const USUAL_ROUNDS = 100;
const FORFEITS_TOLD = 3;
const PROGRESS_EVERY = 100;
const BAR = 30;

/** Tells standard error how a run is going: each bot's first forfeits and, in a terminal, a progress bar. */
class ProgressReport {
  readonly #world: World;
  readonly #names: readonly string[];
  /** Null where a bar would only get in the way of what the bots say. */
  readonly #total: number | null;
  readonly #forfeits = new Map<number, number>();
  #played = 0;
  #drawnAt: Millis | null = null;

  constructor(world: World, names: readonly string[], total: number | null) {
    this.#world = world;
    this.#names = names;
    this.#total = total;
  }

  see(pairing: number, entrants: Pair<number>, { round, faults }: ArenaRound<GameId>, stored: boolean): void {
    this.#played++;
    for (const side of SEATS) {
      const [fault, rival] = [faults[side], this.#names[entrants[other(side)]]];
      const replay = stored ? [`  Replay:         crosscade arena --show ${pairing}:${round}`] : [];
      if (fault) this.#tellOf(entrants[side], `round ${round} against ${rival}`, fault, replay);
    }
    this.#draw();
  }

  /** Takes the progress bar away first. */
  say(...lines: readonly string[]): void {
    const wipe = this.#drawnAt === null ? '' : '\r\x1b[K';
    this.#drawnAt = null;
    this.#world.stderr.write(wipe + lines.map((line) => `${line}\n`).join(''));
  }

  #tellOf(loser: number, round: string, fault: Evidence, replay: readonly string[]): void {
    const forfeits = (this.#forfeits.get(loser) ?? 0) + 1;
    this.#forfeits.set(loser, forfeits);
    if (forfeits <= FORFEITS_TOLD)
      this.say(`${this.#names[loser]} forfeits ${round}.`, ...evidenceLines(fault), ...replay, '');
    if (forfeits === FORFEITS_TOLD + 1) this.say(`Further forfeits by ${this.#names[loser]} are only counted.`, '');
  }

  #draw(): void {
    const { stderr, clock, env } = this.#world;
    const due = this.#drawnAt === null || clock.now() - this.#drawnAt >= PROGRESS_EVERY;
    if (!due || this.#total === null || !('isTTY' in stderr && stderr.isTTY === true) || env.TERM === 'dumb') return;
    this.#drawnAt = clock.now();
    const bar = '#'.repeat(Math.floor((BAR * this.#played) / this.#total)).padEnd(BAR, '.');
    stderr.write(`\r[${bar}] ${this.#played} of ${this.#total} rounds`);
  }
}

/** Starts every bot, and adds a name for each that is safe to print and is no other's. */
async function startAll(
  robin: RoundRobin<GameId>,
  bots: readonly string[],
  names: string[],
): Promise<Result<string[]>> {
  for (const [entrant, bot] of bots.entries()) {
    const greeting = await robin.start(entrant);
    if (!greeting.ok) return cannotStart(bot, greeting.evidence);
    const name = clipped(printable(greeting.name ?? bot), NAME_CHARACTERS);
    let unique = name;
    for (let number = 2; names.includes(unique); number++) unique = `${name} (${number})`;
    names.push(unique);
  }
  return ok(names);
}

async function playOut(
  world: World,
  robin: RoundRobin<GameId>,
  rounds: number,
  log: ArenaLog,
  progress: ProgressReport,
): Promise<Pairing[]> {
  try {
    return await robin.play({
      rounds,
      stop: world.stop,
      async onRound(pairing, entrants, played) {
        await log.add(pairing, played);
        progress.see(pairing, entrants, played, log.intact);
        // Two levels never wait for anything, and Ctrl+C is heard only between turns of the event loop.
        await new Promise(setImmediate);
      },
    });
  } finally {
    await log.close();
    progress.say();
  }
}

/** Plays a round robin, and reports as much of it as was played. */
export async function arena(world: World, bots: readonly string[], flags: ArenaFlags): Promise<Result<unknown>> {
  const {
    rounds = USUAL_ROUNDS,
    seed = String(randomInt(1_000_000)),
    game = BOT_GAME_IDS[0],
    json,
    out,
    verbose,
  } = flags;
  const { rules, options } = rulesCalled(game, flags.rules);
  if (bots.length < 2) throw new UsageError('An arena needs two bots or more: try "crosscade arena hard expert".');
  if (rounds < 1 || rounds > MOST_ARENA_ROUNDS)
    throw new UsageError(`Give --rounds a number from 1 to ${MOST_ARENA_ROUNDS.toLocaleString('en')}.`);
  const output = { kind: STANDINGS_FILE, force: flags.force ?? false, remedy: 'give --out another file' };
  const writable = out === undefined ? DONE : await checkWritable(out, output);
  if (!writable.ok) return writable;

  const called: string[] = [];
  const entrants = bots.map((bot, place) => entrantFor(bot, world, verbose && (() => called[place] ?? printable(bot))));
  const robin = new RoundRobin(entrants, { game, options, seed });
  try {
    const names = await startAll(robin, bots, called);
    if (world.stop.aborted) return refuse('Stopped before the first round: run it again for a result.');
    if (!names.ok) return names;
    const header = { game, seed, rules, names: names.value };
    const log = await ArenaLog.open(world.env, header);
    const progress = new ProgressReport(world, names.value, verbose ? null : rounds * pairingsOf(bots.length).length);
    const pairings = await playOut(world, robin, rounds, log, progress);

    const stopped = pairings.some(({ tallies }) => tallies[0].rounds < rounds);
    const report = { ...header, bots, pairings, stopped };
    if (stopped) progress.say('Stopped early: these are the results so far.');
    if (!log.intact) progress.say('The rounds could not be stored for --show: check your user folder and its disk.');
    if (log.notesCut)
      progress.say(`Only the first ${MOST_NOTED_CHARACTERS / 1e6} million characters of standard error are kept.`);
    const hint = log.intact ? '\nTo replay round 1 of pairing 1: crosscade arena --show 1:1\n' : '';
    world.stdout.write(json ? reportJson(report) : reportText(report) + hint);
    return out === undefined ? DONE : await writeWhole(out, reportCsv(report), output);
  } finally {
    await robin.close();
  }
}
