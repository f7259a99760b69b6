// The protocol and its sockets, which a player alone never loads.
import type { Login, LoginResult } from '@crosscade/client';
import { LoungeClient } from '@crosscade/client';
import { dial } from './platform/dial.ts';

export const enterLounge = (visit: Omit<Login, 'client' | 'dial' | 'seed'>): Promise<LoginResult> =>
  LoungeClient.enter({ ...visit, client: 'terminal', dial, seed: crypto.randomUUID() });
