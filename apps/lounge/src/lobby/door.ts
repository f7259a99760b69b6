import type { Millis } from '@crosscade/core/kernel';
import type { Dismissal, ToLounge } from '@crosscade/core/protocol';
import { parseName } from '@crosscade/core/protocol';
import type { Matches } from '../matches/matches.ts';
import type { Ports } from '../ports.ts';
import { hashOf, SECRET_LENGTH, tidyCode } from '../ports.ts';
import type { Pass, Player } from '../store/store.ts';
import type { House } from './house.ts';
import type { Presence } from './presence.ts';
import { meOf, takenReason } from './presence.ts';
import { RateLimit } from './rate-limit.ts';

type Hello = ToLounge & { type: 'hello' };

export interface Identity {
  readonly player: Player;
  readonly token: string;
}

export interface TurnedAway {
  readonly why: Dismissal;
  readonly reason: string;
}

export interface DoorParts {
  readonly ports: Ports;
  readonly presence: Presence;
  readonly matches: Matches;
  readonly house: House;
}

const PASS_LENGTH = 10;
const KEY_LENGTH = 20;

export const REMOVED: TurnedAway = { why: 'removed', reason: 'The host has removed you from this lounge.' };
export const MOVED = 'You have moved to another device.';
const TOO_MANY = 'There have been too many wrong tries from your address: wait a minute.';
const STALE_PASS: TurnedAway = { why: 'link', reason: 'That link has been used or has expired: make a new one.' };
const STALE_KEY: TurnedAway = {
  why: 'link',
  reason: 'That host link has been used or has expired: start the lounge again for a new one.',
};

export const nameInUse = (name: string): TurnedAway => ({ why: 'name', reason: takenReason(name) });

/** A token is its player's id, which is how its hash is found, and then a secret. */
const ownerOf = (token: string): string => token.slice(0, -SECRET_LENGTH);

/** Finds out who is knocking, and whether they may come in. */
export class Door {
  readonly #parts: DoorParts;
  readonly #wrongPasswords: RateLimit;
  /** Guesses are judged one at a time, so that a burst of them cannot outrun their count. */
  #judging: Promise<unknown> = Promise.resolve();

  constructor(parts: DoorParts) {
    this.#parts = parts;
    this.#wrongPasswords = new RateLimit(parts.ports.clock, parts.ports.limits.wrongTriesPerAddress, 60_000);
  }

  /** The caller checks the name against those present once more, in the same tick as it lets the player in. */
  async identify(hello: Hello, address: string): Promise<Identity | TurnedAway> {
    if (hello.pass !== undefined) return this.#moveIn(hello.pass);
    const { ports, house } = this.#parts;
    const known = hello.token === undefined ? null : await this.#holderOf(hello.token);
    const found = hello.key === undefined ? null : await this.#findPass(hello.key);
    const key = found?.player === null ? found : null;
    // A host who opens the link again needs nothing from it.
    if (hello.key !== undefined && !key && !known?.player.host) return STALE_KEY;

    const { password } = house;
    const trusted = key !== null || known?.player.host || known?.player.admitted === password?.salt;
    const wrong = password && !trusted ? await this.#checkPassword(hello.password, address) : null;
    if (wrong) return wrong;

    const identity = known ?? this.#newcomer(hello.name, password?.salt ?? null);
    if ('why' in identity) return identity;
    if (!key && !identity.player.host && house.bars(identity.player.name)) return REMOVED;
    if (!(await this.#mayUseName(identity.player))) return nameInUse(identity.player.name);
    // A link is used up last, so that a name which is taken does not cost it.
    if (key && !(await ports.store.usePass(key.hash))) return STALE_KEY;

    const player = key ? { ...identity.player, host: true } : identity.player;
    if (!known) await ports.store.addPlayer(player);
    if (known && password && !trusted) await ports.store.admit([player.id], password.salt);
    if (known && key && !known.player.host) await this.#makeHost(player);
    return { player, token: identity.token };
  }

  /** For a link that moves this player to another device. */
  async handover(player: string): Promise<{ readonly code: string; readonly life: Millis }> {
    const life = this.#parts.ports.limits.handoverSeconds * 1000;
    return { code: await this.#issue(player, PASS_LENGTH, life), life };
  }

  /** For a link that makes a host of whoever uses it. */
  hostKey(): Promise<string> {
    return this.#issue(null, KEY_LENGTH, this.#parts.ports.limits.hostLinkSeconds * 1000);
  }

  async #issue(player: string | null, length: number, life: Millis): Promise<string> {
    const { store, ids, date } = this.#parts.ports;
    const code = ids.code(length);
    await store.addPass({ hash: hashOf(code), player, expires: date() + life }, date());
    return code;
  }

  #tokenFor(id: string): string {
    return id + this.#parts.ports.ids.secret();
  }

  async #holderOf(token: string): Promise<Identity | null> {
    const player = await this.#parts.ports.store.player(ownerOf(token));
    return player?.tokenHash === hashOf(token) ? { player, token } : null;
  }

  #newcomer(typed: string, admitted: string | null): Identity | TurnedAway {
    const name = parseName(typed);
    if (!name.ok) return { why: 'name', reason: name.reason };
    const id = this.#parts.ports.ids.id();
    const token = this.#tokenFor(id);
    const muted = this.#parts.house.mutes(name.value);
    const player = { id, name: name.value, tokenHash: hashOf(token), host: false, muted, admitted };
    return { player, token };
  }

  /** A name is reserved while its owner is present or seated. One's own seat is made ready on the way. */
  async #mayUseName(player: Player): Promise<boolean> {
    const { ports, presence, matches } = this.#parts;
    if (presence.nameTaken(player)) return false;
    const seat = await ports.store.seatNamed(player.name);
    if (seat?.player !== player.id) return !seat || matches.releaseName(seat);
    await matches.loadSeat(seat);
    return true;
  }

  async #makeHost(player: Player): Promise<void> {
    const { ports, presence } = this.#parts;
    await ports.store.changePlayer(player.id, { host: true });
    ports.peers.tell({ type: 'changed', player: meOf(player) });
    presence.change(meOf(player));
  }

  /** The old token stops working, so a seat never stays open on a device that has been left behind. */
  async #moveIn(code: string): Promise<Identity | TurnedAway> {
    const { ports, presence, house } = this.#parts;
    const pass = await this.#findPass(code);
    const player = pass?.player ? await ports.store.player(pass.player) : null;
    if (!pass || !player) return STALE_PASS;
    if (!player.host && house.bars(player.name)) return REMOVED;
    if (!(await this.#mayUseName(player)) || !(await ports.store.usePass(pass.hash))) return STALE_PASS;
    const token = this.#tokenFor(player.id);
    const tokenHash = hashOf(token);
    await ports.store.changePlayer(player.id, { tokenHash });
    presence.dismiss(player.id, 'moved', MOVED);
    return { player: { ...player, tokenHash }, token };
  }

  /** Links are too long to guess, so wrong ones need no counting. */
  async #findPass(code: string): Promise<Pass | null> {
    const { store, date } = this.#parts.ports;
    const pass = await store.pass(hashOf(tidyCode(code)));
    return pass && pass.expires > date() ? pass : null;
  }

  #checkPassword(typed: string | undefined, address: string): Promise<TurnedAway | null> {
    const verdict = this.#judging.then(async () => {
      if (typed === undefined) return 'This lounge has a password: ask its host for it.';
      if (this.#wrongPasswords.reached(address)) return TOO_MANY;
      if ((await this.#parts.house.password?.is(typed)) ?? true) return null;
      this.#wrongPasswords.count(address);
      return 'That is not the password: ask the host for it.';
    });
    this.#judging = verdict.catch(() => undefined);
    return verdict.then((reason) => (reason === null ? null : { why: 'password', reason }));
  }
}
