// The protocol and its sockets, which a player alone never loads.
import type { Login, LoginResult } from '@crosscade/client';
import { LoungeClient } from '@crosscade/client';
import { dial } from './dial.ts';

export const connect = (login: Omit<Login, 'client' | 'dial' | 'seed'>): Promise<LoginResult> =>
  LoungeClient.enter({ ...login, client: 'terminal', dial, seed: crypto.randomUUID() });
