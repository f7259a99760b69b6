import type { Result } from '@crosscade/core/kernel';
import { DONE, LEVELS, parse } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import { termsSchema } from '@crosscade/core/match';
import type { InvitePreview, Me, Offer, Person } from '@crosscade/core/protocol';
import { chatOpenTo, isLasting, isSlowChallenge, refusal } from '@crosscade/core/protocol';
import type { PresenceCard } from '../cluster/news.ts';
import type { Contests } from '../contests/contests.ts';
import type { Guesses } from '../door/guesses.ts';
import { computerAt } from '../matches/computer-player.ts';
import type { Matches } from '../matches/matches.ts';
import { gameOf, hasFreeText, isFromHouse, isSlow, suitsBots } from '../matches/terms.ts';
import type { Ports } from '../ports.ts';
import { RateLimit } from '../rate-limit.ts';
import { hashOf, LINK_CODE_LENGTH, tidyCode } from '../secrets.ts';
import type { Contestant } from '../store/match-store.ts';
import type { Link } from '../transport/link.ts';
import type { House } from './house.ts';
import type { Offers } from './offers.ts';
import { CODE_LENGTH, isStored } from './offers.ts';
import type { Presence } from './presence.ts';
import { inPlay, personOf } from './presence.ts';
import { nearestWish } from './quick-match.ts';

const STALE = refusal('stale-invite');
const BUSY = refusal('in-match');

/** Nobody is seated at a rated match who has asked for an unrated one. */
const agreed = (offer: Offer, { terms }: Pick<Offer, 'terms'>): Offer =>
  terms.rated === false ? { ...offer, terms: { ...offer.terms, rated: false } } : offer;

export interface MatchmakerParts {
  readonly ports: Ports;
  readonly presence: Presence;
  readonly offers: Offers;
  readonly matches: Matches;
  readonly house: House;
  readonly guesses: Guesses;
  readonly contests: Contests;
}

/** Turns offers into matches: one match from one offer, and one seat for one player. */
export class Matchmaker {
  readonly #parts: MatchmakerParts;
  readonly #challenges: RateLimit;

  constructor(parts: MatchmakerParts) {
    const { clock, limits } = parts.ports;
    this.#parts = parts;
    this.#challenges = new RateLimit(clock, limits.challengesPerMinute, 60_000);
  }

  async challenge(me: Me, to: string, proposed: unknown): Promise<Result<void>> {
    const terms = await this.#readyFor(me, proposed, 2);
    if (!terms.ok) return terms;
    const computer = LEVELS.map(computerAt).find(({ id }) => id === to);
    if (computer) return this.#seatAtOnce(me, terms.value, computer);
    if (to === me.id) return refusal('own-challenge');
    return terms.value.days
      ? this.#challengeSlowly(me, to, terms.value)
      : this.challengeNow(me, to, { terms: terms.value });
  }

  /** With a `contest`, it is for their fixture there. */
  async challengeNow(me: Me, to: string, match: Pick<Offer, 'terms' | 'contest'>): Promise<Result<void>> {
    const rival = this.#parts.presence.card(to);
    if (!rival) return refusal('player-gone');
    if (rival.client === 'bot' && !suitsBots(match.terms)) return refusal('not-for-bots', rival.name);
    if (await this.#isPlaying(rival)) return refusal('player-busy', rival.name);
    if (!this.#challenges.allows(me.id)) return refusal('too-many-challenges');
    const bot = this.#parts.presence.card(me.id)?.client === 'bot';
    return this.#propose({ from: personOf(me), to: personOf(rival), ...match, ...(bot && { bot }) });
  }

  /** An invite, or a wish for a quick match. */
  async offer(me: Me, proposed: unknown, quick: boolean): Promise<Result<void>> {
    const terms = await this.#readyFor(me, proposed, 2);
    if (!terms.ok) return terms;
    return this.#propose({ from: personOf(me), to: null, terms: terms.value, ...(quick && { quick }) });
  }

  async solo(me: Me, proposed: unknown): Promise<Result<void>> {
    const terms = await this.#readyFor(me, proposed, 1);
    return terms.ok ? this.#seatAtOnce(me, terms.value) : terms;
  }

  async accept(me: Me, link: Link, typed: string, playable: readonly string[] | undefined): Promise<Result<void>> {
    const { ports, offers, matches, guesses } = this.#parts;
    const code = tidyCode(typed);
    const short = code.slice(0, CODE_LENGTH);
    // A reloaded invite link leads back to the match that came of it.
    if (code !== '' && matches.tableOf(me.id, link)?.header.code === short) return DONE;
    const guessed = code.length < LINK_CODE_LENGTH && offers.withCode(code)?.to?.id !== me.id;
    if (guessed && guesses.wrongBy(me.id) >= ports.limits.wrongCodesPerMinute) return refusal('too-many-codes');
    const find = (): Promise<Offer | null> => this.#find(me, code);
    const offer = await (guessed ? guesses.take(link, me.id, find) : find());
    if (!offer) return STALE;
    if (offer.from.id === me.id) return refusal('own-invite');
    if (playable && !playable.includes(offer.terms.game)) return refusal('needs-screen', offer.terms.game);
    const known = offers.withCode(short);
    if (!(await matches.free(me.id)) && !isSlow(offer)) return BUSY;
    for (const player of [me, offer.from]) {
      const room = await this.#roomFor(offer.terms, player);
      if (!room.ok) return room;
    }
    const closed = !offers.withCode(short) && (known !== undefined || !isStored(offer));
    if (!closed) matches.viewers.release(link);
    return !closed && (await this.#seat(offer, me)) ? DONE : STALE;
  }

  /** Null for a short code, which could be guessed here without the limits that `accept` has. */
  async preview(typed: string): Promise<InvitePreview | null> {
    const code = tidyCode(typed);
    if (code.length < LINK_CODE_LENGTH) return null;
    const offer = await this.#find(null, code);
    if (!offer) return { open: false };
    const { game, rounds, bestOf, clock, days, rated } = offer.terms;
    return { open: true, from: offer.from.name, game, rounds, bestOf, clock, days, rated };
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

  /** Two offers that answer each other can stand side by side, when they were made at once, one maker was away, or their ratings are far apart. */
  async pairUp(offer: Offer): Promise<void> {
    const answer = await this.#answerTo(offer);
    if (answer && this.#parts.offers.withCode(offer.code)) await this.#seat(agreed(offer, answer), answer.from);
  }

  async #seatAtOnce(me: Me, terms: Terms, ...computer: Contestant[]): Promise<Result<void>> {
    if (!(await this.#parts.matches.open({ code: '', terms }, [personOf(me), ...computer], false))) return BUSY;
    if (!isSlow({ terms })) this.#parts.offers.closeForMatch(me.id);
    return DONE;
  }

  /** Nobody needs to be here for a slow match, or free. */
  async #challengeSlowly(me: Me, to: string, terms: Terms): Promise<Result<void>> {
    const { store, limits } = this.#parts.ports;
    const rival = await store.player(to);
    if (!rival || rival.removed !== null) return refusal('no-such-player');
    if (this.#parts.presence.card(to)?.client === 'bot' && !suitsBots(terms))
      return refusal('not-for-bots', rival.name);
    const crowded = [me, rival].find(
      ({ id }) => this.#parts.offers.involving(id).filter(isSlowChallenge).length >= limits.slowMatches,
    );
    if (crowded) return refusal('too-many-offers', crowded.name, limits.slowMatches);
    const room = await this.#roomFor(terms, rival);
    if (!room.ok) return room;
    if (!this.#challenges.allows(me.id)) return refusal('too-many-challenges');
    return this.#propose({ from: personOf(me), to: personOf(rival), terms });
  }

  async #roomFor(terms: Terms, { id, name }: Person): Promise<Result<void>> {
    const { store, limits } = this.#parts.ports;
    const full = isSlow({ terms }) && (await store.countSlowMatches(id)) >= limits.slowMatches;
    return full ? refusal('too-many-slow', name, limits.slowMatches) : DONE;
  }

  /** The other node's word that a match has ended may still be on its way. */
  async #isPlaying({ id, seats }: PresenceCard): Promise<boolean> {
    const { ports, matches } = this.#parts;
    if (!seats || !inPlay(seats) || !ports.peers.possible) return inPlay(seats);
    const now = (await matches.load(seats.match))?.seats;
    return now !== undefined && inPlay(now) && now.seated.includes(id);
  }

  async #isSilenced(id: string): Promise<boolean> {
    const me = await this.#parts.ports.store.player(id);
    return !me || chatOpenTo({ me, house: this.#parts.house.rules }).why !== null;
  }

  /** The offer that this player may take up under this code. */
  async #find(me: Person | null, code: string): Promise<Offer | null> {
    const { ports, offers } = this.#parts;
    const short = code.slice(0, CODE_LENGTH);
    // A link can travel faster than the news of it from another node.
    const offer = offers.withCode(short) ?? (ports.peers.possible ? await ports.store.invite(short) : null);
    const right = offer && (code === short || hashOf(code) === hashOf(offer.longCode ?? ''));
    return right && (!offer.to || offer.to.id === me?.id) ? offer : null;
  }

  /** Whether this player may propose these terms, for so many seats. */
  allowed(me: Me, terms: Terms, seats: 1 | 2): Result<void> {
    const game = gameOf(terms);
    if (game.seats(terms.options) !== seats) return refusal('wrong-seats', 3 - seats);
    const { why } = chatOpenTo({ me, house: this.#parts.house.rules });
    if (why !== null && hasFreeText(terms))
      return refusal('silenced', why, 'Play without words or figures of your own.');
    return isFromHouse(terms) && this.#parts.contests.listInUse ? refusal('list-in-class') : DONE;
  }

  async #readyFor(me: Me, proposed: unknown, seats: 1 | 2): Promise<Result<Terms>> {
    const terms = parse(termsSchema, proposed, 'proposal');
    if (!terms.ok) return terms;
    const allowed = this.allowed(me, terms.value, seats);
    const ready = allowed.ok ? await this.#roomFor(terms.value, me) : allowed;
    if (!ready.ok) return ready;
    return (await this.#parts.matches.free(me.id)) || isSlow({ terms: terms.value }) ? terms : BUSY;
  }

  /** Two players who challenge each other to the same game have agreed to play it, as have two who wait for it. */
  async #answerTo(offer: Omit<Offer, 'code'>): Promise<Offer | undefined> {
    const [{ from, to, terms, quick, contest }, { offers }] = [offer, this.#parts];
    if (quick) return nearestWish(this.#parts, offer);
    if (!to) return undefined;
    if (isLasting(offer)) return offers.slowChallenge(to.id, from.id, terms.game);
    const crossed = offers.madeBy(to.id);
    const same = crossed?.to?.id === from.id && crossed.terms.game === terms.game && crossed.contest === contest;
    return same ? crossed : undefined;
  }

  async #propose(proposal: Omit<Offer, 'code'>): Promise<Result<void>> {
    const { offers } = this.#parts;
    for (let answer = await this.#answerTo(proposal); answer; answer = await this.#answerTo(proposal)) {
      if (await this.#seat(agreed(answer, proposal), proposal.from)) return DONE;
      if (!isSlow(proposal) && this.#parts.matches.of(proposal.from.id)) return DONE;
      // Its maker has just been seated by somebody else.
      offers.remove(answer.code, 'accepted');
    }
    // Its answer may have been made while the ratings were read.
    await this.pairUp(await offers.make(proposal));
    return DONE;
  }

  async #seat(offer: Offer, me: Person): Promise<boolean> {
    const { presence, offers, matches, contests } = this.#parts;
    const maker = presence.card(offer.from.id) ?? offer.from;
    if (!offer.contest && hasFreeText(offer.terms) && (await this.#isSilenced(maker.id))) return false;
    const players = [personOf(maker), personOf(me)];
    const { code, terms, contest } = offer;
    const opening = contest
      ? contests.playFixture(contest, [maker.id, me.id], code)
      : matches.open({ code, terms }, players, isStored(offer));
    if (!(await opening)) return false;
    offers.close(offer, 'accepted');
    for (const { id } of players) {
      if (!isLasting(offer)) offers.closeForMatch(id);
      this.#challenges.forget(id);
    }
    return true;
  }
}
