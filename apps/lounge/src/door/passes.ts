import type { Millis } from '@crosscade/core/kernel';
import { goodbye } from '@crosscade/core/protocol';
import type { Presence } from '../lobby/presence.ts';
import type { Ports } from '../ports.ts';
import { hashOf, LINK_CODE_LENGTH, tidyCode } from '../secrets.ts';
import type { Pass, Player } from '../store/player-store.ts';

type Issuer = Pick<Ports, 'store' | 'ids' | 'date'>;

async function issue({ store, ids, date }: Issuer, player: string | null, life: Millis): Promise<string> {
  const code = ids.code(LINK_CODE_LENGTH);
  await store.addPass({ hash: hashOf(code), host: player === null, player, expires: date() + life });
  return code;
}

/** For a link that makes a host of whoever uses it. The unused ones before it are void from now on. */
export const issueHostKey = (issuer: Issuer, seconds: number): Promise<string> => issue(issuer, null, seconds * 1000);

/**
 * The codes in handover and host links. Opening one gives a token, but the `welcome` that carries it can be lost, so
 * the link is spent only when that token's holder is heard from. Until then it can be opened again.
 */
export class Passes {
  readonly #ports: Ports;
  readonly #presence: Presence;

  constructor(ports: Ports, presence: Presence) {
    this.#ports = ports;
    this.#presence = presence;
  }

  async handover(player: string): Promise<{ readonly code: string; readonly life: Millis }> {
    const life = this.#ports.limits.handoverSeconds * 1000;
    return { code: await issue(this.#ports, player, life), life };
  }

  async find(code: string, kind: 'host' | 'handover'): Promise<Pass | null> {
    const { store, date } = this.#ports;
    const pass = await store.pass(hashOf(tidyCode(code)));
    return pass?.host === (kind === 'host') && pass.expires > date() ? pass : null;
  }

  /** Whoever has opened it before is out. False if somebody else has just been quicker. */
  async open(pass: Pass, player: string | null, tokenHash: string): Promise<boolean> {
    if (!(await this.#ports.store.openPass(pass, { player, tokenHash }))) return false;
    if (pass.host && pass.player !== null) this.#presence.dismiss(pass.player, goodbye('stale-host-link'));
    return true;
  }

  /** Gives the token's player, or null if the link has gone to somebody else meanwhile. */
  async spend(pass: Pass, player: string, tokenHash: string): Promise<Player | null> {
    const { store } = this.#ports;
    const spent = await store.spendPass(pass, player, tokenHash);
    // The old token has stopped working, so a seat never stays open on a device that has been left behind.
    if (spent && !pass.host) this.#presence.dismiss(player, goodbye('moved'), tokenHash);
    return (await store.playersWithTokens([tokenHash]))[0] ?? null;
  }

  /** The player that a token leads to. Coming back with a token from a link shows that it arrived, and spends the link. */
  async playerWith(tokenHash: string): Promise<Player | null> {
    const { store } = this.#ports;
    const [player = null] = await store.playersWithTokens([tokenHash]);
    const pass = player?.host === false ? null : await store.passWithToken(tokenHash);
    return pass?.player ? this.spend(pass, pass.player, tokenHash) : player;
  }
}
