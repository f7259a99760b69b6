import type { FromLounge, Goodbye, Me, Person } from '@crosscade/core/protocol';
import { likenessOf } from '@crosscade/core/protocol';
import type { PresenceCard, Seats } from '../cluster/news.ts';
import type { Peers } from '../cluster/peers.ts';
import type { Link } from '../transport/link.ts';

/** A player who is in the lounge, by one connection or, with a second tab, by several. */
interface Guest {
  card: PresenceCard;
  /** Of their name. */
  likeness: string;
  links: readonly Link[];
  /** The other nodes that they are connected to. */
  nodes: readonly string[];
}

export interface PresenceListener {
  /** A player has come into the lounge or gone out of it, by whichever node. */
  cameOrWent(player: string, here: boolean): void;
  /** Something that the lobby shows may have changed. */
  changed(): void;
}

const NONE: readonly never[] = [];

/** Whoever still sits at a finished series is free. */
export const inPlay = (seats: Seats | null): boolean => seats !== null && !seats.over;

/** Whom a host's one press seats: everybody who is free, but for hosts and bots. */
export const isFreePupil = ({ host, client, seats }: PresenceCard): boolean =>
  !host && client !== 'bot' && !inPlay(seats);

export const meOf = ({ id, name, host, muted }: Me): Me => ({ id, name, host, muted });

/** Spelled out, so that all cards share one layout, which keeps them small and quick to read. */
export const cardOf = (
  { id, name, host, muted }: Me,
  { client, address, since }: Pick<PresenceCard, 'client' | 'address' | 'since'>,
  seats: Seats | null,
): PresenceCard => ({ id, name, host, muted, client, address, since, seats });

export const personOf = ({ id, name }: Person): Person => ({ id, name });

/** Who is here, on any node, in order of arrival. */
export class Presence {
  readonly #peers: Peers;
  readonly #listener: PresenceListener;
  readonly #byId = new Map<string, Guest>();
  readonly #hosts = new Set<string>();

  constructor(peers: Peers, listener: PresenceListener) {
    this.#peers = peers;
    this.#listener = listener;
  }

  get count(): number {
    return this.#byId.size;
  }

  guests(): Iterable<Readonly<Guest>> {
    return this.#byId.values();
  }

  cards(): PresenceCard[] {
    return Array.from(this.#byId.values(), ({ card }) => card);
  }

  /** The cards of those connected to this node. */
  local(): PresenceCard[] {
    return [...this.#byId.values()].filter(({ links }) => links.length > 0).map(({ card }) => card);
  }

  card(id: string): PresenceCard | undefined {
    return this.#byId.get(id)?.card;
  }

  linksOf(id: string): readonly Link[] {
    return this.#byId.get(id)?.links ?? NONE;
  }

  /** The other nodes that these players are connected to. */
  nodesOf(players: readonly Pick<Person, 'id'>[]): string[] {
    return players.flatMap(({ id }) => this.#byId.get(id)?.nodes ?? NONE);
  }

  /** On this node only. */
  tell(id: string, message: FromLounge): void {
    for (const link of this.linksOf(id)) link.send(message);
  }

  tellAll(message: FromLounge): void {
    const text = JSON.stringify(message);
    for (const { links } of this.#byId.values()) for (const link of links) link.sendText(text);
  }

  tellHosts(message: FromLounge): void {
    for (const id of this.#hosts) this.tell(id, message);
  }

  /** Ends a player's connections on every node, but for those that hold the token with the `spared` hash. */
  dismiss(player: string, goodbye: Goodbye, spared?: string): void {
    this.#peers.tell({ type: 'dismissed', player, goodbye, spared });
    this.dismissHere(player, goodbye, spared);
  }

  dismissHere(player: string, goodbye: Goodbye, spared?: string): void {
    for (const link of this.linksOf(player)) if (link.login?.tokenHash !== spared) link.dismiss(goodbye);
  }

  enter(card: PresenceCard, link: Link): void {
    this.#arrive(card, (guest) => (guest.links = guest.links.concat(link)));
    this.#peers.tell({ type: 'here', card });
  }

  exit(player: string, link: Link): void {
    const guest = this.#byId.get(player);
    if (!guest) return;
    guest.links = guest.links.filter((open) => open !== link);
    if (guest.links.length === 0) this.#peers.tell({ type: 'gone', player });
    this.#dropIfGone(guest);
  }

  /** Only a player's own node says where they sit, since another's copy of their match may be behind. */
  seat(player: string, seats: Seats | null): void {
    const guest = this.#byId.get(player);
    if (!guest?.links.length || guest.card.seats === seats) return;
    guest.card = cardOf(guest.card, guest.card, seats);
    this.#peers.tell({ type: 'here', card: guest.card });
    this.#listener.changed();
  }

  change(player: Me, notice?: string): void {
    const guest = this.#byId.get(player.id);
    if (!guest) return;
    this.#setCard(guest, cardOf(player, guest.card, guest.card.seats));
    this.tell(player.id, { type: 'you', you: player, notice });
    this.#listener.changed();
  }

  hearOf(card: PresenceCard, node: string): void {
    // This node knows best where its own guests sit.
    const seats = this.linksOf(card.id).length > 0 ? (this.card(card.id)?.seats ?? null) : card.seats;
    this.#arrive(cardOf(card, card, seats), (guest) => (guest.nodes = [...new Set([...guest.nodes, node])]));
  }

  hearGone(player: string, node: string): void {
    const guest = this.#byId.get(player);
    if (!guest?.nodes.includes(node)) return;
    guest.nodes = guest.nodes.filter((other) => other !== node);
    this.#dropIfGone(guest);
  }

  /** These, and nobody else, are connected to that node. */
  hearAllPresent(cards: readonly PresenceCard[], node: string): void {
    const listed = new Set(cards.map(({ id }) => id));
    for (const player of this.#byId.keys()) if (!listed.has(player)) this.hearGone(player, node);
    for (const card of cards) this.hearOf(card, node);
  }

  #arrive(card: PresenceCard, connect: (guest: Guest) => void): void {
    const known = this.#byId.get(card.id);
    const guest = known ?? { card, likeness: '', links: NONE, nodes: NONE };
    this.#byId.set(card.id, guest);
    this.#setCard(guest, card);
    connect(guest);
    if (!known) this.#listener.cameOrWent(card.id, true);
    this.#listener.changed();
  }

  #setCard(guest: Guest, card: PresenceCard): void {
    guest.card = card;
    guest.likeness = likenessOf(card.name);
    if (card.host) this.#hosts.add(card.id);
    else this.#hosts.delete(card.id);
  }

  #dropIfGone(guest: Guest): void {
    if (guest.links.length > 0 || guest.nodes.length > 0) return;
    this.#byId.delete(guest.card.id);
    this.#hosts.delete(guest.card.id);
    this.#listener.cameOrWent(guest.card.id, false);
    this.#listener.changed();
  }
}
