import type { GameId } from '@crosscade/core/games';
import type { Pair } from '@crosscade/core/kernel';
import { must, perSeat } from '@crosscade/core/kernel';
import type { ArenaRound, RunTerms } from './play-round.ts';
import { playRound } from './play-round.ts';
import type { Contender, Entrant, Greeting } from './entrants.ts';
import type { Pairing } from './standings.ts';
import { pairingsOf, withRound } from './standings.ts';
import { numberSeed } from './wire.ts';

export interface Schedule<K extends GameId> {
  /** For each pairing. */
  readonly rounds: number;
  /** Once it is aborted, the round in play does not count and no other is begun. */
  readonly stop: { readonly aborted: boolean };
  /** Pairings are numbered from 1. The next round waits for this, so it is the place to yield to an event loop. */
  readonly onRound: (pairing: number, entrants: Pair<number>, played: ArenaRound<K>) => Promise<void>;
}

/** Every entrant meets every other. Rounds are played one at a time, so that no bot's clock runs while another thinks. */
export class RoundRobin<K extends GameId> {
  readonly #terms: RunTerms<K>;
  readonly #matches: readonly { readonly pairing: Pairing; readonly bots: Pair<Contender<K>> }[];

  constructor(entrants: readonly Entrant[], terms: RunTerms<K>) {
    const { game, options, seed } = (this.#terms = terms);
    this.#matches = pairingsOf(entrants.length).map((pairing, index) => ({
      pairing,
      bots: perSeat((seat) =>
        must(entrants[pairing.entrants[seat]], 'an entrant')(game, options, numberSeed(`${seed}/${index}/${seat}`)),
      ),
    }));
  }

  /** Starts an entrant for its first pairing, so that one which cannot start is known before any round is played. */
  start(entrant: number): Promise<Greeting> {
    const first = this.#matches.find(({ pairing }) => pairing.entrants.includes(entrant));
    const { pairing, bots } = must(first, 'a pairing');
    return bots[pairing.entrants[0] === entrant ? 0 : 1].start();
  }

  async play({ rounds, stop, onRound }: Schedule<K>): Promise<Pairing[]> {
    const results: Pairing[] = [];
    for (const match of this.#matches) {
      let { pairing } = match;
      for (let round = 1; round <= rounds && !stop.aborted; round++) {
        const played = await playRound(this.#terms, match.bots, round);
        if (stop.aborted) break;
        pairing = withRound(pairing, played);
        await onRound(results.length + 1, pairing.entrants, played);
      }
      results.push(pairing);
      await dismiss(match.bots);
    }
    return results;
  }

  close(): Promise<unknown> {
    return dismiss(this.#matches.flatMap(({ bots }) => bots));
  }
}

const dismiss = <K extends GameId>(bots: readonly Contender<K>[]): Promise<unknown> =>
  Promise.all(bots.map((bot) => bot.dismiss()));
