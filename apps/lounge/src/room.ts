import type { FromLounge, Me } from '@crosscade/core/protocol';
import { Chat } from './lobby/chat.ts';
import { Door, MOVED, REMOVED } from './lobby/door.ts';
import { House } from './lobby/house.ts';
import { Leaderboards } from './lobby/leaderboards.ts';
import { Matchmaker } from './lobby/matchmaker.ts';
import { Offers } from './lobby/offers.ts';
import { meOf, Presence } from './lobby/presence.ts';
import { Roll } from './lobby/roll.ts';
import { Matches } from './matches/matches.ts';
import type { Ports } from './ports.ts';
import { frameOf } from './transport/frame.ts';

/** The parts of a lounge that every visit shares, and the changes that concern several of them. */
export class Room {
  readonly ports: Ports;
  readonly house: House;
  readonly presence: Presence;
  readonly offers: Offers;
  readonly roll: Roll;
  readonly matches: Matches;
  readonly door: Door;
  readonly matchmaker: Matchmaker;
  readonly chat: Chat;
  readonly leaderboards: Leaderboards;
  /** The address to give to others, when a client's own might not do. */
  url: string | null;

  constructor(ports: Ports, url: string | null) {
    const changed = (): void => this.roll.changed();
    this.ports = ports;
    this.url = url;
    this.house = new House(ports.store);
    this.presence = new Presence(ports.peers, { passed: (player, here) => this.#passed(player, here), changed });
    this.offers = new Offers(ports, this.presence, changed);
    this.roll = new Roll(ports, this.presence, this.offers);
    this.matches = new Matches(ports, this.presence, this.house);
    this.door = new Door(this);
    this.matchmaker = new Matchmaker(this);
    this.chat = new Chat(this);
    this.leaderboards = new Leaderboards(ports);
  }

  async open(): Promise<void> {
    await this.readHouse();
    for (const invite of await this.ports.store.invites()) this.offers.add(invite);
  }

  /** Puts into effect, on this node, what the store says that the host has settled. */
  async readHouse(): Promise<void> {
    const before = JSON.stringify(this.house.rules);
    await this.house.read();
    if (JSON.stringify(this.house.rules) !== before) this.#tellHouse();
    for (const { id, name, host } of this.presence.local())
      if (!host && this.house.bars(name)) this.presence.dismissHere(id, REMOVED.why, REMOVED.reason);
    await this.chat.read();
  }

  /** For when news from another node may have been lost: what was done to this node's players is in the store. */
  async readPlayers(): Promise<void> {
    const links = new Map(this.presence.local().map(({ id }) => [id, this.presence.linksOf(id)]));
    for (const player of await this.ports.store.players([...links.keys()])) {
      const card = this.presence.card(player.id);
      if (card && JSON.stringify(meOf(card)) !== JSON.stringify(meOf(player))) this.changePlayer(meOf(player));
      for (const link of links.get(player.id) ?? [])
        if (link.tokenHash !== player.tokenHash) link.dismiss('moved', MOVED);
    }
  }

  moveTo(url: string): void {
    this.url = url;
    this.#tellHouse(url);
  }

  changePlayer(player: Me): void {
    const match = this.matches.of(player.id);
    this.presence.change(player);
    if (match?.header.players.some(({ id, name }) => id === player.id && name !== player.name)) match.rename(player);
  }

  /** For work that nobody waits for. */
  attempt(work: Promise<unknown>, what: string): void {
    work.catch((error: unknown) => this.ports.log.warn({ err: error }, `${what} failed`));
  }

  #tellHouse(url?: string): void {
    const frame = frameOf(JSON.stringify({ type: 'house', house: this.house.rules, url } satisfies FromLounge));
    for (const { links } of this.presence.guests()) for (const link of links) link.sendFrame(frame);
  }

  #passed(player: string, here: boolean): void {
    this.offers.notePresence(player, here);
    this.matches.of(player)?.notePresence(player, here);
    const offer = here ? this.offers.madeBy(player) : undefined;
    if (offer) this.attempt(this.matchmaker.pairUp(offer), 'pairing');
  }
}
