import type { Cancel, Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { FromLounge, ToLounge } from '@crosscade/core/protocol';
import { goodbye, onWire, printable, refusal } from '@crosscade/core/protocol';
import type { PresenceCard } from '../cluster/news.ts';
import { answerContest } from '../contests/requests.ts';
import type { Services } from '../services.ts';
import type { Pass } from '../store/player-store.ts';
import type { Link, Listener, Login } from '../transport/link.ts';
import { answerDaily } from './dailies.ts';
import { Orders } from './orders.ts';
import { cardOf, meOf } from './presence.ts';

type Request = Exclude<ToLounge, { type: 'hello' | 'move' | 'command' | 'gesture' | 'ping' | 'lobby' | 'search' }>;

/** A `done` carries something for only a few requests. */
type Answer = Result<Omit<FromLounge & { type: 'done' }, 'type' | 'ref'>> | Result<void>;

const TIME_FOR_HELLO = 10_000;

const DEALING = new Set(['solo', 'quick', 'challenge', 'accept', 'ready', 'rematch', 'replay']);

const leadsToDeal = (message: ToLounge): boolean =>
  DEALING.has(message.type === 'command' ? message.command : message.type);

function tooManyDeals(message: ToLounge): FromLounge {
  const why = onWire(refusal('too-many-deals'));
  if (message.type === 'command') return { type: 'rejected', match: message.match, n: message.n, ...why };
  return { type: 'refused', ref: 'ref' in message ? message.ref : undefined, ...why };
}

/** One connection's stay, from its hello on. It decides nothing itself, but knows whose each message is. */
export class ClientHandler implements Listener {
  readonly #services: Services;
  readonly #link: Link;
  #cancelWait: Cancel | null;
  #orders: Orders | null = null;

  constructor(services: Services, link: Link) {
    this.#services = services;
    this.#link = link;
    this.#cancelWait = services.ports.clock.after(TIME_FOR_HELLO, () => link.dismiss(goodbye('no-hello')));
  }

  heard(message: ToLounge): Promise<void> | void {
    const { presence, lobbyList, chat, matches } = this.#services;
    const link = this.#link;
    const { login } = link;
    const me = login ? presence.card(login.player) : undefined;
    if (!me && message.type === 'hello') return this.#greet(message);
    if (!me || message.type === 'hello') return link.dismiss(goodbye('hello-first'));
    if (login?.pass) return this.#spendLink(login, login.pass, message);
    if (leadsToDeal(message) && matches.cpuQuota.exhausted(link.address)) return link.send(tooManyDeals(message));
    switch (message.type) {
      case 'move':
      case 'command':
        return matches.submit(me.id, message, link);
      case 'gesture':
        return matches.tableOf(me.id, link)?.relay(me.id, message);
      case 'ping':
        return link.send({ type: 'pong' });
      case 'lobby':
        if (!message.watch) return lobbyList.unwatch(link);
        lobbyList.watch(link, me.host);
        return link.send({ type: 'chat', lines: chat.lobby });
      case 'search':
        return this.#search(me, message);
      default:
        return this.#answer(me, message);
    }
  }

  closed(): void {
    const { presence, lobbyList, matches, attendance } = this.#services;
    const { login } = this.#link;
    this.#cancelWait?.();
    lobbyList.unwatch(this.#link);
    matches.viewers.release(this.#link);
    this.#services.contests.unwatch(this.#link);
    if (!login) return;
    attendance.note(login.player);
    presence.exit(login.player, this.#link);
  }

  async #greet(hello: ToLounge & { type: 'hello' }): Promise<void> {
    const { ports, door, presence, offers, matches, house, attendance, waitingRoom, contests } = this.#services;
    const link = this.#link;
    this.#cancelWait?.();
    this.#cancelWait = null;
    const identity = await door.identify(hello, link);
    if ('why' in identity) return link.dismiss(identity);
    const { player, token, pass, notice } = identity;
    const bot = hello.client === 'bot';
    if (bot !== (player.bot ?? false)) await ports.store.changePlayer(player.id, { bot });
    if (token === hello.token || pass?.host === false) await matches.loadSeatOf(player.id);
    const entered = await contests.statusesOf(player.id);
    const slow = token === hello.token || pass ? await this.#services.slowMatches.of(player.id) : [];
    if (house.hasRemoved(player.id)) return link.dismiss(goodbye('removed'));

    const you = meOf(player);
    const [before, earlier] = [presence.card(you.id), presence.linksOf(you.id)];
    // Two tabs are one person, but two programs would fight over every move. The older may also be a dead socket.
    const replaced = bot && before?.client === 'bot' && !pass && goodbye('bot-replaced', you.name);
    const match = matches.of(you.id);
    const arrival = { client: hello.client, address: link.address, since: before?.since ?? ports.date() };
    link.login = { player: you.id, tokenHash: player.tokenHash, pass };
    attendance.note(you.id);
    presence.enter(cardOf(you, arrival, match?.seats ?? null), link);
    if (replaced) {
      ports.peers.tell({ type: 'dismissed', player: you.id, goodbye: replaced });
      for (const old of earlier) old.dismiss(replaced);
    }
    link.send({
      type: 'welcome',
      you,
      token: link.vouched ? player.tokenHash : token,
      url: this.#services.url,
      house: house.rules,
      offers: offers.involving(you.id),
      seating: match?.seating(you.id) ?? null,
      notice,
      door: you.host ? waitingRoom.door : undefined,
      contests: contests.listed(you.id, entered),
      matches: slow,
      dailies: true,
    });
    await contests.seatWaiting(you, entered);
  }

  /** Any message after a welcome shows that its token has arrived. None is acted on before the link is spent. */
  async #spendLink({ player, tokenHash }: Login, pass: Pass, message: ToLounge): Promise<void> {
    const link = this.#link;
    if (!(await this.#services.passes.spend(pass, player, tokenHash)))
      return link.dismiss(goodbye(pass.host ? 'stale-host-link' : 'stale-link'));
    link.login = { player: link.login?.player ?? player, tokenHash };
    return this.heard(message);
  }

  async #search(me: PresenceCard, { name, away }: ToLounge & { type: 'search' }): Promise<void> {
    const { lobbyList, profiles } = this.#services;
    const all = me.host || (away && profiles.allowsLookUp(me));
    const players = all ? await lobbyList.searchAll(printable(name), me.host) : lobbyList.search(name, false);
    this.#link.send({ type: 'found', name, players });
  }

  async #answer(me: PresenceCard, request: Request): Promise<void> {
    const { ref } = request;
    let answer: Answer;
    try {
      answer = await this.#grant(me, request);
    } catch (error) {
      this.#services.ports.log.error({ err: error, type: request.type }, 'request failed');
      answer = refusal('not-stored');
    }
    if (!answer.ok) this.#link.send({ type: 'refused', ref, ...onWire(answer) });
    else if (ref !== undefined) this.#link.send({ type: 'done', ref, ...answer.value });
  }

  #grant(me: PresenceCard, request: Request): Promise<Answer> | Answer {
    const { passes, chat, matches, matchmaker, leaderboards, profiles } = this.#services;
    switch (request.type) {
      case 'challenge':
        return matchmaker.challenge(me, request.to, request.terms);
      case 'invite':
      case 'quick':
        return matchmaker.offer(me, request.terms, request.type === 'quick');
      case 'solo':
        return matchmaker.solo(me, request.terms);
      case 'accept':
        return matchmaker.accept(me, this.#link, request.code, request.games);
      case 'decline':
      case 'withdraw':
        return matchmaker[request.type](me, request.code);
      case 'watch':
      case 'sit':
        if (request.match === null) return ok(matches.viewers.release(this.#link));
        if (request.type === 'sit') return matches.viewers.sit(me.id, request.match, this.#link);
        return matches.viewers.watch(me, request.match, this.#link);
      case 'my-matches':
        return this.#services.slowMatches
          .of(me.id)
          .then((all) => ok({ matches: all.filter(({ verdict }) => !verdict) }));
      case 'say':
        return chat.say(me, this.#link, request.text, request.match);
      case 'boards':
        return leaderboards.read().then((boards) => ok({ boards }));
      case 'daily':
        return answerDaily(this.#services, me, request);
      case 'profile':
        return profiles.profile(me, request.player);
      case 'replay':
        return profiles.replay(me, request.match, request.round);
      case 'handover':
        return passes.handover(me.id).then((pass) => ok({ pass }));
      case 'contest':
        return answerContest(this.#services, me, this.#link, request);
      case 'host':
        if (!me.host) return refusal('host-only');
        return (this.#orders ??= new Orders(this.#services)).carryOut(me, request.order);
    }
  }
}
