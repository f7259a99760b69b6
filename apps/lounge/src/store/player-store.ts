// What the store keeps of players and their one-time links.
import type { Millis } from '@crosscade/core/kernel';
import type { Me } from '@crosscade/core/protocol';

/** Dates are in milliseconds since 1970. */
export interface Player extends Me {
  readonly tokenHash: string;
  /** Names the password that the player has been let in under. */
  readonly admitted: string | null;
  /** Where they last came from. */
  readonly address: string | null;
  readonly seen: Millis;
  readonly removed: Millis | null;
  /** They last came as a program. */
  readonly bot?: boolean;
}

export interface PlayerStore {
  /** `instead` is whoever the name is taken from. False, with nothing changed, if anybody else has it. */
  addPlayer(player: Player, instead: string | null): Promise<boolean>;
  /** In their seat and their chat lines too. `instead` is as for `addPlayer`. */
  rename(id: string, name: string, instead: string | null): Promise<boolean>;
  changePlayer(
    id: string,
    changes: Partial<Pick<Player, 'host' | 'muted' | 'admitted' | 'address' | 'bot'>>,
  ): Promise<void>;
  changePlayers(ids: readonly string[], changes: Partial<Pick<Player, 'admitted' | 'seen'>>): Promise<void>;
  /** Hides their results, and deletes their chat lines. */
  remove(id: string, date: Millis): Promise<void>;
  /** Without an id, everybody. */
  readmit(id?: string): Promise<void>;
  /** Gives `into` all that is the player's, token included. False, with nothing changed, if the player has a seat. */
  merge(id: string, into: string): Promise<boolean>;

  player(id: string): Promise<Player | null>;
  players(ids: readonly string[]): Promise<Player[]>;
  playersWithTokens(hashes: readonly string[]): Promise<Player[]>;
  /** Whoever has this name, or one like it. */
  holderOf(name: string): Promise<Player | null>;
  hasResultOrSeat(id: string): Promise<boolean>;
  /** By part of a name. An exact match comes first, then those with a role, a mute or a removal, then the latest seen. */
  findPlayers(part: string, most: number): Promise<Player[]>;
  removals(): Promise<Pick<Player, 'id' | 'address' | 'removed'>[]>;
}

/** What a one-time link stands for: the role of host, or else a player who moves to another device. */
export interface Pass {
  readonly hash: string;
  readonly host: boolean;
  /** For a host link, the newcomer who has opened it last. */
  readonly player: string | null;
  /** Of the token that its last opener was given. */
  readonly tokenHash: string | null;
  readonly expires: Millis;
}

export interface PassStore {
  /** Voids the player's last pass or, for a host's, all the others of its kind. */
  addPass(pass: Pick<Pass, 'hash' | 'host' | 'player' | 'expires'>): Promise<void>;
  pass(hash: string): Promise<Pass | null>;
  passWithToken(tokenHash: string): Promise<Pass | null>;
  /**
   * Notes who has opened it. A host link's role goes to a newcomer at once, and the last one, who never showed their
   * token, is deleted. False if `pass` is out of date.
   */
  openPass(pass: Pass, opener: Pick<Pass, 'player' | 'tokenHash'>): Promise<boolean>;
  /** Gives this player the pass's role or token. True for exactly one caller. */
  spendPass(pass: Pick<Pass, 'hash' | 'host'>, player: string, tokenHash: string): Promise<boolean>;
}
