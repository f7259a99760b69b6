import type { Result } from '@crosscade/core/kernel';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Opening } from '../arcade.ts';
import { Arcade } from '../arcade.ts';
import { isVisiting } from '../capabilities.ts';
import { capabilitiesOf } from '../own-machine.ts';
import { crashLines } from '../platform/log.ts';
import type { World } from '../platform/world.ts';
import { hasTerminal } from '../platform/world.ts';

export interface PlayerFlags {
  readonly name?: string;
  readonly plain?: true;
}

/** Runs the arcade until the player leaves it: on the whole screen where there is one, and else in plain mode. */
export async function launch(
  world: World,
  { name, plain }: PlayerFlags,
  asked: Opening,
  prepare?: (arcade: Arcade) => void,
): Promise<Result<unknown>> {
  const can = capabilitiesOf(world);
  const opening: Opening =
    can.home && !asked.address ? { ...asked, address: { url: can.home.url, code: null } } : asked;
  const onScreen = !plain && hasTerminal(world) && world.env.TERM !== 'dumb';
  const [arcade, { runArcade }] = await Promise.all([
    Arcade.open(world, can, name),
    onScreen ? import('../screens/index.ts') : import('../plain/index.ts'),
  ]);
  const mode = onScreen ? `on a screen (TERM=${world.env.TERM})` : 'in plain mode';
  arcade.trace(`Crosscade ${manifest.version}, Node ${process.version}, ${process.platform}: ${opening.at} ${mode}`);
  try {
    if (isVisiting(world)) world.opened(arcade);
    prepare?.(arcade);
    return await runArcade(arcade, opening);
  } catch (error) {
    for (const line of crashLines(error)) arcade.trace(line);
    throw error;
  } finally {
    await arcade.close();
  }
}
