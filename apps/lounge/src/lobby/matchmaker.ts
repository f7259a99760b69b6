import { games } from '@crosscade/core/games';
import type { Game, Result, Shape } from '@crosscade/core/kernel';
import { DONE, parse, refuse } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import { termsSchema } from '@crosscade/core/match';
import type { Offer, Person } from '@crosscade/core/protocol';
import { isInvite } from '@crosscade/core/protocol';
import type { Card } from '../cluster/news.ts';
import type { Matches } from '../matches/matches.ts';
import type { Ports } from '../ports.ts';
import { tidyCode } from '../ports.ts';
import type { Offers } from './offers.ts';
import type { Presence } from './presence.ts';
import { personOf } from './presence.ts';
import { RateLimit } from './rate-limit.ts';

const STALE = refuse('That invite has been used, withdrawn or has expired: ask for a new one.');
const BUSY = refuse('You are in a match already: finish it or leave it first.');
const TOO_MANY_CODES = refuse('That is too many wrong codes: wait a minute, and check the code.');

export interface MatchmakerParts {
  readonly ports: Ports;
  readonly presence: Presence;
  readonly offers: Offers;
  readonly matches: Matches;
}

/** Turns offers into matches: one match from one offer, and one seat for one player. */
export class Matchmaker {
  readonly #parts: MatchmakerParts;
  readonly #wrongCodes: RateLimit;
  readonly #wrongByAddress: RateLimit;
  readonly #challenges: RateLimit;

  constructor(parts: MatchmakerParts) {
    const { clock, limits } = parts.ports;
    this.#parts = parts;
    this.#wrongCodes = new RateLimit(clock, limits.wrongCodesPerMinute, 60_000);
    this.#wrongByAddress = new RateLimit(clock, limits.wrongTriesPerAddress, 60_000);
    this.#challenges = new RateLimit(clock, limits.challengesPerMinute, 60_000);
  }

  async challenge(me: Person, to: string, proposed: unknown): Promise<Result<void>> {
    const terms = await this.#readyFor(me, proposed, 2);
    if (!terms.ok) return terms;
    const rival = this.#parts.presence.card(to);
    if (to === me.id) return refuse('You cannot challenge yourself: choose somebody else.');
    if (!rival) return refuse('That player has left the lounge: choose somebody else.');
    if (rival.seats) return refuse(`${rival.name} is in a match: try again when it is over.`);
    if (!this.#challenges.allows(me.id)) return refuse('That is too many challenges: wait a minute.');
    return this.#propose({ from: personOf(me), to: personOf(rival), terms: terms.value });
  }

  /** An invite, or a wish for a quick match. */
  async offer(me: Person, proposed: unknown, quick: boolean): Promise<Result<void>> {
    const terms = await this.#readyFor(me, proposed, 2);
    if (!terms.ok) return terms;
    return this.#propose({ from: personOf(me), to: null, terms: terms.value, ...(quick && { quick }) });
  }

  async solo(me: Person, proposed: unknown): Promise<Result<void>> {
    const terms = await this.#readyFor(me, proposed, 1);
    if (!terms.ok) return terms;
    if (!(await this.#parts.matches.open({ code: '', terms: terms.value }, [personOf(me)], false))) return BUSY;
    this.#parts.offers.closeAllOf(me.id);
    return DONE;
  }

  async accept(me: Card, typed: string, playable: readonly string[] | undefined): Promise<Result<void>> {
    const { ports, offers, matches } = this.#parts;
    const code = tidyCode(typed);
    // A reloaded invite link leads back to the match that came of it.
    if (code !== '' && matches.of(me.id)?.header.code === code) return DONE;
    const known = offers.withCode(code);
    const mine = known?.to?.id === me.id;
    if (!mine && (this.#wrongCodes.reached(me.id) || this.#wrongByAddress.reached(me.address))) return TOO_MANY_CODES;
    // A link can travel faster than the news of it from another node.
    const offer = known ?? (ports.peers.possible ? await ports.store.invite(code) : null);
    if (!offer || (offer.to && !mine)) {
      this.#wrongCodes.count(me.id);
      this.#wrongByAddress.count(me.address);
      return STALE;
    }
    if (offer.from.id === me.id)
      return refuse('That is your own invite: send it to somebody else, or join it under another name.');
    if (playable && !playable.includes(offer.terms.game))
      return refuse(`That is an invite to ${offer.terms.game}, which needs a screen: open it in one.`);
    if (!(await matches.free(me.id))) return BUSY;
    const closed = known && !offers.withCode(code);
    return !closed && (await this.#seat(offer, me)) ? DONE : STALE;
  }

  /** An offer that has gone already needs no declining or withdrawing, so neither can fail. */
  decline(me: Person, code: string): Result<void> {
    const offer = this.#parts.offers.withCode(tidyCode(code));
    if (offer?.to?.id === me.id) this.#parts.offers.close(offer, 'declined');
    return DONE;
  }

  withdraw(me: Person, code: string): Result<void> {
    const offer = this.#parts.offers.withCode(tidyCode(code));
    if (offer?.from.id === me.id) this.#parts.offers.close(offer, 'withdrawn');
    return DONE;
  }

  /** Two offers that answer each other can stand side by side, when they were made on two nodes or one maker was away. */
  async pairUp(offer: Offer): Promise<void> {
    const answer = this.#answerTo(offer);
    if (answer) await this.#seat(offer, answer.from);
  }

  async #readyFor(me: Person, proposed: unknown, seats: 1 | 2): Promise<Result<Terms>> {
    const terms = parse(termsSchema, proposed, 'proposal');
    if (!terms.ok) return terms;
    const game: Game<Shape> = games[terms.value.game];
    if (game.seats(terms.value.options) !== seats)
      return refuse(`That game is for ${seats === 2 ? 'one player' : 'two players'}.`);
    return (await this.#parts.matches.free(me.id)) ? terms : BUSY;
  }

  /** Two players who challenge each other to the same game have agreed to play it, as have two who wait for it. */
  #answerTo({ from, to, terms, quick }: Omit<Offer, 'code'>): Offer | undefined {
    if (quick) return this.#parts.offers.waitingFor(terms.game, from.id);
    const crossed = to && this.#parts.offers.madeBy(to.id);
    return crossed?.to?.id === from.id && crossed.terms.game === terms.game ? crossed : undefined;
  }

  async #propose(proposal: Omit<Offer, 'code'>): Promise<Result<void>> {
    const { offers } = this.#parts;
    for (let answer = this.#answerTo(proposal); answer; answer = this.#answerTo(proposal)) {
      if ((await this.#seat(answer, proposal.from)) || this.#parts.matches.of(proposal.from.id)) return DONE;
      // Its maker has just been seated by somebody else.
      offers.remove(answer.code, 'accepted');
    }
    await offers.make(proposal);
    return DONE;
  }

  async #seat(offer: Offer, me: Person): Promise<boolean> {
    const { presence, offers, matches } = this.#parts;
    const maker = presence.card(offer.from.id) ?? offer.from;
    // While an invite's maker was away, somebody else may have come in under their name.
    if (presence.nameTaken(maker)) return false;
    const players = [personOf(maker), personOf(me)];
    if (!(await matches.open(offer, players, isInvite(offer)))) return false;
    offers.close(offer, 'accepted');
    for (const { id } of players) {
      offers.closeAllOf(id);
      this.#challenges.forget(id);
    }
    return true;
  }
}
