import type { Capabilities } from './capabilities.ts';
import { isVisiting } from './capabilities.ts';
import { fileStorage } from './platform/file-storage.ts';
import { logFile, userFolders } from './platform/folders.ts';
import { openLog } from './platform/log.ts';
import { pathOf } from './platform/typed-path.ts';
import type { World } from './platform/world.ts';

const PAGE_PATIENCE = 3_000;

const ownMachine = (world: World): Capabilities => ({
  storage: fileStorage(userFolders(world.env).player),
  files: { path: (typed) => pathOf(typed, world.env) },
  openLounge: async (options) => (await import('./commands/host.ts')).openLounge(world, options),
  home: null,
  connect: (documents) => async (credentials) =>
    (await import('./platform/connect.ts')).connect({ ...credentials, documents, clock: world.clock }),
  textAt: async (address) =>
    (await fetch(address, { signal: AbortSignal.timeout(PAGE_PATIENCE), redirect: 'error' })).text(),
  openLog: () => openLog(world),
  about: {
    title: 'If something goes wrong',
    paragraphs: ['The log of this run holds no word, move or token, so it is safe to pass on:', logFile(world.env)],
  },
});

export const capabilitiesOf = (world: World): Capabilities => (isVisiting(world) ? world.can : ownMachine(world));
