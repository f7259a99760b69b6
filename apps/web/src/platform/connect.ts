// Loaded on demand: the lounge's client checks every message, and so brings every game's rules with it.
import type { Login, LoginResult } from '@crosscade/client';
import { LoungeClient } from '@crosscade/client';
import { randomSeed } from './chance.ts';
import { clock } from './clock.ts';
import { dial } from './socket.ts';

export const connect = (login: Omit<Login, 'dial' | 'clock' | 'seed' | 'client'>): Promise<LoginResult> =>
  LoungeClient.enter({ ...login, dial, clock, seed: randomSeed(), client: 'browser' });
