import type { HouseRules, Me } from '@crosscade/core/protocol';
import { goodbye } from '@crosscade/core/protocol';
import type { News } from './cluster/news.ts';
import { Contests } from './contests/contests.ts';
import { Attendance } from './door/attendance.ts';
import { Door } from './door/door.ts';
import { Guesses } from './door/guesses.ts';
import { Names } from './door/names.ts';
import { Passes } from './door/passes.ts';
import { WaitingRoom } from './door/waiting-room.ts';
import { Chat } from './lobby/chat.ts';
import { House } from './lobby/house.ts';
import { Leaderboards } from './lobby/leaderboards.ts';
import { LobbyList } from './lobby/lobby-list.ts';
import { Matchmaker } from './lobby/matchmaker.ts';
import { Offers } from './lobby/offers.ts';
import { cardOf, meOf, Presence } from './lobby/presence.ts';
import { Matches } from './matches/matches.ts';
import { SlowMatches } from './matches/slow-matches.ts';
import type { Ports } from './ports.ts';
import { Profiles } from './ratings/profiles.ts';

/** The parts of a lounge that every visit shares, and the changes that concern several of them. */
export class Services {
  readonly ports: Ports;
  readonly house: House;
  readonly presence: Presence;
  readonly offers: Offers;
  readonly lobbyList: LobbyList;
  readonly matches: Matches;
  readonly slowMatches: SlowMatches;
  readonly contests: Contests;
  readonly attendance: Attendance;
  readonly names: Names;
  readonly passes: Passes;
  readonly guesses: Guesses;
  readonly waitingRoom: WaitingRoom;
  readonly door: Door;
  readonly matchmaker: Matchmaker;
  readonly chat: Chat;
  readonly leaderboards: Leaderboards;
  readonly profiles: Profiles;
  /** The address to give to others, when a client's own might not do. */
  url: string | null;

  constructor(ports: Ports, url: string | null) {
    const changed = (): void => this.lobbyList.changed();
    this.ports = ports;
    this.url = url;
    this.house = new House(ports);
    this.presence = new Presence(ports.peers, {
      cameOrWent: (player, here) => this.#cameOrWent(player, here),
      changed,
    });
    this.offers = new Offers(ports, this.presence, {
      quickChanged: changed,
      overdue: (offer) => this.attempt(this.matchmaker.pairUp(offer), 'pairing'),
    });
    this.lobbyList = new LobbyList(ports, this.presence, this.offers);
    this.matches = new Matches(
      ports,
      this.presence,
      this.house,
      {
        load: (id) => this.contests.load(id),
        listInUse: () => this.contests.listInUse,
      },
      (header, turn, seq) => this.slowMatches.announce(header, turn, seq),
    );
    this.slowMatches = new SlowMatches(this);
    this.contests = new Contests(this);
    this.attendance = new Attendance(ports, this.presence);
    this.names = new Names(this);
    this.passes = new Passes(ports, this.presence);
    this.guesses = new Guesses(ports);
    this.waitingRoom = new WaitingRoom(ports, this.presence, this.house);
    this.door = new Door(this);
    this.matchmaker = new Matchmaker(this);
    this.chat = new Chat(this);
    this.leaderboards = new Leaderboards(ports, this.house);
    this.profiles = new Profiles(this);
  }

  async open(): Promise<void> {
    await this.readHouse();
    await this.contests.open();
    for (const invite of await this.ports.store.invites()) this.offers.add(invite);
    this.slowMatches.start();
  }

  /** Has every node read what a host has stored. */
  houseChanged(): Promise<void> {
    this.ports.peers.tell({ type: 'house' });
    return this.readHouse();
  }

  /** Puts into effect, on this node, the host's settings as the store has them. */
  async readHouse(): Promise<void> {
    const before = JSON.stringify(this.house.rules);
    await this.house.read();
    this.leaderboards.forget();
    this.contests.noteNewEvents();
    if (JSON.stringify(this.house.rules) !== before) this.#tellHouse();
    for (const { id } of this.presence.local())
      if (this.house.hasRemoved(id)) this.presence.dismissHere(id, goodbye('removed'));
    this.waitingRoom.review();
    await this.chat.read();
  }

  /** For when news from another node may have been lost: what was done to this node's players is in the store. */
  async readPlayers(): Promise<void> {
    const links = this.presence.local().flatMap(({ id }) => this.presence.linksOf(id));
    const logins = links.flatMap((link) => (link.login && !link.login.pass ? [{ link, ...link.login }] : []));
    const stored = await this.ports.store.playersWithTokens(logins.map(({ tokenHash }) => tokenHash));
    const byToken = new Map(stored.map((player) => [player.tokenHash, meOf(player)]));
    for (const { link, player: from, tokenHash } of logins) {
      const [player, card] = [byToken.get(tokenHash), this.presence.card(from)];
      if (!player) link.dismiss(goodbye('moved'));
      else if (player.id !== from) await this.mergePlayer({ from, player, tokenHash });
      else if (card && JSON.stringify(meOf(card)) !== JSON.stringify(player)) this.changePlayer(player);
    }
  }

  moveTo(url: string): void {
    this.url = url;
    this.#tellHouse(url);
  }

  announceSsh(ssh: HouseRules['ssh']): void {
    this.house.ssh = ssh;
    this.#tellHouse();
  }

  /** Tells every node of a stored change to a player. */
  announce(player: Me, notice?: string): void {
    this.ports.peers.tell({ type: 'changed', player, notice });
    this.changePlayer(player, notice);
  }

  changePlayer(player: Me, notice?: string): void {
    const wasHost = this.presence.card(player.id)?.host;
    this.presence.change(player, notice);
    this.lobbyList.notePlayer(player);
    if (player.host !== wasHost) this.#followRole(player);
    this.contests.noteNewEvents();
    for (const match of this.matches.all().filter((one) => one.slow || one === this.matches.of(player.id)))
      if (match.header.players.some(({ id, name }) => id === player.id && name !== player.name)) match.rename(player);
  }

  /** On this node, the newer player's connections go on as the older one, whose own are signed out. */
  async mergePlayer({ from, player, tokenHash }: Omit<News & { type: 'merged' }, 'type'>): Promise<void> {
    const { presence, matches } = this;
    presence.dismissHere(player.id, goodbye('merged'), tokenHash);
    if (presence.linksOf(from).length > 0) await matches.loadSeatOf(player.id);
    const [card, links, match] = [presence.card(from), presence.linksOf(from), matches.of(player.id)];
    if (!card || links.length === 0) return;
    for (const link of links) {
      presence.exit(from, link);
      link.login &&= { ...link.login, player: player.id };
      presence.enter(cardOf(player, card, match?.seats ?? null), link);
      link.send({ type: 'you', you: player, notice: `The host has said who you are: welcome back, ${player.name}.` });
      if (match) matches.viewers.release(link);
      if (match) link.send(match.seated(player.id));
    }
    for (const slow of await this.slowMatches.of(player.id))
      presence.tell(player.id, { type: 'slow-match', match: slow });
    if (player.host !== card.host) this.#followRole(player);
  }

  /** For work that nobody waits for. */
  attempt(work: Promise<unknown>, what: string): void {
    work.catch((error: unknown) => this.ports.log.warn({ err: error }, `${what} failed`));
  }

  #followRole({ id, host }: Me): void {
    for (const link of this.presence.linksOf(id)) this.lobbyList.followRole(link, host);
    if (host) this.presence.tell(id, { type: 'door', door: this.waitingRoom.door });
  }

  #tellHouse(url?: string): void {
    this.presence.tellAll({ type: 'house', house: this.house.rules, url });
  }

  #cameOrWent(player: string, here: boolean): void {
    this.offers.notePresence(player, here);
    this.matches.of(player)?.notePresence(player, here);
    const offer = here ? this.offers.madeBy(player) : undefined;
    if (offer) this.attempt(this.matchmaker.pairUp(offer), 'pairing');
  }
}
