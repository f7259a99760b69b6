import type { GameId, Shapes } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import type { Pair, Seat, SoloProgress } from '@crosscade/core/kernel';
import { must, other, perSeat, SEATS, seededRng, winFor } from '@crosscade/core/kernel';
import type { Evidence } from './conversation.ts';
import { evidenceOf } from './conversation.ts';
import type { Contender } from './entrants.ts';
import { botGame } from './games.ts';

/** What is the same for every pairing of a run. */
export interface RunTerms<K extends GameId> {
  readonly game: K;
  readonly options: Shapes[K]['options'];
  readonly seed: string;
}

export interface Played<K extends GameId> {
  readonly seat: Seat;
  readonly move: Shapes[K]['move'];
  /** The bot's standard error. */
  readonly notes?: string;
}

/** One deal played out. */
export interface PlayedDeal<K extends GameId> {
  readonly setup: Shapes[K]['setup'];
  readonly moves: readonly Played<K>[];
  readonly forfeit?: Evidence & { readonly seat: Seat };
}

/** One round of a pairing. Its sides are the seats, but for a game that each plays alone, in a deal of its own. */
export interface ArenaRound<K extends GameId> {
  readonly round: number;
  readonly winner: Seat | null;
  readonly faults: Pair<Evidence | null>;
  /** By the game's measure. A round that was forfeited says nothing of it. */
  readonly figures: Pair<number | null>;
  readonly deals: readonly PlayedDeal<K>[];
}

interface Finished<K extends GameId> {
  readonly deal: PlayedDeal<K>;
  readonly figures: readonly (number | null)[];
  /** For each seat. The lower wins. */
  readonly penalties: readonly number[];
}

/** Seat 0 starts the odd rounds. */
export const starterOf = (round: number, seats: number): Seat => (seats === 1 || round % 2 === 1 ? 0 : 1);

/** Between equal mistakes, it counts how much was left to find. */
const penaltyOf = ({ mistakes, done, total }: SoloProgress): number => mistakes + (total - done) / (total + 1);

/** Plays by the game's own rules, and shows each bot how it ended. */
async function playDeal<K extends GameId>(
  { game, options, seed }: RunTerms<K>,
  bots: readonly Contender<K>[],
  round: number,
): Promise<Finished<K>> {
  const [rules, forBots, alone] = [games[game], botGame(game), bots.length === 1];
  const context = { first: starterOf(round, bots.length), earlier: [], recent: [] };
  const setup = rules.deal(options, context, seededRng(`${seed}/deal/${round}`));
  const moves: Played<K>[] = [];
  let state = rules.start(setup);
  let forfeit: PlayedDeal<K>['forfeit'];
  for (let [seat] = rules.actors(state); seat !== undefined && !forfeit; [seat] = rules.actors(state)) {
    const [bot, view] = [must(bots[seat], 'a bot'), rules.view(state, seat)];
    try {
      const stalled = forBots.stalled?.(view, seat);
      if (stalled) throw new Error(stalled);
      const move = await bot.move({ view, seat, round, at: 0 });
      const next = rules.apply(state, seat, move, 0);
      if (!next.ok) throw await bot.blame(next.reason);
      moves.push(bot.notes === '' ? { seat, move } : { seat, move, notes: bot.notes });
      state = next.value;
    } catch (fault) {
      forfeit = { ...evidenceOf(fault as Error), seat };
    }
  }

  const { verdicts } = forfeit ? winFor(other(forfeit.seat)) : must(rules.outcome(state), 'an outcome');
  const view = rules.view(state, 'revealed');
  const reviews = SEATS.slice(0, bots.length).map((seat) => ({
    view,
    seat,
    round,
    at: 0,
    verdict: must(verdicts[seat], 'a verdict'),
  }));
  for (const review of reviews) bots[review.seat]?.review(review);
  return {
    deal: { setup, moves, forfeit },
    figures: reviews.map((review) => (forfeit ? null : (forBots.measure?.of(review) ?? null))),
    penalties: alone
      ? [forfeit ? Infinity : penaltyOf(must(rules.solo, 'rules for one').progress(state))]
      : verdicts.map((verdict) => Number(verdict === 'lost')),
  };
}

export const faultsIn = <K extends GameId>(deals: readonly PlayedDeal<K>[]): Pair<Evidence | null> =>
  perSeat((side) => {
    const forfeit = (deals[side] ?? deals[0])?.forfeit;
    return forfeit && (deals.length > 1 || forfeit.seat === side) ? forfeit : null;
  });

export async function playRound<K extends GameId>(
  terms: RunTerms<K>,
  bots: Pair<Contender<K>>,
  round: number,
): Promise<ArenaRound<K>> {
  const tables = games[terms.game].seats(terms.options) === 1 ? bots.map((bot) => [bot]) : [bots];
  const finished: Finished<K>[] = [];
  for (const table of tables) finished.push(await playDeal(terms, table, round));
  const [ours = 0, theirs = 0] = finished.flatMap(({ penalties }) => penalties);
  const [deals, figures] = [finished.map(({ deal }) => deal), finished.flatMap((one) => one.figures)];
  return {
    round,
    winner: ours === theirs ? null : ours < theirs ? 0 : 1,
    faults: faultsIn(deals),
    figures: perSeat((side) => figures[side] ?? null),
    deals,
  };
}
