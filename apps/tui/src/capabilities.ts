import type { Address, Advisers, BotMaker, DocumentStore, Session, SessionPorts, StoragePort } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import type { OpenLounge } from './own-lounge.ts';
import type { Log } from './platform/log.ts';
import type { World } from './platform/world.ts';

/** The one lounge that a player is in for all of their stay. */
export interface Home {
  readonly url: string;
  /** Refuses the address of any other lounge. */
  admit(address: Address): Result<Address>;
  /** How a script gives its password. */
  readonly passwordAdvice: string;
}

/** What the player may do with the machine that the arcade runs on. A menu offers only what is there. */
export interface Capabilities {
  readonly storage: StoragePort;
  /** The only way from what a player types to a file. */
  readonly files: { path(typed: string): string } | null;
  /** Opening a port. */
  readonly openLounge: OpenLounge | null;
  /** Null for a player who can join any lounge, or none. */
  readonly home: Home | null;
  readonly connect: (documents: DocumentStore) => SessionPorts['connect'];
  /** Asks a lounge for a page. */
  readonly textAt: (address: string) => Promise<string>;
  /** The computer's moves and hints, when they are not to be worked out on this thread. */
  readonly thinking?: { readonly bots: BotMaker; readonly advisers: Advisers };
  readonly openLog: () => Log;
  /** For the end of the help: where things are kept, and what to do about trouble. */
  readonly about: { readonly title: string; readonly paragraphs: readonly string[] };
}

/** The world of a player at somebody else's machine, who has only what its owner hands in. */
export interface VisitorWorld extends World {
  readonly can: Capabilities;
  /** Lets that owner follow the session, and show the player a notice. */
  opened(arcade: { readonly session: Session; announce(news: string): void }): void;
}

export const isVisiting = (world: World): world is VisitorWorld => 'can' in world;
