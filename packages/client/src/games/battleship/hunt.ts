import { expertShots } from '@crosscade/ai/battleship/par';
import type { BattleshipOptions, Fleet } from '@crosscade/core/games/battleship';
import { randomFleet } from '@crosscade/core/games/battleship';
import type { LocalMatch } from '../../local/local-match.ts';
import { chanceFor, newLocalMatch } from '../../local/local-match.ts';
import type { Player } from '../../table.ts';

/** One round alone, against a fleet that is the same for everybody. */
export interface Hunt {
  readonly match: LocalMatch;
  /** The shots that Expert needs for it. */
  readonly par: number;
}

/** Without `hidden`, the fleet follows from the seed. */
export function huntFor(rules: BattleshipOptions, player: Player, seed: string, hidden?: Fleet): Hunt {
  const options = { ...rules, players: 1 } as const;
  const setup = { options, first: 0, hidden: hidden ?? randomFleet(options, chanceFor(seed, 1)) };
  const terms = { game: 'battleship', options, rounds: 1, bestOf: false, first: 0, clock: null } as const;
  const match = newLocalMatch(terms, [player], seed);
  return {
    match: { ...match, events: [{ type: 'deal', first: 0, setup }] },
    par: expertShots(setup.hidden, options).length,
  };
}
