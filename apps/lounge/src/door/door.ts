import type { Goodbye, Me, ToLounge } from '@crosscade/core/protocol';
import { goodbye, likenessOf, parseName } from '@crosscade/core/protocol';
import type { House } from '../lobby/house.ts';
import { meOf } from '../lobby/presence.ts';
import type { Ports } from '../ports.ts';
import { hashOf, tidyCode } from '../secrets.ts';
import type { Pass, Player } from '../store/player-store.ts';
import type { Link } from '../transport/link.ts';
import type { Guesses } from './guesses.ts';
import type { Named, Names } from './names.ts';
import type { Passes } from './passes.ts';
import type { Wait, WaitingRoom } from './waiting-room.ts';

type Hello = ToLounge & { type: 'hello' };

export interface Identity extends Named {
  readonly token: string;
  /** The link that they came in by, which is not spent yet. */
  readonly pass?: Pass;
}

export interface DoorParts {
  readonly ports: Ports;
  readonly house: House;
  readonly names: Names;
  readonly passes: Passes;
  readonly guesses: Guesses;
  readonly waitingRoom: WaitingRoom;
  announce(player: Me): void;
  houseChanged(): Promise<void>;
}

const tokenHashOf = (token: string, { vouched }: Link): string => (vouched ? token : hashOf(token));

/** Finds out who is knocking, and whether they may come in. */
export class Door {
  readonly #parts: DoorParts;

  constructor(parts: DoorParts) {
    this.#parts = parts;
  }

  async identify(hello: Hello, link: Link): Promise<Identity | Goodbye> {
    const { passes } = this.#parts;
    if (hello.pass !== undefined) return this.#moveIn(hello.pass, link);
    const { token } = hello;
    const known = token === undefined ? null : await passes.playerWith(tokenHashOf(token, link));
    const key = hello.key === undefined ? null : await passes.find(hello.key, 'host');
    // A host who opens the link again needs nothing from it.
    if (hello.key !== undefined && !key && !known?.host) return goodbye('stale-host-link');
    if (!known || token === undefined) return key ? this.#addHost(hello, link, key) : this.#add(hello, link);
    const player = key ? await this.#makeHost(known, key) : await this.#readmit(known, hello, link);
    return 'why' in player ? player : { ...(await this.#comeBack(player, link)), token };
  }

  async #add(hello: Hello, link: Link): Promise<Identity | Goodbye> {
    const { names, house, waitingRoom } = this.#parts;
    const fresh = this.#newcomer(hello, link);
    if ('why' in fresh) return fresh;
    const { player, token } = fresh;
    const wrong = await this.#checkPassword(hello, link);
    if (wrong) return wrong;

    const others = await this.#othersIn(hello, link);
    const ids = others.map(({ id }) => id);
    const cause = (): Wait | null =>
      house.rules.door === 'locked' ? 'door-locked' : house.removedLately(link.address, ids) ? 'door-watched' : null;
    if (cause()) {
      if (await names.inUse(player.name)) return goodbye('name-in-use', player.name);
      if (!(await waitingRoom.wait(link, player.name, cause))) return goodbye('turned-away');
    }
    const named = await names.add(others.some(({ muted }) => muted) ? { ...player, muted: true } : player);
    return named ? { player: named.player, notice: named.notice, token } : goodbye('name-in-use', player.name);
  }

  async #addHost(hello: Hello, link: Link, key: Pass): Promise<Identity | Goodbye> {
    const { names, passes } = this.#parts;
    const fresh = this.#newcomer(hello, link);
    if ('why' in fresh) return fresh;
    const named = await names.add(fresh.player, key.player);
    if (!named) return goodbye('name-in-use', fresh.player.name);
    const { id, tokenHash } = named.player;
    if (!(await passes.open(key, id, tokenHash))) return goodbye('stale-host-link');
    return { ...named, player: { ...named.player, host: true }, token: fresh.token, pass: key };
  }

  /** They have their token already, so there is nothing to wait for. */
  async #makeHost(known: Player, key: Pass): Promise<Player | Goodbye> {
    const { passes } = this.#parts;
    const host =
      (await passes.open(key, null, known.tokenHash)) && (await passes.spend(key, known.id, known.tokenHash));
    if (!host || !host.host) return goodbye('stale-host-link');
    if (known.removed !== null) await this.#parts.houseChanged();
    if (!known.host) this.#parts.announce(meOf(host));
    return host;
  }

  async #readmit(known: Player, hello: Hello, link: Link): Promise<Player | Goodbye> {
    const { ports, house, waitingRoom } = this.#parts;
    if (known.host) return known;
    if (known.removed !== null) return goodbye('removed');
    const salt = house.password?.salt;
    if (salt !== undefined && known.admitted !== salt) {
      const wrong = await this.#checkPassword(hello, link);
      if (wrong) return wrong;
      await ports.store.changePlayer(known.id, { admitted: salt });
    }

    const others = await this.#othersIn(hello, link);
    const ids = others.map(({ id }) => id);
    const cause = (): Wait | null => (ids.length > 0 && house.removedLately(null, ids) ? 'door-watched' : null);
    if (cause() && !(await waitingRoom.wait(link, known.name, cause))) return goodbye('turned-away');
    if (known.muted || !others.some(({ muted }) => muted)) return known;
    await ports.store.changePlayer(known.id, { muted: true });
    this.#parts.announce(meOf({ ...known, muted: true }));
    return { ...known, muted: true };
  }

  async #moveIn(code: string, link: Link): Promise<Identity | Goodbye> {
    const { ports, passes } = this.#parts;
    const pass = await passes.find(code, 'handover');
    const player = pass?.player ? await ports.store.player(pass.player) : null;
    if (!pass || !player) return goodbye('stale-link');
    if (player.removed !== null) return goodbye('removed');
    const token = player.id + ports.ids.secret();
    if (!(await passes.open(pass, player.id, hashOf(token)))) return goodbye('stale-link');
    return { ...(await this.#comeBack({ ...player, tokenHash: hashOf(token) }, link)), token, pass };
  }

  async #comeBack(player: Player, { address }: Link): Promise<Named> {
    const { ports, names } = this.#parts;
    if (player.address !== address) await ports.store.changePlayer(player.id, { address });
    return names.restore(player);
  }

  #newcomer(hello: Hello, { address }: Link): Identity | Goodbye {
    const { ports, house } = this.#parts;
    const name = parseName(hello.name);
    if (!name.ok) return goodbye('bad-name', name.reason);
    const id = ports.ids.id();
    const token = id + ports.ids.secret();
    const admitted = house.password?.salt ?? null;
    const [tokenHash, seen] = [hashOf(token), ports.date()];
    return {
      player: { id, name: name.value, tokenHash, host: false, muted: false, admitted, address, seen, removed: null },
      token,
    };
  }

  #othersIn({ others = [] }: Hello, link: Link): Promise<Player[]> {
    return this.#parts.ports.store.playersWithTokens(others.map((token) => tokenHashOf(token, link)));
  }

  async #checkPassword({ name, password: typed, door }: Hello, link: Link): Promise<Goodbye | null> {
    const { house, guesses } = this.#parts;
    if (!house.password || (door !== undefined && hashOf(tidyCode(door)) === hashOf(house.doorKey ?? '?'))) return null;
    if (typed === undefined) return goodbye('password-needed');
    const judge = async (): Promise<true | null> => ((await house.password?.is(typed)) ?? true) || null;
    return (await guesses.take(link, hashOf(likenessOf(name)), judge)) ? null : goodbye('wrong-password');
  }
}
