import type { Cancel, Result } from '@crosscade/core/kernel';
import { DONE, ok, refuse } from '@crosscade/core/kernel';
import type { FromLounge, ToLounge } from '@crosscade/core/protocol';
import type { Card } from '../cluster/news.ts';
import type { Room } from '../room.ts';
import type { Link, Listener } from '../transport/link.ts';
import { nameInUse } from './door.ts';
import { Orders } from './orders.ts';
import { cardOf, meOf } from './presence.ts';

type Request = Exclude<ToLounge, { type: 'hello' | 'move' | 'command' | 'gesture' | 'ping' | 'lobby' | 'search' }>;

/** A `done` carries something for only a few requests. */
type Answer = Result<void> | Result<Omit<FromLounge & { type: 'done' }, 'type' | 'ref'>>;

const TIME_FOR_HELLO = 10_000;

const DEALING = new Set(['solo', 'quick', 'challenge', 'accept', 'ready', 'rematch']);

const leadsToDeal = (message: ToLounge): boolean =>
  DEALING.has(message.type === 'command' ? message.command : message.type);

function tooManyDeals(message: ToLounge): FromLounge {
  const reason = 'The lounge has spent long on dealing for your address: wait a minute.';
  if (message.type === 'command') return { type: 'rejected', match: message.match, n: message.n, reason };
  return { type: 'refused', ref: 'ref' in message ? message.ref : undefined, reason };
}

/** One connection's stay, from its hello on. It decides nothing itself, but knows whose each message is. */
export class Visit implements Listener {
  readonly #room: Room;
  readonly #link: Link;
  #cancelWait: Cancel | null;
  #player: string | null = null;
  #orders: Orders | null = null;

  constructor(room: Room, link: Link) {
    this.#room = room;
    this.#link = link;
    this.#cancelWait = room.ports.clock.after(TIME_FOR_HELLO, () => link.dismiss('later', 'No hello came.'));
  }

  heard(message: ToLounge): Promise<void> | void {
    const { presence, roll, chat, matches } = this.#room;
    const link = this.#link;
    const me = this.#player === null ? undefined : presence.card(this.#player);
    if (!me && message.type === 'hello') return this.#greet(message);
    if (!me || message.type === 'hello') return link.dismiss('malformed', 'A connection says hello first, and once.');
    if (leadsToDeal(message) && matches.effort.exhausted(link.address)) return link.send(tooManyDeals(message));
    switch (message.type) {
      case 'move':
      case 'command':
        return matches.submit(me.id, message, link);
      case 'gesture':
        return matches.of(me.id)?.relay(me.id, message);
      case 'ping':
        return link.send({ type: 'pong' });
      case 'lobby':
        if (!message.watch) return roll.unwatch(link);
        roll.watch(link, me.host);
        return link.send({ type: 'chat', lines: chat.lobby });
      case 'search':
        return link.send({ type: 'found', name: message.name, players: roll.search(message.name, me.host) });
      default:
        return this.#answer(me, message);
    }
  }

  closed(): void {
    const { presence, roll, matches } = this.#room;
    this.#cancelWait?.();
    roll.unwatch(this.#link);
    matches.stopWatching(this.#link);
    if (this.#player !== null) presence.exit(this.#player, this.#link);
  }

  async #greet(hello: ToLounge & { type: 'hello' }): Promise<void> {
    const { ports, door, presence, offers, matches, house, url } = this.#room;
    const link = this.#link;
    this.#cancelWait?.();
    this.#cancelWait = null;
    let identity = await door.identify(hello, link.address);
    if ('player' in identity && presence.nameTaken(identity.player)) identity = nameInUse(identity.player.name);
    if ('why' in identity) return link.dismiss(identity.why, identity.reason);

    const you = meOf(identity.player);
    // Two tabs are one person, but two programs would fight over every move. The older may also be a dead socket.
    if (hello.client === 'bot' && presence.card(you.id)?.client === 'bot')
      presence.dismiss(you.id, 'name', `Another bot has come in as ${you.name}: give each a name of its own.`);
    const match = matches.of(you.id);
    const since = presence.card(you.id)?.since ?? ports.date();
    this.#player = you.id;
    link.tokenHash = identity.player.tokenHash;
    presence.enter(cardOf(you, { client: hello.client, address: link.address, since }, match?.seats ?? null), link);
    link.send({
      type: 'welcome',
      you,
      token: identity.token,
      url,
      house: house.rules,
      offers: offers.involving(you.id),
      seating: match?.seating(you.id) ?? null,
    });
  }

  async #answer(me: Card, request: Request): Promise<void> {
    const { ref } = request;
    let answer: Answer;
    try {
      answer = await this.#grant(me, request);
    } catch (error) {
      this.#room.ports.log.error({ err: error, type: request.type }, 'request failed');
      answer = refuse('The lounge could not store that: try again, and tell its host if this goes on.');
    }
    if (!answer.ok) this.#link.send({ type: 'refused', ref, reason: answer.reason });
    else if (ref !== undefined) this.#link.send({ type: 'done', ref, ...answer.value });
  }

  #grant(me: Card, request: Request): Promise<Answer> | Answer {
    const { door, chat, matches, matchmaker, leaderboards } = this.#room;
    switch (request.type) {
      case 'challenge':
        return matchmaker.challenge(me, request.to, request.terms);
      case 'invite':
      case 'quick':
        return matchmaker.offer(me, request.terms, request.type === 'quick');
      case 'solo':
        return matchmaker.solo(me, request.terms);
      case 'accept':
        return matchmaker.accept(me, request.code, request.games);
      case 'decline':
      case 'withdraw':
        return matchmaker[request.type](me, request.code);
      case 'watch':
        if (request.match !== null) return matches.watch(me.id, request.match, this.#link);
        matches.stopWatching(this.#link);
        return DONE;
      case 'say':
        return chat.say(me, request.text, request.match);
      case 'boards':
        return leaderboards.read().then((boards) => ok({ boards }));
      case 'handover':
        return door.handover(me.id).then((pass) => ok({ pass }));
      case 'host':
        if (!me.host) return refuse('Only the host can do that.');
        return (this.#orders ??= new Orders(this.#room)).carryOut(request.order);
    }
  }
}
