// Loaded on demand: the lounge's client checks every message, and so brings every game's rules with it.
import type { Login } from '@crosscade/client';
import { LoungeClient } from '@crosscade/client';
import { randomSeed } from './chance.ts';
import { clock } from './clock.ts';
import { dial } from './socket.ts';

type Visitor = Omit<Login, 'dial' | 'clock' | 'seed' | 'client'>;

export const enterLounge = (visitor: Visitor): ReturnType<typeof LoungeClient.enter> =>
  LoungeClient.enter({ ...visitor, dial, clock, seed: randomSeed(), client: 'browser' });
