// The protocol and its sockets, which a player alone never loads.
import type { Entry, Visit } from '@crosscade/core/client';
import { LoungeClient } from '@crosscade/core/client';
import { dial } from './platform/dial.ts';

export const enterLounge = (visit: Omit<Visit, 'client' | 'dial' | 'seed'>): Promise<Entry> =>
  LoungeClient.enter({ ...visit, client: 'terminal', dial, seed: crypto.randomUUID() });
