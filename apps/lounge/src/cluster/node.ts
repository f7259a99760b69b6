import type { Cancel } from '@crosscade/core/kernel';
import type { Offer } from '@crosscade/core/protocol';
import type { LiveMatch } from '../matches/live-match.ts';
import type { Services } from '../services.ts';
import { TaskQueue } from '../task-queue.ts';
import type { News } from './news.ts';
import type { Neighbour } from './peers.ts';

const CATCH_UP_EVERY = 2_000;

/** Keeps this node's room in step with the others: by their news, and by asking the store what news has missed. */
export class Node implements Neighbour {
  readonly #services: Services;
  #cancelCatchUp: Cancel | null = null;
  /** Set from lost news until the store has been asked about everybody. */
  #behind = false;
  /** How far each match had come at the last catch-up. */
  #lastSeen = new WeakMap<LiveMatch, number>();
  #stopped = false;
  /** One piece of news at a time, so that a client hears of things in the order in which the other node did them. */
  readonly #news = new TaskQueue();

  constructor(services: Services) {
    this.#services = services;
  }

  async start(): Promise<void> {
    const { peers } = this.#services.ports;
    await peers.join(this);
    if (peers.possible) this.#catchUpSoon();
  }

  stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelCatchUp?.();
    return this.#services.ports.peers.leave();
  }

  heard(news: News, node: string): void {
    const taken = this.#news.run(async () => this.#stopped || this.#take(news, node));
    this.#services.attempt(taken, `news of type ${news.type}`);
  }

  askedWhoIsHere(): void {
    const { ports, presence, offers } = this.#services;
    const cards = presence.local();
    ports.peers.tell({ type: 'all-present', cards, offers: cards.flatMap(({ id }) => offers.madeBy(id) ?? []) });
    this.#services.waitingRoom.publish();
  }

  missed(): void {
    this.#behind = true;
    this.#services.attempt(this.#catchUp(), 'catch-up');
  }

  died(node: string): void {
    this.#services.ports.log.info({ node }, 'node gone');
    this.heard({ type: 'all-present', cards: [], offers: [] }, node);
    this.heard({ type: 'knocks', knocks: [] }, node);
    this.missed();
  }

  async #take(news: News, node: string): Promise<unknown> {
    const { presence, offers, matches, chat, waitingRoom, contests } = this.#services;
    switch (news.type) {
      case 'here':
        return presence.hearOf(news.card, node);
      case 'gone':
        return presence.hearGone(news.player, node);
      case 'all-present':
        presence.hearAllPresent(news.cards, node);
        for (const { id } of news.cards) {
          const stale = offers.madeBy(id);
          if (stale && !presence.linksOf(id).length && !news.offers.some(({ code }) => code === stale.code))
            offers.remove(stale.code, 'withdrawn');
        }
        return news.offers.forEach((offer) => this.#takeOffer(offer));
      case 'changed':
        return this.#services.changePlayer(news.player, news.notice);
      case 'merged':
        return this.#services.mergePlayer(news);
      case 'dismissed':
        return presence.dismissHere(news.player, news.goodbye, news.spared);
      case 'knocks':
        return waitingRoom.hear(news.knocks, node);
      case 'answered':
        return waitingRoom.answer(news.knock, news.letIn);
      case 'offer':
        return this.#takeOffer(news.offer);
      case 'offer-closed':
        return offers.remove(news.code, news.why);
      case 'opened':
        return news.header.players.some(({ id }) => presence.linksOf(id).length > 0) && matches.hearOpened(news, node);
      case 'moved':
        return (await matches.whenLoaded(news.match))?.follow(news);
      case 'slow-turn':
        return this.#services.slowMatches.hear(news);
      case 'tournament':
        return contests.noteNewEvents(news.id);
      case 'gesture':
        return matches.withId(news.match)?.audience.showGesture(news.seat, news.gesture);
      case 'watching':
        return news.matches.forEach(({ match, seq }) => matches.withId(match)?.noteWatcher(node, seq));
      case 'wrong-guess':
        return this.#services.guesses.countWrong(news);
      case 'said':
        return chat.hear(news.room, news.line);
      case 'contest':
        return contests.read(news.id);
      case 'returned':
        return presence.linksOf(news.player).length > 0 && matches.load(news.match);
      case 'house':
        return this.#services.readHouse();
    }
  }

  #takeOffer(offer: Offer): void {
    const { offers, matches, matchmaker } = this.#services;
    // Its link came faster than this news, and it has been taken up already.
    if (matches.of(offer.from.id)?.header.code === offer.code) return;
    offers.add(offer);
    this.#services.attempt(matchmaker.pairUp(offer), 'pairing');
  }

  #catchUpSoon(): void {
    if (this.#stopped) return;
    this.#cancelCatchUp = this.#services.ports.clock.after(CATCH_UP_EVERY, () =>
      this.#services.attempt(
        this.#catchUp().finally(() => this.#catchUpSoon()),
        'catch-up',
      ),
    );
  }

  async #catchUp(): Promise<void> {
    const behind = this.#behind;
    this.#behind = false;
    try {
      if (behind) await Promise.all([this.#services.readHouse(), this.#services.readPlayers()]);
      if (behind) this.#services.slowMatches.start();
      await this.#services.contests.catchUp();
      await this.#readMatches(behind);
    } catch (error) {
      this.#behind ||= behind;
      throw error;
    }
  }

  /** A node can die between a commit and its news. Only an offer, a contest or an arrival can lead to a seat unheard of. */
  async #readMatches(everybody: boolean): Promise<void> {
    const { ports, presence, offers, matches, contests } = this.#services;
    const { store, date } = ports;
    const held = matches.all();
    matches.askForNews(
      held.filter(({ header }) => header.players.every(({ id }) => presence.linksOf(id).length === 0)),
    );
    // A match that has moved since the last look is not stuck, or else will be found so at the next.
    const still = held.filter((match) => everybody || this.#lastSeen.get(match) === match.seq);
    this.#lastSeen = new WeakMap(held.map((match) => [match, match.seq]));
    const behind = await store.movedOn(still.map(({ header, seq }) => ({ match: header.id, seq })));
    await Promise.all(behind.map(async (id) => matches.withId(id)?.follow()));

    const lately = date() - 3 * CATCH_UP_EVERY;
    const unseated = presence.local().filter(({ seats }) => !seats);
    const likely = unseated.filter(
      ({ id, since }) => everybody || contests.running || since > lately || offers.involving(id).length > 0,
    );
    for (const { match, player } of await store.seatsOf(likely.map(({ id }) => id))) {
      const taken = offers.withCode((await matches.load(match))?.header.code ?? '');
      if (taken) offers.close(taken, 'accepted');
      if (matches.of(player)) offers.closeForMatch(player);
    }
  }
}
