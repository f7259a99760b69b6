import type { Cancel } from '@crosscade/core/kernel';
import { DAY, MOST_DAYS } from '@crosscade/core/match';
import type { FromLounge, Offer, Person } from '@crosscade/core/protocol';
import { isInvite, isLasting, isSlowChallenge } from '@crosscade/core/protocol';
import type { Closing } from '../cluster/news.ts';
import type { Ports } from '../ports.ts';
import { LINK_CODE_LENGTH } from '../secrets.ts';
import type { Presence } from './presence.ts';

export const CODE_LENGTH = 6;

const partiesTo = ({ from, to }: Offer): Person[] => (to ? [from, to] : [from]);

/** An invite's link may be out in the world, and a slow challenge waits for its rival, so those outlive a restart. */
export const isStored = (offer: Offer): boolean => isInvite(offer) || isLasting(offer);

export interface OffersListener {
  quickChanged(): void;
  /** A wish for a quick match has waited long enough to take any rival. */
  overdue(offer: Offer): void;
}

/** The open challenges, invites and wishes for a quick match. Every node has them all, and tells its own guests. */
export class Offers {
  readonly #ports: Ports;
  readonly #presence: Presence;
  readonly #listener: OffersListener;
  readonly #byCode = new Map<string, Offer>();
  readonly #byPlayer = new Map<string, readonly Offer[]>();
  /** Each with its wait for a near rating, or null once that is over. */
  readonly #quick = new Map<Offer, Cancel | null>();
  readonly #expiries = new Map<Offer, Cancel>();

  constructor(ports: Ports, presence: Presence, listener: OffersListener) {
    this.#ports = ports;
    this.#presence = presence;
    this.#listener = listener;
  }

  withCode(code: string): Offer | undefined {
    return this.#byCode.get(code);
  }

  involving(player: string): readonly Offer[] {
    return this.#byPlayer.get(player) ?? [];
  }

  /** The one offer that a player can have out, beside their slow challenges. */
  madeBy(player: string): Offer | undefined {
    return this.#byPlayer.get(player)?.find((offer) => offer.from.id === player && !isSlowChallenge(offer));
  }

  /** A player has one slow challenge out to each rival in each game. */
  slowChallenge(from: string, to: string, game: string): Offer | undefined {
    const found = (offer: Offer): boolean => offer.from.id === from && offer.to?.id === to && offer.terms.game === game;
    return this.involving(from).filter(isSlowChallenge).find(found);
  }

  /** Whoever else is here and waits for a quick match in this game, the longest wait first. */
  waitingFor(game: string, me: string): Offer[] {
    return [...this.#quick.keys()].filter(
      ({ terms, from }) => terms.game === game && from.id !== me && this.#presence.card(from.id),
    );
  }

  isOverdue(offer: Offer | undefined): boolean {
    return offer !== undefined && this.#quick.get(offer) === null;
  }

  /** Replaces the player's last offer. Rejects if an invite cannot be stored. */
  async make(proposal: Omit<Offer, 'code'>): Promise<Offer> {
    const { ids, store, peers, date } = this.#ports;
    let code = ids.code(CODE_LENGTH);
    while (this.#byCode.has(code)) code = ids.code(CODE_LENGTH);
    const short: Offer = { code, ...proposal, ...(isLasting(proposal) && { expires: date() + MOST_DAYS * DAY }) };
    const offer = isInvite(short) ? { ...short, longCode: code + ids.code(LINK_CODE_LENGTH - CODE_LENGTH) } : short;
    if (isStored(offer)) await store.addInvite(offer);
    const { from, to, terms } = offer;
    const last = to && isLasting(offer) ? this.slowChallenge(from.id, to.id, terms.game) : this.madeBy(from.id);
    if (last) this.close(last, 'withdrawn');
    peers.tell({ type: 'offer', offer });
    this.add(offer);
    return offer;
  }

  close(offer: Offer, why: Closing): void {
    const { store, peers, log } = this.#ports;
    this.remove(offer.code, why);
    peers.tell({ type: 'offer-closed', code: offer.code, why });
    // Opening the match has dropped an accepted invite from the store, in the same transaction.
    if (isStored(offer) && why !== 'accepted')
      store.dropInvite(offer.code).catch((error: unknown) => log.warn({ err: error }, 'invite not dropped'));
  }

  closeAllOf(player: string, offers = this.involving(player)): void {
    for (const offer of offers) this.close(offer, offer.from.id === player ? 'withdrawn' : 'declined');
  }

  /** For a player who has taken a seat. Slow matches need none, so those offers stand. */
  closeForMatch(player: string): void {
    this.closeAllOf(
      player,
      this.involving(player).filter((offer) => !isLasting(offer)),
    );
  }

  /** On this node only, as is `remove`. */
  add(offer: Offer): void {
    if (this.#byCode.has(offer.code)) return;
    this.#byCode.set(offer.code, offer);
    for (const { id } of partiesTo(offer)) this.#byPlayer.set(id, [...this.involving(id), offer]);
    if (offer.to || isLasting(offer) || !this.#presence.card(offer.from.id)) this.#startExpiry(offer);
    this.#tell(offer, { type: 'offer', offer });
    if (!offer.quick) return;
    const { clock, limits } = this.#ports;
    const overdue = (): void => {
      this.#quick.set(offer, null);
      if (this.#presence.card(offer.from.id)) this.#listener.overdue(offer);
    };
    this.#quick.set(offer, clock.after(limits.nearRatingSeconds * 1000, overdue));
    this.#listener.quickChanged();
  }

  remove(code: string, why: Closing): void {
    const offer = this.#byCode.get(code);
    if (!offer) return;
    this.#byCode.delete(code);
    this.#cancelExpiry(offer);
    for (const { id } of partiesTo(offer)) {
      const rest = this.involving(id).filter((open) => open !== offer);
      if (rest.length > 0) this.#byPlayer.set(id, rest);
      else this.#byPlayer.delete(id);
    }
    this.#tell(offer, { type: 'offer-closed', code, why });
    this.#quick.get(offer)?.();
    if (this.#quick.delete(offer)) this.#listener.quickChanged();
  }

  /** An offer to nobody in particular lasts while its maker is here, and a little longer. */
  notePresence(player: string, here: boolean): void {
    const offer = this.madeBy(player);
    if (!offer || offer.to || isLasting(offer)) return;
    if (here) this.#cancelExpiry(offer);
    else this.#startExpiry(offer);
  }

  stop(): void {
    for (const offer of this.#expiries.keys()) this.#cancelExpiry(offer);
    for (const cancel of this.#quick.values()) cancel?.();
  }

  #cancelExpiry(offer: Offer): void {
    this.#expiries.get(offer)?.();
    this.#expiries.delete(offer);
  }

  #startExpiry(offer: Offer): void {
    const { clock, limits, date } = this.#ports;
    const seconds = isInvite(offer) ? limits.inviteSeconds : limits.challengeSeconds;
    const life = offer.expires === undefined ? seconds * 1000 : Math.min(MOST_DAYS * DAY, offer.expires - date());
    this.#cancelExpiry(offer);
    this.#expiries.set(
      offer,
      clock.after(Math.max(0, life), () => this.close(offer, 'expired')),
    );
  }

  #tell(offer: Offer, message: FromLounge): void {
    for (const { id } of partiesTo(offer)) this.#presence.tell(id, message);
  }
}
