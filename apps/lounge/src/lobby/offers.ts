import type { Cancel, Millis } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import type { FromLounge, Offer, Person } from '@crosscade/core/protocol';
import type { Ports } from '../ports.ts';
import type { Presence } from './presence.ts';

type Why = (FromLounge & { type: 'offer-closed' })['why'];

/** The open challenges and invites. An invite's link may be out in the world, so invites outlive a restart. */
export class Offers {
  readonly #ports: Ports;
  readonly #presence: Presence;
  readonly #byCode = new Map<string, Offer>();
  readonly #byPlayer = new Map<string, readonly Offer[]>();
  readonly #expiries = new Map<Offer, Cancel>();

  constructor(ports: Ports, presence: Presence, stored: readonly Offer[]) {
    this.#ports = ports;
    this.#presence = presence;
    for (const invite of stored) {
      this.#add(invite);
      this.#expireIn(invite, ports.limits.inviteLife);
    }
  }

  /** People retype codes, so case and spacing do not matter. */
  withCode(code: string): Offer | undefined {
    return this.#byCode.get(code.toUpperCase().replace(/[\s-]/g, ''));
  }

  involving(player: string): readonly Offer[] {
    return this.#byPlayer.get(player) ?? [];
  }

  madeBy(player: string): Offer | undefined {
    return this.involving(player).find(({ from }) => from.id === player);
  }

  /** Replaces the player's last offer. Rejects if an invite cannot be stored. */
  async make(from: Person, to: Person | null, terms: Terms): Promise<void> {
    const { ids, store, limits } = this.#ports;
    let code = ids.code();
    while (this.#byCode.has(code)) code = ids.code();
    const offer = { code, from, to, terms };
    if (!to) await store.addInvite(offer);
    const last = this.madeBy(from.id);
    if (last) this.close(last, 'withdrawn');
    this.#add(offer);
    if (to) this.#expireIn(offer, limits.challengeLife);
    this.#tell(offer, { type: 'offer', offer });
  }

  close(offer: Offer, why: Why): void {
    if (!this.#byCode.delete(offer.code)) return;
    this.#keep(offer);
    for (const { id } of partiesTo(offer)) {
      const rest = this.involving(id).filter((open) => open !== offer);
      if (rest.length > 0) this.#byPlayer.set(id, rest);
      else this.#byPlayer.delete(id);
    }
    // Opening the match has dropped an accepted invite from the store, in the same transaction.
    if (!offer.to && why !== 'accepted') {
      const { store, log } = this.#ports;
      store.dropInvite(offer.code).catch((error: unknown) => log.warn({ err: error }, 'invite not dropped'));
    }
    this.#tell(offer, { type: 'offer-closed', code: offer.code, why });
  }

  /** An invite lasts while its maker is here, and a little longer. */
  notePresence(player: string, here: boolean): void {
    const offer = this.madeBy(player);
    if (!offer || offer.to) return;
    if (here) this.#keep(offer);
    else this.#expireIn(offer, this.#ports.limits.inviteLife);
  }

  stop(): void {
    for (const offer of this.#expiries.keys()) this.#keep(offer);
  }

  #add(offer: Offer): void {
    this.#byCode.set(offer.code, offer);
    for (const { id } of partiesTo(offer)) this.#byPlayer.set(id, [...this.involving(id), offer]);
  }

  #keep(offer: Offer): void {
    this.#expiries.get(offer)?.();
    this.#expiries.delete(offer);
  }

  #expireIn(offer: Offer, life: Millis): void {
    this.#keep(offer);
    this.#expiries.set(
      offer,
      this.#ports.clock.after(life, () => this.close(offer, 'expired')),
    );
  }

  #tell(offer: Offer, message: FromLounge): void {
    for (const { id } of partiesTo(offer)) this.#presence.tell(id, message);
  }
}

const partiesTo = ({ from, to }: Offer): Person[] => (to ? [from, to] : [from]);
