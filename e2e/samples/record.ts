// Plays the built product, and keeps all that it stored as a new folder of samples. One that exists is never replaced.
//   SAMPLES=format-2 npx vitest run --config e2e/samples/vitest.config.js
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { usePostgres } from '../../apps/lounge/src/testing/postgres.ts';
import { loungeProcess, ROOT, temporaryFolder } from '../processes.ts';
import { useBrowser } from '../web/player.ts';
import { playInBrowser } from './in-browser.ts';
import { playInClub } from './in-club.ts';
import { playInLounge } from './in-lounge.ts';
import { playInTerminal } from './in-terminal.ts';
import { playOnOwnDevice } from './on-own-device.ts';
import { postgresDump } from './postgres-dump.ts';

const visit = useBrowser();
const postgres = usePostgres();

test('record a sample of every stored format', async () => {
  const target = join(ROOT, 'fixtures', process.env.SAMPLES ?? '');
  expect(existsSync(target) || !process.env.SAMPLES, 'SAMPLES must name a new folder').toBe(false);
  const [made, home] = [temporaryFolder(), temporaryFolder()];
  const write = (name, data) => writeFileSync(join(made, name), `${JSON.stringify(data, null, 2)}\n`);
  mkdirSync(join(made, 'replays'));
  const lounge = await loungeProcess({ data: join(made, 'lounge') });

  await playInTerminal(home, lounge.url, join(made, 'replays'));
  cpSync(join(home, 'player'), join(made, 'player'), { recursive: true });
  write('browser.json', await playInBrowser(await visit(lounge.url), lounge.url));
  const known = await playInLounge(lounge);
  expect((await lounge.kill('SIGTERM')).code).toBe(0);
  write('lounge.json', { url: lounge.url, ...known });
  write('club.json', await playInClub(join(made, 'club')));
  for (const [folder, dump] of Object.entries({ lounge: 'postgres.sql', club: 'club.sql' }))
    writeFileSync(join(made, dump), await postgresDump(join(made, folder), await postgres.newDatabase()));
  await playOnOwnDevice(temporaryFolder(), made);
  cpSync(made, target, { recursive: true });
});
