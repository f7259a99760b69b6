import type { Millis, Seat } from '@crosscade/core/kernel';
import type { ChatLine, FromLounge, FrontEnd, Goodbye, Knock, ListedMatch, Me, Offer } from '@crosscade/core/protocol';
import type { LogAppend, MatchHeader, SlowTurn } from '../store/match-store.ts';
import type { RatedSeries } from '../store/result-store.ts';

/** A match, and who still has a seat at it. */
export interface Seats extends ListedMatch {
  readonly seated: readonly string[];
  /** Whether its series is over. */
  readonly over: boolean;
  /** It is for hosts alone to watch. */
  readonly hidden: boolean;
}

/** What every node knows of a player who is in the lounge. */
export interface PresenceCard extends Me {
  readonly client: FrontEnd;
  readonly address: string;
  /** When they came, in milliseconds since 1970. */
  readonly since: Millis;
  readonly seats: Seats | null;
}

export type Closing = (FromLounge & { type: 'offer-closed' })['why'];

/**
 * What nodes tell each other. None of it decides anything, which only the store does: news that is lost makes a node
 * late, until it next asks the others or the store. A node ignores a type that it does not know.
 */
export type News =
  | { readonly type: 'here'; readonly card: PresenceCard }
  | { readonly type: 'gone'; readonly player: string }
  /** Everybody who is connected to the sender, and the offers that they have made. */
  | { readonly type: 'all-present'; readonly cards: readonly PresenceCard[]; readonly offers: readonly Offer[] }
  | { readonly type: 'changed'; readonly player: Me; readonly notice?: string }
  | { readonly type: 'merged'; readonly from: string; readonly player: Me; readonly tokenHash: string }
  | { readonly type: 'dismissed'; readonly player: string; readonly goodbye: Goodbye; readonly spared?: string }
  /** All who wait at the sender's door. */
  | { readonly type: 'knocks'; readonly knocks: readonly Knock[] }
  | { readonly type: 'answered'; readonly knock?: string; readonly letIn: boolean }
  | { readonly type: 'offer'; readonly offer: Offer }
  | { readonly type: 'offer-closed'; readonly code: string; readonly why: Closing }
  /** With its first deal, so that no later news has to wait for a read of the store. */
  | { readonly type: 'opened'; readonly header: MatchHeader; readonly first: LogAppend }
  | ({ readonly type: 'moved'; readonly rated?: RatedSeries } & Pick<LogAppend, 'match' | 'seq' | 'events' | 'stamp'>)
  | { readonly type: 'slow-turn'; readonly header: MatchHeader; readonly turn: SlowTurn; readonly seq: number }
  | { readonly type: 'gesture'; readonly match: string; readonly seat: Seat; readonly gesture: unknown }
  /** The sender holds these matches, as far as `seq`, and wants their news. */
  | { readonly type: 'watching'; readonly matches: readonly Pick<LogAppend, 'match' | 'seq'>[] }
  | { readonly type: 'wrong-guess'; readonly address: string; readonly guesser: string }
  | { readonly type: 'said'; readonly room: string; readonly line: ChatLine }
  /** Read this contest again. */
  | { readonly type: 'contest'; readonly id: string }
  /** This tournament's log has grown. */
  | { readonly type: 'tournament'; readonly id: string }
  /** A player has a seat again at a match that they had left. */
  | { readonly type: 'returned'; readonly match: string; readonly player: string }
  /** Read the house rules and the lobby's chat again. */
  | { readonly type: 'house' };
