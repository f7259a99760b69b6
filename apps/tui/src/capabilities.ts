import type { DocumentStore, SessionPorts, StoragePort } from '@crosscade/client';
import type { OpenLounge } from './own-lounge.ts';

/** What the player may do with the machine that the arcade runs on. A menu offers only what is there. */
export interface Capabilities {
  readonly storage: StoragePort;
  /** The only way from what a player types to a file. */
  readonly files: { path(typed: string): string } | null;
  /** Opening a port. */
  readonly openLounge: OpenLounge | null;
  readonly connect: (documents: DocumentStore) => SessionPorts['connect'];
}
