import type { Result } from '@crosscade/core/kernel';
import manifest from '../../../../package.json' with { type: 'json' };
import type { Opening } from '../arcade.ts';
import { Arcade } from '../arcade.ts';
import type { Capabilities } from '../capabilities.ts';
import { fileStorage } from '../platform/file-storage.ts';
import { userFolders } from '../platform/folders.ts';
import { crashLines } from '../platform/log.ts';
import { pathOf } from '../platform/typed-path.ts';
import type { World } from '../platform/world.ts';
import { hasTerminal } from '../platform/world.ts';

export interface PlayerFlags {
  readonly name?: string;
  readonly plain?: true;
}

const ownMachine = (world: World): Capabilities => ({
  storage: fileStorage(userFolders(world.env).player),
  files: { path: (typed) => pathOf(typed, world.env) },
  openLounge: async (options) => (await import('./host.ts')).openLounge(world, options),
  connect: (documents) => async (credentials) =>
    (await import('../platform/connect.ts')).connect({ ...credentials, documents, clock: world.clock }),
});

/** Runs the arcade until the player leaves it: on the whole screen where there is one, and else in plain mode. */
export async function launch(
  world: World,
  { name, plain }: PlayerFlags,
  opening: Opening,
  prepare?: (arcade: Arcade) => void,
): Promise<Result<unknown>> {
  const onScreen = !plain && hasTerminal(world) && world.env.TERM !== 'dumb';
  const [arcade, { runArcade }] = await Promise.all([
    Arcade.open(world, ownMachine(world), name),
    onScreen ? import('../screens/index.ts') : import('../plain/index.ts'),
  ]);
  const mode = onScreen ? `on a screen (TERM=${world.env.TERM})` : 'in plain mode';
  arcade.trace(`Crosscade ${manifest.version}, Node ${process.version}, ${process.platform}: ${opening.at} ${mode}`);
  prepare?.(arcade);
  try {
    return await runArcade(arcade, opening);
  } catch (error) {
    for (const line of crashLines(error)) arcade.trace(line);
    throw error;
  } finally {
    await arcade.close();
  }
}
