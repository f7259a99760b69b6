// The rounds of the last arena run: a header, and then one line of JSON for each round.
import { randomUUID } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Duel, Evidence } from '@crosscade/ai/arena';
import { evidenceOf, pairingsOf } from '@crosscade/ai/arena';
import type { BattleshipOptions, Fleet, RulesName, Shot } from '@crosscade/core/games/battleship';
import { CELLS, roster, RULES, RULES_NAMES, shotAt, SIZE } from '@crosscade/core/games/battleship';
import type { Pair, Result, Seat } from '@crosscade/core/kernel';
import { must, ok, other, pairOf, perSeat, refuse, seatSchema } from '@crosscade/core/kernel';
import * as z from 'zod/mini';
import { userFolders } from '../../../platform/folders.ts';
import type { Env } from '../../../platform/world.ts';

const FORMAT = 1;

export interface RunHeader {
  readonly seed: string;
  readonly rules: RulesName;
  readonly names: readonly string[];
}

export interface RoundNumber {
  readonly pairing: number;
  readonly round: number;
}

export interface LoggedRound extends RoundNumber, Omit<RunHeader, 'names'> {
  readonly names: Pair<string>;
  readonly winner: Seat;
  readonly fleets: Pair<Fleet>;
  readonly shots: readonly Shot[];
  readonly fault: Evidence | null;
}

const versioned = z.looseObject({ format: z.number() });
const headerSchema = z.object({ seed: z.string(), rules: z.literal(RULES_NAMES), names: z.array(z.string()) });
const evidence = z.object({ reason: z.string(), line: z.nullable(z.string()), errors: z.string() });

/** The pairing, the round, its winner, the fleets, the shots and any fault. */
const entrySchema = z.tuple([z.int(), z.int(), seatSchema, pairOf(z.string()), z.string(), z.optional(evidence)]);

const pathIn = (env: Env): string => join(dirname(userFolders(env).player), 'arena', 'last-run.jsonl');

/** A ship or a shot takes one byte: its cell, and a flag for lying down the grid or for the second seat. */
const packed = (marks: readonly (readonly [cell: number, flag: boolean])[]): string =>
  Buffer.from(marks.map(([cell, flag]) => cell + (flag ? CELLS.length : 0))).toString('base64');

const unpacked = (text: string): (readonly [cell: number, flag: boolean])[] =>
  [...Buffer.from(text, 'base64')].map((byte) => [byte % CELLS.length, byte >= CELLS.length]);

function entryOf(pairing: number, { round, winner, view, fault }: Duel): z.infer<typeof entrySchema> {
  const fleets = perSeat((seat) =>
    packed(view.fleets[seat]?.map((ship) => [ship.at, ship.direction === 'down']) ?? []),
  );
  const shots = packed(view.shots.map(({ cell, by }) => [cell, by === 1]));
  return fault ? [pairing, round, winner, fleets, shots, evidenceOf(fault)] : [pairing, round, winner, fleets, shots];
}

const fleetOf = (text: string, options: BattleshipOptions): Fleet =>
  unpacked(text).map(([at, down], index) => ({
    ...must(roster(options)[index], 'a ship'),
    at,
    direction: down ? 'down' : 'across',
  }));

/** Throws on a line that is damaged. */
function roundOf({ seed, rules, names }: RunHeader, line: string): LoggedRound {
  const [pairing, round, winner, packedFleets, packedShots, fault = null] = entrySchema.parse(JSON.parse(line));
  const { entrants } = must(pairingsOf(names.length)[pairing - 1], 'a pairing');
  const fleets = perSeat((seat) => fleetOf(packedFleets[seat], RULES[rules]));
  const shots: Shot[] = [];
  for (const [cell, second] of unpacked(packedShots)) {
    const by = second ? 1 : 0;
    shots.push(shotAt(fleets[other(by)], shots, by, cell, SIZE));
  }
  const entered = perSeat((seat) => must(names[entrants[seat]], 'a name'));
  return { pairing, round, fleets, shots, rules, seed, winner, fault, names: entered };
}

/** Nothing here rejects: the run goes on without its log, and `intact` says so. */
export class ArenaLog {
  #file: FileHandle | null;
  #intact: boolean;

  /** The file takes its place as soon as it is open. An earlier run that is still going writes on to its own. */
  static async open(env: Env, header: RunHeader): Promise<ArenaLog> {
    const path = pathIn(env);
    const fresh = `${path}.${randomUUID()}`;
    let file: FileHandle | undefined;
    try {
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      file = await open(fresh, 'ax', 0o600);
      await file.appendFile(`${JSON.stringify({ format: FORMAT, ...header })}\n`);
      await rename(fresh, path);
      return new ArenaLog(file);
    } catch {
      await Promise.allSettled([file?.close(), rm(fresh, { force: true })]);
      return new ArenaLog(null);
    }
  }

  private constructor(file: FileHandle | null) {
    this.#file = file;
    this.#intact = file !== null;
  }

  get intact(): boolean {
    return this.#intact;
  }

  async add(pairing: number, duel: Duel): Promise<void> {
    if (!this.#intact) return;
    await this.#file?.appendFile(`${JSON.stringify(entryOf(pairing, duel))}\n`).catch(() => (this.#intact = false));
  }

  async close(): Promise<void> {
    await this.#file?.close().catch(() => (this.#intact = false));
    this.#file = null;
  }
}

async function search(file: FileHandle, { pairing, round }: RoundNumber): Promise<Result<LoggedRound>> {
  let header: z.infer<typeof versioned> | undefined;
  let last = '';
  for await (const line of file.readLines()) {
    header ??= versioned.parse(JSON.parse(line));
    if (header.format !== FORMAT) return refuse('Another version of Crosscade stored the last run: run it again.');
    if (line.startsWith(`[${pairing},${round},`)) return ok(roundOf(headerSchema.parse(header), line));
    last = line;
  }
  const end = /^\[(\d+),(\d+),/.exec(last)?.slice(1).join(':');
  const remedy = end ? `choose one from 1:1 to ${end}` : 'run the arena again';
  return refuse(`The last run has no round ${pairing}:${round}: ${remedy}.`);
}

export async function loadRound(env: Env, wanted: RoundNumber): Promise<Result<LoggedRound>> {
  const file = await open(pathIn(env)).catch(() => null);
  if (!file) return refuse('No run is stored: play one first, such as "crosscade arena hard expert".');
  try {
    return await search(file, wanted);
  } catch {
    return refuse('The stored run is damaged: run the arena again.');
  } finally {
    await file.close();
  }
}
