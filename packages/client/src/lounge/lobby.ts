import type { Millis } from '@crosscade/core/kernel';
import type {
  ChatLine,
  ClassBoard,
  ContestInfo,
  DoorState,
  HouseRules,
  ListedMatch,
  LobbyEntry,
  Me,
  Offer,
} from '@crosscade/core/protocol';
import type { Settings } from '../storage/settings.ts';
import type { SomeTable } from '../table.ts';

/** `heardAt` is by this device's clock, and the times that are left count from then. */
export type KnownContest = ContestInfo & { readonly heardAt: Millis };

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
  /** Those that are open or in play, and the last that has ended. */
  readonly contests: readonly KnownContest[];
  /** Of the class round that I watch as a host, once it has come. */
  readonly board: (ClassBoard & { readonly id: string }) | null;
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

export const challengesToMe = ({ offers, me }: Lobby): Offer[] => offers.filter(({ to }) => to?.id === me.id);

/** A player has one offer out at a time: a new one replaces it. */
export const myOffer = ({ offers, me }: Lobby): Offer | null => offers.find(({ from }) => from.id === me.id) ?? null;

export const othersIn = ({ players, me }: Lobby): LobbyEntry[] => players.filter(({ id }) => id !== me.id);

/** My settings, as far as the lounge's host lets them stand. */
export const underHouseRules = <T extends Pick<Settings, 'drawing'>>(
  settings: T,
  lobby: { readonly house: Pick<HouseRules, 'gentle'> } | null,
): T => (lobby?.house.gentle ? { ...settings, drawing: 'balloons' } : settings);
