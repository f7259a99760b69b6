import type { Millis } from '@crosscade/core/kernel';
import type {
  ChatLine,
  ClassBoard,
  ClassInfo,
  ContestInfo,
  DoorState,
  HouseRules,
  ListedMatch,
  LobbyEntry,
  Me,
  Offer,
  OwnBoard,
  SlowMatch,
  TournamentBoard,
  TournamentInfo,
} from '@crosscade/core/protocol';
import { isLasting } from '@crosscade/core/protocol';
import type { Settings } from '../storage/settings.ts';
import type { SomeTable } from '../table.ts';

/** `heardAt` is by this device's clock, and the times that are left count from then. */
export type KnownContest = ContestInfo & { readonly heardAt: Millis };
export type KnownClassRound = KnownContest & ClassInfo;
export type KnownTournament = KnownContest & TournamentInfo;

/** What a player sees of a lounge. */
export interface Lobby {
  /** `closed` is for good: `notice` then says why, unless the player closed it. */
  readonly connection: 'live' | 'reconnecting' | 'closed';
  readonly me: Me;
  readonly house: HouseRules;
  /** Empty but for a host. */
  readonly door: DoorState;
  /** The address to give to others. */
  readonly url: string;
  /** Who is there, me included. It is kept up only while the lobby is watched, and a long list is capped. */
  readonly players: readonly LobbyEntry[];
  readonly total: number;
  /** The matches that can be watched, and the lobby's chat. They are kept up like the list of players. */
  readonly matches: readonly ListedMatch[];
  readonly chat: readonly ChatLine[];
  /** Open challenges and invites, from me or to me. */
  readonly offers: readonly Offer[];
  /** Those that are open or in play, those that have just ended, and any that has been looked at. */
  readonly contests: readonly KnownContest[];
  /** Of the class round that I watch as a host, once it has come. */
  readonly board: (ClassBoard & { readonly id: string }) | null;
  /** Of the tournament that I watch, once it has come. */
  readonly tournament: (TournamentBoard & { readonly id: string; readonly own: OwnBoard | null }) | null;
  /** My slow matches in play, and those that have ended without my seeing it. */
  readonly slow: readonly SlowMatch[];
  /** The match that I am seated at, or else watch: its snapshots then have no seat. */
  readonly table: SomeTable | null;
  /** What its players have said to each other. */
  readonly tableChat: readonly ChatLine[];
  /** The last thing to tell the player: "Bo declined your challenge." */
  readonly notice: string | null;
  /** Why my name is not the one that I asked for, and how to get that one. */
  readonly nameNotice: string | null;
  /** The `why` of the lounge's goodbye, when that is what closed the connection. */
  readonly dismissal?: string;
}

export const NO_DOOR: DoorState = { waiting: [], key: null };

/** Those that want an answer now. A slow one waits among the slow matches. */
export const challengesToMe = ({ offers, me }: Lobby): Offer[] =>
  offers.filter((offer) => offer.to?.id === me.id && !isLasting(offer));

/** "Your move (3)", or null while no slow match waits for the player. */
export function yourMoveLabel({ slow, offers, me }: Lobby): string | null {
  const moves = slow.filter(({ yourMove }) => yourMove).length;
  const challenges = offers.filter((offer) => offer.to?.id === me.id && isLasting(offer)).length;
  return moves > 0 ? `Your move (${moves})` : challenges > 0 ? `Challenges (${challenges})` : null;
}

/** A player has one offer of a live match out at a time: a new one replaces it. */
export const myOffer = ({ offers, me }: Lobby): Offer | null =>
  offers.find((offer) => offer.from.id === me.id && !isLasting(offer)) ?? null;

export const othersIn = ({ players, me }: Lobby): LobbyEntry[] => players.filter(({ id }) => id !== me.id);

/** My settings, as far as the lounge's host lets them stand. */
export const underHouseRules = <T extends Pick<Settings, 'drawing'>>(
  settings: T,
  lobby: { readonly house: Pick<HouseRules, 'gentle'> } | null,
): T => (lobby?.house.gentle ? { ...settings, drawing: 'balloons' } : settings);
