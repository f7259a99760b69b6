import type { GameId } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import type { Game, Result, Shape } from '@crosscade/core/kernel';
import { DONE, parse, refuse } from '@crosscade/core/kernel';
import { termsSchema } from '@crosscade/core/match';
import type { Offer, Person } from '@crosscade/core/protocol';
import type { Matches } from '../matches/matches.ts';
import type { Offers } from './offers.ts';
import type { Presence } from './presence.ts';

const STALE = refuse('That invite has been used, withdrawn or has expired: ask for a new one.');
const BUSY = refuse('You are in a match already: join the lounge without an invite, and finish it or leave it.');

const rulesOf = (game: GameId): Game<Shape> => games[game];

/** Turns challenges and invites into matches: one match from one offer, and one seat for one player. */
export class Matchmaker {
  readonly #presence: Presence;
  readonly #offers: Offers;
  readonly #matches: Matches;

  constructor(presence: Presence, offers: Offers, matches: Matches) {
    this.#presence = presence;
    this.#offers = offers;
    this.#matches = matches;
  }

  /** A challenge to the player with this id, or with none an invite. */
  async propose(me: Person, to: string | null, proposed: unknown): Promise<Result<void>> {
    const terms = parse(termsSchema, proposed, 'proposal');
    if (!terms.ok) return terms;
    if (rulesOf(terms.value.game).seats(terms.value.options) !== 2) return refuse('That game is for one player.');
    if (!(await this.#matches.free(me.id))) return BUSY;
    if (to === null) return this.#offers.make(me, null, terms.value).then(() => DONE);

    const rival = this.#presence.guest(to);
    if (to === me.id) return refuse('You cannot challenge yourself: choose somebody else.');
    if (!rival) return refuse('That player has left the lounge: choose somebody else.');
    if (this.#matches.isSeated(to)) return refuse(`${rival.name} is in a match: try again when it is over.`);
    // Two players who challenge each other to the same game have agreed to play it.
    const crossed = this.#offers.madeBy(to);
    if (crossed?.to?.id === me.id && crossed.terms.game === terms.value.game) return this.#seat(crossed, me);
    await this.#offers.make(me, { id: rival.id, name: rival.name }, terms.value);
    return DONE;
  }

  async accept(me: Person, code: string): Promise<Result<void>> {
    const offer = this.#offers.withCode(code);
    // A reloaded invite link leads back to the match that came of it.
    if (!offer) return this.#matches.of(me.id)?.header.code === code.toUpperCase() ? DONE : STALE;
    if (offer.from.id === me.id) {
      return refuse('That is your own invite: send it to somebody else, or join it under another name.');
    }
    if (offer.to && offer.to.id !== me.id) return STALE;
    if (!(await this.#matches.free(me.id))) return BUSY;
    return this.#offers.withCode(code) === offer ? this.#seat(offer, me) : STALE;
  }

  /** An offer that has gone already needs no declining or withdrawing, so neither can fail. */
  decline(me: Person, code: string): Result<void> {
    const offer = this.#offers.withCode(code);
    if (offer?.to?.id === me.id) this.#offers.close(offer, 'declined');
    return DONE;
  }

  withdraw(me: Person, code: string): Result<void> {
    const offer = this.#offers.withCode(code);
    if (offer?.from.id === me.id) this.#offers.close(offer, 'withdrawn');
    return DONE;
  }

  async #seat(offer: Offer, me: Person): Promise<Result<void>> {
    // While an invite's maker was away, somebody else may have come in under their name.
    if (this.#presence.nameTaken(offer.from)) return STALE;
    const players = [offer.from, me];
    if (!(await this.#matches.open(offer, players))) return STALE;
    this.#offers.close(offer, 'accepted');
    for (const { id } of players) {
      for (const open of this.#offers.involving(id))
        this.#offers.close(open, open.from.id === id ? 'withdrawn' : 'declined');
    }
    return DONE;
  }
}
