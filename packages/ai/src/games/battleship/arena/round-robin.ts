import type { BattleshipOptions } from '@crosscade/core/games/battleship';
import type { Pair } from '@crosscade/core/kernel';
import { must, perSeat } from '@crosscade/core/kernel';
import { numberSeed } from './bot-protocol.ts';
import type { Duel } from './duel.ts';
import { duel } from './duel.ts';
import type { Contender, Entrant, Greeting } from './entrants.ts';
import type { Pairing } from './standings.ts';
import { pairingsOf, withDuel } from './standings.ts';

export interface Schedule {
  /** For each pairing. */
  readonly rounds: number;
  /** Once it is aborted, the round in play does not count and no other is begun. */
  readonly stop: { readonly aborted: boolean };
  /** Pairings are numbered from 1. The next round waits for this, so it is the place to yield to an event loop. */
  readonly onRound: (pairing: number, entrants: Pair<number>, duel: Duel) => Promise<void>;
}

/** Every entrant meets every other. Rounds are played one at a time, so that no bot's clock runs while another thinks. */
export class RoundRobin {
  readonly #options: BattleshipOptions;
  readonly #matches: readonly { readonly pairing: Pairing; readonly bots: Pair<Contender> }[];

  constructor(entrants: readonly Entrant[], options: BattleshipOptions, seed: string) {
    this.#options = options;
    this.#matches = pairingsOf(entrants.length).map((pairing, index) => ({
      pairing,
      bots: perSeat((seat) =>
        must(entrants[pairing.entrants[seat]], 'an entrant')(options, numberSeed(`${seed}/${index}/${seat}`)),
      ),
    }));
  }

  /** Starts an entrant for its first pairing, so that one which cannot start is known before any round is played. */
  start(entrant: number): Promise<Greeting> {
    const first = this.#matches.find(({ pairing }) => pairing.entrants.includes(entrant));
    const { pairing, bots } = must(first, 'a pairing');
    return bots[pairing.entrants[0] === entrant ? 0 : 1].start();
  }

  async play({ rounds, stop, onRound }: Schedule): Promise<Pairing[]> {
    const results: Pairing[] = [];
    for (const match of this.#matches) {
      let { pairing } = match;
      for (let round = 1; round <= rounds && !stop.aborted; round++) {
        const played = await duel(match.bots, this.#options, round);
        if (stop.aborted) break;
        pairing = withDuel(pairing, played);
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

const dismiss = (bots: readonly Contender[]): Promise<unknown> => Promise.all(bots.map((bot) => bot.dismiss()));
