import type { Result } from '@crosscade/core/kernel';
import { DONE } from '@crosscade/core/kernel';
import type { Hosting } from '../platform/hosting.ts';
import { hostLounge } from '../platform/hosting.ts';
import type { World } from '../platform/world.ts';
import { hasTerminal, stopped } from '../platform/world.ts';
import type { PlayerFlags } from './launch.ts';
import { launch } from './launch.ts';

export interface HostFlags extends PlayerFlags, Hosting {
  readonly headless?: true;
}

export async function host(world: World, flags: HostFlags): Promise<Result<unknown>> {
  const headless = flags.headless ?? !hasTerminal(world);
  const lounge = await hostLounge(world, flags, headless ? 'stderr' : 'file');
  if (!lounge.ok) return lounge;
  const { localUrl, url } = lounge.value;
  try {
    if (!headless) return await launch(world, flags, { at: 'menu', address: { url: localUrl, code: null } });
    world.stdout.write(`Lounge: ${localUrl}\n${url === localUrl ? '' : `Others join at: ${url}\n`}`);
    await stopped(world);
    return DONE;
  } finally {
    await lounge.value.close();
  }
}
