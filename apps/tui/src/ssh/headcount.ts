import type { Cancel, Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { SshLimits } from './ports.ts';

/** Counts who is here against the limits on sessions, in all and for each address. */
export class Headcount {
  readonly #limits: SshLimits;
  readonly #spare: number;
  readonly #byAddress = new Map<string, number>();
  #all = 0;

  /** `spare` more are let in than the limits say. */
  constructor(limits: SshLimits, spare = 0) {
    this.#limits = limits;
    this.#spare = spare;
  }

  /** Gives what to call, once, on leaving. */
  enter(address: string): Result<Cancel> {
    const { sshSessions, sshSessionsPerAddress } = this.#limits;
    if ((this.#byAddress.get(address) ?? 0) >= sshSessionsPerAddress + this.#spare)
      return refuse(`Your address has as many ssh sessions as one may, ${sshSessionsPerAddress}: close one of them.`);
    if (this.#all >= sshSessions + this.#spare)
      return refuse(`The lounge has as many ssh sessions as it takes, ${sshSessions}: try later, or use a browser.`);
    this.#count(address, 1);
    return ok(() => this.#count(address, -1));
  }

  #count(address: string, change: number): void {
    const count = (this.#byAddress.get(address) ?? 0) + change;
    this.#all += change;
    if (count > 0) this.#byAddress.set(address, count);
    else this.#byAddress.delete(address);
  }
}
