import type { Result } from '@crosscade/core/kernel';
import { DONE } from '@crosscade/core/kernel';
import type { Me } from '@crosscade/core/protocol';
import { numberedName, refusal } from '@crosscade/core/protocol';
import type { Offers } from '../lobby/offers.ts';
import type { Presence } from '../lobby/presence.ts';
import { meOf } from '../lobby/presence.ts';
import type { Ports } from '../ports.ts';
import type { Player } from '../store/player-store.ts';
import type { Attendance } from './attendance.ts';

export interface NamesParts {
  readonly ports: Ports;
  readonly presence: Presence;
  readonly offers: Offers;
  readonly attendance: Attendance;
  announce(player: Me, notice?: string): void;
}

/** A player under the name that they got, with the reason if it is not the one that they wanted. */
export interface Named {
  readonly player: Player;
  readonly notice?: string;
}

/** Stores a name for somebody. False if another than `instead` has it by then. */
type Take = (name: string, instead: string | null) => Promise<boolean>;

/** Numbers go up by one as far as this, and then in leaps, so that a thousand Bos cost no thousand reads. */
const IN_SEQUENCE = 40;

/** Another node may not yet have told of a player who came as lately as this. */
const JUST_CAME = 2_000;

const keptNotice = (wanted: string, given: string): string =>
  `The name ${wanted} is kept for a player who has been here before, so you are ${given}. If that was you, use your old device, or ask the host to say that this is ${wanted}.`;

/** Who may go by which name. The store gives each to one player, and this decides when it can pass to another. */
export class Names {
  readonly #parts: NamesParts;

  constructor(parts: NamesParts) {
    this.#parts = parts;
  }

  /** Whether somebody who is here has it, other than `except`. */
  async inUse(name: string, except?: string | null): Promise<boolean> {
    const holder = await this.#parts.ports.store.holderOf(name);
    return holder !== null && holder.id !== except && this.#isHere(holder);
  }

  /** Stores a newcomer, or gives null if their name is in use. `giving` is a player whose name is theirs for the taking. */
  async add(newcomer: Player, giving?: string | null): Promise<Named | null> {
    const { store } = this.#parts.ports;
    // Nearly every name is free, which trying to take it shows at less cost than asking does.
    if (await store.addPlayer(newcomer, null)) return { player: newcomer };
    const take: Take = (name, instead) => store.addPlayer({ ...newcomer, name }, instead);
    const holder = await store.holderOf(newcomer.name);
    if (holder && holder.id !== giving) {
      if (await this.#isHere(holder)) return null;
      if (await this.#keeps(holder)) return this.#number(newcomer, holder.name, take);
    }
    return (await take(newcomer.name, holder?.id ?? null)) ? { player: newcomer } : null;
  }

  /** A player who comes back has their own name, unless it has lapsed and somebody else has earned it since. */
  async restore(player: Player): Promise<Named> {
    const { ports, presence } = this.#parts;
    const holder = await ports.store.holderOf(player.name);
    if (holder?.id === player.id) return { player };
    if ((holder && (await this.#keeps(holder))) || !(await this.#takeFor(player)(player.name, holder?.id ?? null)))
      return this.#renumber(player, `While you were away, the name ${player.name} has gone to another player`);
    if (holder && presence.card(holder.id))
      await this.#renumber(holder, `The ${player.name} who was here before has come back`);
    return { player };
  }

  /** By a host's order. */
  async rename(player: Player, name: string): Promise<Result<void>> {
    const holder = await this.#parts.ports.store.holderOf(name);
    if (holder && holder.id !== player.id) {
      if (await this.#isHere(holder)) return refusal('name-in-use', name);
      if (await this.#keeps(holder)) return refusal('name-kept', holder.name);
    }
    if (!(await this.#takeFor(player)(name, holder?.id ?? null))) return refusal('name-in-use', name);
    this.#parts.announce(meOf({ ...player, name }));
    return DONE;
  }

  #takeFor({ id }: Player): Take {
    return (name, instead) => this.#parts.ports.store.rename(id, name, instead);
  }

  async #renumber(old: Player, cause: string): Promise<Named> {
    const { player } = await this.#number(old, old.name, this.#takeFor(old));
    const notice = `${cause}, so you are ${player.name}.`;
    this.#parts.announce(meOf(player), notice);
    return { player, notice };
  }

  async #number(player: Player, stem: string, take: Take): Promise<Named> {
    const { store, rng } = this.#parts.ports;
    for (let number = 2; ; number += 1 + (number < IN_SEQUENCE ? 0 : rng.below(number))) {
      const name = numberedName(stem, number);
      const holder = await store.holderOf(name);
      const free = !holder || !((await this.#keeps(holder)) || (await this.#isHere(holder)));
      if (free && (await take(name, holder?.id ?? null)))
        return { player: { ...player, name }, notice: keptNotice(stem, name) };
    }
  }

  async #isHere({ id, seen }: Player): Promise<boolean> {
    const { ports, presence } = this.#parts;
    if (!presence.card(id) && ports.date() - seen < JUST_CAME) await ports.peers.awaitNews();
    return presence.card(id) !== undefined;
  }

  async #keeps(holder: Player): Promise<boolean> {
    const { ports, offers, attendance } = this.#parts;
    if (attendance.absenceOf(holder) >= ports.limits.abandonedSeconds * 1000) return false;
    const marked = holder.host || holder.muted || holder.removed !== null || offers.madeBy(holder.id) !== undefined;
    return marked || ports.store.hasResultOrSeat(holder.id);
  }
}
