// A player's slow matches, and the offers that would make more.
import type { GameId } from '@crosscade/core/games';
import type { Millis } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import type { Offer, SlowMatch } from '@crosscade/core/protocol';
import { isLasting } from '@crosscade/core/protocol';
import { GAME_IDS } from '../menu/catalog.ts';
import { timeToGo } from '../stopwatch.ts';
import type { Button, Outcome } from './action.ts';
import { button, saying } from './action.ts';
import { challengeRules, gameTitle, knownGame } from './labels.ts';
import type { LoungeClient } from './lounge-client.ts';
import { rivalIn } from './notices.ts';

export interface SlowItem {
  /** Of its match, or the code of its offer. */
  readonly id: string;
  readonly game: GameId | undefined;
  /** "Bo · Battleship" */
  readonly title: string;
  /** "Your move · 2 days left" */
  readonly status: string;
  /** It waits for the player. */
  readonly urgent: boolean;
  readonly offer?: Offer;
  /** The usual one first. */
  readonly actions: readonly Button[];
}

export const NO_SLOW_MATCHES = 'You have no slow match. In one, each move may take days, and nobody has to stay.';

const VERDICTS = { won: 'You won', lost: 'You lost', draw: 'Drawn' };

function matchItem(lounge: LoungeClient, match: SlowMatch, now: Millis, games: readonly GameId[]): SlowItem {
  const { yourMove, verdict, due } = match;
  const game = knownGame(match.game);
  const open = (): Outcome =>
    game && games.includes(game)
      ? saying('', lounge.sit(match.match))
      : Promise.resolve(refuse('That game cannot be shown here.'));
  return {
    id: match.match,
    game,
    title: `${rivalIn(match, lounge.current.me)} · ${gameTitle(match.game)}`,
    status: verdict ? VERDICTS[verdict] : `${yourMove ? 'Your' : 'Their'} move · ${timeToGo(due - now)} left`,
    urgent: yourMove,
    actions: [button('open', yourMove ? 'Play' : 'Look', open)],
  };
}

function offerItem(lounge: LoungeClient, offer: Offer, games: readonly GameId[]): SlowItem {
  const { code, from, to, terms } = offer;
  const mine = from.id === lounge.current.me.id;
  const answers = [
    button('accept', 'Accept', () => saying('', lounge.accept(code, games))),
    button('decline', 'Decline', () => saying('Declined.', lounge.decline(code))),
  ];
  return {
    id: code,
    game: terms.game,
    title: `${mine ? (to?.name ?? 'Your invite') : from.name} · ${gameTitle(terms.game)}`,
    status: mine
      ? to
        ? 'Waiting for an answer'
        : `Code ${code}`
      : `Challenges you: ${challengeRules(offer).join(', ')}`,
    urgent: !mine,
    offer,
    actions: mine ? [button('withdraw', 'Withdraw', () => saying('Withdrawn.', lounge.withdraw(code)))] : answers,
  };
}

/** What waits for the player comes first, and of that what is due first. */
export function slowItems(lounge: LoungeClient, now: Millis, games: readonly GameId[] = GAME_IDS): SlowItem[] {
  const { slow, offers } = lounge.current;
  const items = [
    ...slow.toSorted((a, b) => a.due - b.due).map((match) => matchItem(lounge, match, now, games)),
    ...offers.filter(isLasting).map((offer) => offerItem(lounge, offer, games)),
  ];
  return items.sort((a, b) => Number(b.urgent) - Number(a.urgent));
}
