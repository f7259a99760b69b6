import type { Person } from '@crosscade/core/protocol';
import type { Presence } from '../lobby/presence.ts';
import type { Ports } from '../ports.ts';
import { RateLimit } from '../rate-limit.ts';

/** Work that takes less than this is not counted at all. */
const UNIT = 25;

/** Some deals take a while, such as twenty invented figures. Whoever asks for one after another is made to wait. */
export class CpuQuota {
  readonly #ports: Ports;
  readonly #presence: Presence;
  readonly #units: RateLimit;

  constructor(ports: Ports, presence: Presence) {
    this.#ports = ports;
    this.#presence = presence;
    this.#units = new RateLimit(ports.clock, (ports.limits.dealingSeconds * 1000) / UNIT, 60_000);
  }

  exhausted(address: string): boolean {
    return this.#units.reached(address);
  }

  /** Does the work, and counts its time against the players' addresses. */
  spend<T>(players: readonly Person[], work: () => T): T {
    const { clock } = this.#ports;
    const start = clock.now();
    const result = work();
    const units = Math.floor((clock.now() - start) / UNIT);
    if (units === 0) return result;
    for (const address of new Set(players.map(({ id }) => this.#presence.card(id)?.address)))
      for (let unit = 0; address !== undefined && unit < units; unit++) this.#units.count(address);
    return result;
  }
}
