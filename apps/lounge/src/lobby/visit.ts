import type { Cancel, Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import type { Person, ToLounge } from '@crosscade/core/protocol';
import type { Matches } from '../matches/matches.ts';
import type { Ports } from '../ports.ts';
import type { Link, Listener } from '../transport/link.ts';
import { identify, nameTaken } from './door.ts';
import type { Matchmaker } from './matchmaker.ts';
import type { Offers } from './offers.ts';
import type { Presence } from './presence.ts';
import type { Roll } from './roll.ts';

/** The parts of a lounge that every visit shares. */
export interface Room {
  readonly ports: Ports;
  readonly presence: Presence;
  readonly roll: Roll;
  readonly offers: Offers;
  readonly matches: Matches;
  readonly matchmaker: Matchmaker;
  /** The address to give to others, when a client's own might not do. */
  readonly url: string | null;
}

const TIME_FOR_HELLO = 10_000;

/** One connection's stay, from its hello on. It decides nothing itself, but knows whose each message is. */
export class Visit implements Listener {
  readonly #room: Room;
  readonly #link: Link;
  #cancelWait: Cancel | null;
  #me: Person | null = null;

  constructor(room: Room, link: Link) {
    this.#room = room;
    this.#link = link;
    this.#cancelWait = room.ports.clock.after(TIME_FOR_HELLO, () => link.dismiss('later', 'No hello came.'));
  }

  heard(message: ToLounge): Promise<void> | void {
    const { roll, matches, matchmaker } = this.#room;
    const [link, me] = [this.#link, this.#me];
    if (!me && message.type === 'hello') return this.#greet(message);
    if (!me || message.type === 'hello') return link.dismiss('malformed', 'A connection says hello first, and once.');
    switch (message.type) {
      case 'move':
      case 'command':
        return matches.submit(me.id, message, link);
      case 'gesture':
        return matches.of(me.id)?.relay(me.id, message);
      case 'ping':
        return link.send({ type: 'pong' });
      case 'lobby':
        return message.watch ? roll.watch(link) : roll.unwatch(link);
      case 'search':
        return link.send({ type: 'found', name: message.name, players: roll.search(message.name) });
      case 'challenge':
        return this.#answer(message.ref, matchmaker.propose(me, message.to, message.terms));
      case 'invite':
        return this.#answer(message.ref, matchmaker.propose(me, null, message.terms));
      case 'accept':
      case 'decline':
      case 'withdraw':
        return this.#answer(message.ref, matchmaker[message.type](me, message.code));
    }
  }

  closed(): void {
    const { presence, roll } = this.#room;
    this.#cancelWait?.();
    roll.unwatch(this.#link);
    if (this.#me && presence.exit(this.#me.id, this.#link)) this.#announce(this.#me, false);
  }

  async #greet(hello: ToLounge & { type: 'hello' }): Promise<void> {
    const { ports, presence, offers, matches, url } = this.#room;
    this.#cancelWait?.();
    this.#cancelWait = null;
    const identified = await identify(ports, matches, hello);
    const identity =
      identified.ok && presence.nameTaken(identified.value.player)
        ? nameTaken(identified.value.player.name)
        : identified;
    if (!identity.ok) return this.#link.dismiss('name', identity.reason);

    const { player, token } = identity.value;
    this.#me = player;
    // Two tabs are one person, but two programs would fight over every move. The older may also be a dead socket.
    if (hello.client === 'bot' && presence.guest(player.id)?.client === 'bot') {
      for (const older of presence.linksOf(player.id))
        older.dismiss('name', `Another bot has come in as ${player.name}: give each a name of its own.`);
    }
    presence.enter(player, hello.client, this.#link);
    this.#announce(player, true);
    const seating = matches.of(player.id)?.seating(player.id) ?? null;
    this.#link.send({ type: 'welcome', you: player, token, url, offers: offers.involving(player.id), seating });
  }

  #announce({ id }: Person, here: boolean): void {
    const { roll, offers, matches } = this.#room;
    roll.changed();
    offers.notePresence(id, here);
    matches.of(id)?.notePresence(id);
  }

  async #answer(ref: number | undefined, request: Promise<Result<void>> | Result<void>): Promise<void> {
    const answer = await Promise.resolve(request).catch((error: unknown) => {
      this.#room.ports.log.error({ err: error }, 'request failed');
      return refuse('The lounge could not store that: try again, and tell its host if this goes on.');
    });
    if (!answer.ok) this.#link.send({ type: 'refused', ref, reason: answer.reason });
    else if (ref !== undefined) this.#link.send({ type: 'done', ref });
  }
}
