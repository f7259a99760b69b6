// The rounds of the last arena run: a header, and then one line of JSON for each round.
import { randomUUID } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { mkdir, open, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ArenaRound, RunTerms, PlayedDeal } from '@crosscade/ai/arena';
import { BOT_GAME_IDS, evidenceSchema, pairingsOf } from '@crosscade/ai/arena';
import type { GameId } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import type { Pair, Result, Seat } from '@crosscade/core/kernel';
import { must, ok, perSeat, refuse, seatSchema } from '@crosscade/core/kernel';
import * as z from 'zod/mini';
import { terminalGames } from '../games/registry.ts';
import type { ArenaPages } from '../games/terminal-game.ts';
import { userFolders } from '../platform/folders.ts';
import type { Env } from '../platform/world.ts';
import { rulesCalled } from './entrant.ts';

const FORMAT = 1;

/** Of standard error, in one run. The rounds after that are stored without it. */
export const MOST_NOTED_CHARACTERS = 64_000_000;

export interface RunHeader {
  readonly game: GameId;
  readonly seed: string;
  readonly rules: string | null;
  readonly names: readonly string[];
}

export interface RoundNumber {
  readonly pairing: number;
  readonly round: number;
}

export interface LoggedRound<K extends GameId = GameId> extends RoundNumber, RunTerms<K> {
  readonly rules: string | null;
  readonly names: Pair<string>;
  readonly winner: Seat | null;
  readonly deals: readonly PlayedDeal<K>[];
}

const versioned = z.looseObject({ format: z.number() });

const headerSchema = z.object({
  game: z._default(z.literal(BOT_GAME_IDS), BOT_GAME_IDS[0]),
  seed: z.string(),
  rules: z.nullable(z.string()),
  names: z.array(z.string()),
});

/** The pairing, the round and its winner, and then its deals, or what the game packs them into. */
const entrySchema = z.tuple([z.int(), z.int(), z.nullable(seatSchema)], z.unknown());

const pathIn = (env: Env): string => join(dirname(userFolders(env).player), 'arena', 'last-run.jsonl');

export const pagesOf = async <K extends GameId>(game: K): Promise<ArenaPages<K> | undefined> =>
  terminalGames[game].bots?.arena?.();

function dealsIn<K extends GameId>(game: K, stored: unknown): PlayedDeal<K>[] {
  const { setup, move } = games[game].schemas;
  const moves = z.array(z.object({ seat: seatSchema, move, notes: z.optional(z.string()) }));
  const forfeit = z.optional(z.extend(evidenceSchema, { seat: seatSchema }));
  return z.array(z.object({ setup, moves, forfeit })).parse(stored);
}

/** Throws on a line that is damaged. */
async function roundOf({ game, seed, rules, names }: RunHeader, line: string): Promise<LoggedRound> {
  const [pairing, round, winner, ...stored] = entrySchema.parse(JSON.parse(line));
  const { entrants } = must(pairingsOf(names.length)[pairing - 1], 'a pairing');
  const [terms, pages] = [{ game, seed, ...rulesCalled(game, rules) }, await pagesOf(game)];
  const deals = pages ? [pages.unpack(stored, terms, round, must(winner, 'a winner'))] : dealsIn(game, stored);
  return {
    ...terms,
    pairing,
    round,
    winner,
    deals,
    names: perSeat((side) => must(names[entrants[side]], 'a name')),
  };
}

const withoutNotes = (deal: PlayedDeal<GameId>): PlayedDeal<GameId> => ({
  ...deal,
  moves: deal.moves.map(({ seat, move }) => ({ seat, move })),
});

/** Nothing here rejects: the run goes on without its log, and `intact` says so. */
export class ArenaLog {
  readonly #pages: ArenaPages<GameId> | undefined;
  #file: FileHandle | null;
  #intact: boolean;
  #noted = 0;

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
      return new ArenaLog(file, await pagesOf(header.game));
    } catch {
      await Promise.allSettled([file?.close(), rm(fresh, { force: true })]);
      return new ArenaLog(null);
    }
  }

  private constructor(file: FileHandle | null, pages?: ArenaPages<GameId>) {
    this.#pages = pages;
    this.#file = file;
    this.#intact = file !== null;
  }

  get intact(): boolean {
    return this.#intact;
  }

  get notesCut(): boolean {
    return this.#noted > MOST_NOTED_CHARACTERS;
  }

  async add(pairing: number, { round, winner, deals }: ArenaRound<GameId>): Promise<void> {
    if (!this.#intact) return;
    for (const { notes = '' } of deals.flatMap(({ moves }) => moves)) this.#noted += notes.length;
    const kept = this.notesCut ? deals.map(withoutNotes) : deals;
    const entry = [pairing, round, winner, ...kept.flatMap((deal) => this.#pages?.pack(deal) ?? [deal])];
    await this.#file?.appendFile(`${JSON.stringify(entry)}\n`).catch(() => (this.#intact = false));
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
    if (line.startsWith(`[${pairing},${round},`)) return ok(await roundOf(headerSchema.parse(header), line));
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
