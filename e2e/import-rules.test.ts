import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, run, temporaryFolder } from './processes.ts';

/** Each file breaks the rule that it is listed with, and no other. */
const BREACHES = {
  'packages/ai/src/node.ts': ["import 'node:fs';", 'packages-import-no-node'],
  'packages/ai/src/app.ts': ["import '../../../apps/web/src/plain.ts';", 'packages-import-no-app'],
  'packages/core/src/match/ai.ts': ["import '../../../ai/src/plain.ts';", 'core-imports-no-other-package'],
  'packages/core/src/kernel/up.ts': ["import '../match/index.ts';", 'kernel-stands-alone'],
  'packages/core/src/games/go/across.ts': ["import '../chess/index.ts';", 'a-game-knows-only-the-kernel'],
  'apps/lounge/src/game.ts': ["import '@crosscade/core/games/chess';", 'games-only-through-the-registry'],
  'apps/lounge/src/client.ts': [
    "import '../../../packages/client/src/index.ts';",
    'bots-and-the-lounge-know-no-client',
  ],
  'apps/tui/src/referee.ts': [
    "import type { Referee } from '@crosscade/core/match';",
    'screens-and-bots-see-only-views',
  ],
  'apps/web/src/Referee.svelte': [
    `<script lang="ts">import { Referee } from '@crosscade/core/match'; new Referee();</script>`,
    'screens-and-bots-see-only-views',
  ],
  'apps/tui/src/lounge.ts': ["import '../../lounge/src/index.ts';", 'apps-stand-apart'],
};

const INNOCENT = [
  'apps/lounge/src/index.ts',
  'apps/web/src/plain.ts',
  'packages/ai/src/plain.ts',
  'packages/client/src/index.ts',
  'packages/core/src/games/chess/index.ts',
  'packages/core/src/match/index.ts',
];

test('the import rules catch each kind of breach, through package names and Svelte files too', async () => {
  const cwd = temporaryFolder();
  for (const [file, [source]] of [...Object.entries(BREACHES), ...INNOCENT.map((file) => [file, ['export {};']])]) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true });
    writeFileSync(join(cwd, file), source);
  }
  for (const file of ['.dependency-cruiser.cjs', 'packages/core/package.json'])
    cpSync(join(ROOT, file), join(cwd, file));
  mkdirSync(join(cwd, 'node_modules/@crosscade'), { recursive: true });
  symlinkSync(join(cwd, 'packages/core'), join(cwd, 'node_modules/@crosscade/core'), 'junction');
  symlinkSync(join(ROOT, 'node_modules/svelte'), join(cwd, 'node_modules/svelte'), 'junction');

  const { stdout } = await run(
    [join(ROOT, 'node_modules/.bin/depcruise'), 'apps', 'packages', '--output-type', 'json'],
    { cwd },
  ).ended;
  const found = JSON.parse(stdout).summary.violations.map(({ from, rule }) => `${from} ${rule.name}`);
  expect(found.sort()).toEqual(
    Object.entries(BREACHES)
      .map(([file, [, rule]]) => `${file} ${rule}`)
      .sort(),
  );
});
