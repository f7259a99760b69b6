import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Game, Rng, Seat, Shape, Viewer } from '../kernel/index.ts';
import { parse, pick, seededRng, unwrap } from '../kernel/index.ts';
import type { Match, MatchEvent, Request, Ruling } from '../match/index.ts';
import { firstDeal, openMatch, recordOf, Referee, replay, restoreMatch, transcriptOf } from '../match/index.ts';
import { FakeClock } from './fake-clock.ts';

/** What the suite cannot work out for itself: some options, and a legal move that brings the end nearer. */
export interface Playbook<T extends Shape> {
  readonly options: readonly T['options'][];
  move(view: T['view'], seat: Seat, rng: Rng): T['move'];
}

interface Playthrough<T extends Shape> {
  readonly log: readonly MatchEvent<T>[];
  readonly match: Match<T>;
}

/** Looks at the match before a move. Whatever it asks of the referee is not adopted. */
type Visitor<T extends Shape> = (referee: Referee<T>, seat: Seat, move: T['move'], rng: Rng) => void;

const VIEWERS: readonly Viewer[] = [0, 1, 'spectator', 'revealed'];
const MOST_STEPS = 2_000;

function frozen<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    for (const part of Object.values(Object.freeze(value))) frozen(part);
  }
  return value;
}

const overTheWire = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Plays one round at random, with undos, and with timers that fire on time, late or not at all. */
function playThrough<T extends Shape>(
  game: Game<T>,
  book: Playbook<T>,
  seed: number,
  visit?: Visitor<T>,
): Playthrough<T> {
  const rng = seededRng(String(seed));
  const clock = new FakeClock();
  const terms = { options: pick(rng, book.options), rounds: 1, bestOf: false, first: 'toss', clock: null } as const;
  const deal = firstDeal(game, frozen(terms), rng);
  const log: MatchEvent<T>[] = [deal];
  const adopt = (ruling: Ruling<T>): void => {
    log.push(...ruling.events);
    referee.adopt(frozen(ruling));
  };
  const options = { game, clock, solo: true, chance: () => rng, onDue: () => adopt(referee.lapse()) };
  const referee: Referee<T> = new Referee(options, frozen(openMatch(game, terms, deal)));

  for (let step = 1; step <= MOST_STEPS; step++) {
    clock[pick(rng, ['advance', 'skip'] as const)](rng.below(2_000));
    const { round } = referee.lapse().match;
    if (round.ending) {
      adopt(referee.lapse());
      return { log, match: referee.match };
    }
    const seat = pick(rng, game.actors(round.state));
    const move = frozen(book.move(game.view(round.state, seat), seat, rng));
    visit?.(referee, seat, move, rng);
    const undo = rng.below(12) === 0 && (game.undo?.(round.state, seat) ?? null) !== null;
    const request: Request = { round: 1, n: step * 2, ...(undo ? { command: 'undo' } : { move }) };
    adopt(unwrap(referee.rule(seat, request)));
  }
  throw new Error(`The round has not ended after ${MOST_STEPS} moves.`);
}

/** Junk is mostly refused at the door, so a legal move with one part swapped for junk is what reaches the rules. */
function spoiled(value: unknown, junk: unknown, rng: Rng): unknown {
  if (typeof value !== 'object' || value === null || rng.below(5) === 0) return junk;
  const parts = Object.entries(value);
  const [chosen] = parts.length > 0 ? pick(rng, parts) : [];
  const changed = parts.map(([key, part]): [string, unknown] => [
    key,
    key === chosen ? spoiled(part, junk, rng) : part,
  ]);
  return Array.isArray(value) ? changed.map(([, part]) => part) : Object.fromEntries(changed);
}

/** What every game must do, whatever its rules. */
export function describeConformance<T extends Shape>(id: string, game: Game<T>, book: Playbook<T>): void {
  const forSeeds = (numRuns: number, check: (seed: number) => void): void =>
    fc.assert(fc.property(fc.noShrink(fc.integer()), check), { seed: 1, numRuns });

  describe(`${id} keeps the game contract`, () => {
    test('a round ends with a verdict for each seat, and no state is mutated on the way', () => {
      // Every state and move is frozen, so a mutation throws.
      forSeeds(40, (seed) => {
        const { round } = playThrough(game, book, seed).match;
        expect(round.ending?.verdicts).toHaveLength(round.seats.length);
        expect(game.actors(round.state)).toEqual([]);
      });
    });

    test('any JSON offered as a move is applied or refused, without an exception', () => {
      const junk = fc.sample(fc.oneof(fc.jsonValue(), fc.integer({ min: -2, max: 101 })), { seed: 1, numRuns: 500 });
      forSeeds(15, (seed) => {
        playThrough(game, book, seed, (referee, seat, move, rng) => {
          const before = referee.match;
          const n = before.counters[seat] + 1;
          const ruling = referee.rule(seat, { round: 1, n, move: spoiled(move, pick(rng, junk), rng) });
          if (ruling.ok) expect(() => game.view(ruling.value.match.round.state, seat)).not.toThrow();
          else expect(ruling.reason).toMatch(/^[A-Z].*\.$/s);
          expect(referee.match).toBe(before);
        });
      });
    });

    test('every view survives JSON and its schema, so it holds nothing that the schema does not name', () => {
      forSeeds(3, (seed) => {
        playThrough(game, book, seed, (referee) => {
          for (const viewer of VIEWERS) {
            const view = game.view(referee.match.round.state, viewer);
            expect(unwrap(parse(game.schemas.view, overTheWire(view), 'view'))).toEqual(view);
          }
        });
      });
    });

    test('its record and its log replay to the same end', () => {
      forSeeds(20, (seed) => {
        const { log, match } = playThrough(game, book, seed);
        const record = overTheWire(recordOf(id, game, match.terms.options, transcriptOf(game, match.round)));
        const replayed = unwrap(replay(id, game, record));
        expect({ ...replayed, events: null }).toEqual({ ...match.round, events: null });
        const stored = { rulesVersion: game.rulesVersion, terms: match.terms, events: log.map(overTheWire) };
        expect(unwrap(restoreMatch(game, stored))).toEqual(match);
      });
    });

    test('one seed gives one round', () => {
      forSeeds(3, (seed) => {
        expect(playThrough(game, book, seed).log).toEqual(playThrough(game, book, seed).log);
      });
    });
  });
}
