import type { Cancel } from '@crosscade/core/kernel';
import type { DoorState, Knock } from '@crosscade/core/protocol';
import { WAITS } from '@crosscade/core/protocol';
import type { House } from '../lobby/house.ts';
import type { Presence } from '../lobby/presence.ts';
import type { Ports } from '../ports.ts';
import type { Link } from '../transport/link.ts';

export type Wait = keyof typeof WAITS;

/** Well within the six seconds after which our own clients give up on a silent lounge. */
export const WAITING_EVERY = 3_000;

export const sayWaiting = (link: Link, code: Wait): void => link.send({ type: 'waiting', code, reason: WAITS[code] });

interface Waiter {
  readonly knock: Knock;
  /** Asks again whether there is cause to wait. */
  review(): void;
  answer(letIn: boolean): void;
}

/** The newcomers who wait for a host, on any node. */
export class WaitingRoom {
  readonly #ports: Ports;
  readonly #presence: Presence;
  readonly #house: House;
  readonly #here = new Map<string, Waiter>();
  readonly #elsewhere = new Map<string, readonly Knock[]>();
  #told = '';

  constructor(ports: Ports, presence: Presence, house: House) {
    this.#ports = ports;
    this.#presence = presence;
    this.#house = house;
  }

  /** What hosts are shown, longest wait first. */
  get door(): DoorState {
    const all = [...this.#local(), ...[...this.#elsewhere.values()].flat()].sort((a, b) => (a.id < b.id ? -1 : 1));
    return { waiting: all.slice(0, this.#ports.limits.listedPlayers), key: this.#house.doorKey };
  }

  /** Whether the newcomer may come in: once a host has answered, or `cause` gives none any more. */
  wait(link: Link, name: string, cause: () => Wait | null): Promise<boolean> {
    const { ids, clock } = this.#ports;
    if (!link.open) return Promise.resolve(false);
    return new Promise((resolve) => {
      const knock = { id: ids.id(), name, address: link.address };
      let stopReviewing: Cancel | undefined;
      const answer = (letIn: boolean): void => {
        stopReviewing?.();
        stopWatching();
        this.#here.delete(knock.id);
        this.publish();
        resolve(letIn);
      };
      const review = (): void => {
        const wait = cause();
        if (wait === null) return answer(true);
        sayWaiting(link, wait);
        stopReviewing?.();
        stopReviewing = clock.after(WAITING_EVERY, review);
      };
      const stopWatching = link.whenGone(() => answer(false));
      this.#here.set(knock.id, { knock, review, answer });
      this.publish();
      review();
    });
  }

  /** On this node only. Without an id, for everybody. */
  answer(id: string | undefined, letIn: boolean): void {
    for (const waiter of [...this.#here.values()]) if (id === undefined || id === waiter.knock.id) waiter.answer(letIn);
  }

  /** After a change to the house rules. */
  review(): void {
    for (const waiter of [...this.#here.values()]) waiter.review();
    this.#tellHosts();
  }

  publish(): void {
    this.#ports.peers.tell({ type: 'knocks', knocks: this.#local() });
    this.#tellHosts();
  }

  hear(knocks: readonly Knock[], node: string): void {
    if (knocks.length > 0) this.#elsewhere.set(node, knocks);
    else this.#elsewhere.delete(node);
    this.#tellHosts();
  }

  #local(): Knock[] {
    return Array.from(this.#here.values(), ({ knock }) => knock).slice(0, this.#ports.limits.listedPlayers);
  }

  #tellHosts(): void {
    const { door } = this;
    const before = this.#told;
    this.#told = JSON.stringify(door);
    if (this.#told !== before) this.#presence.tellHosts({ type: 'door', door });
  }
}
