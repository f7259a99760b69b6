import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeWith } from '../needs.ts';
import { ROOT, run, temporaryFolder } from '../processes.ts';
import { newKey, sshPath, sshTo } from '../ssh.ts';
import { inTerminal, tmuxPath } from '../terminal.ts';

/** Above all NODE_PATH, through which a package with a missing dependency would find the checkout's. */
const OF_THIS_RUN =
  /^(npm_(?!config_(registry|cache|userconfig)$)|pnpm_|turbo_|crosscade_setting|node_(path|env)|init_cwd)/i;
const hidden = Object.keys(process.env).filter((name) => OF_THIS_RUN.test(name));
const env = { ...Object.fromEntries(hidden.map((name) => [name, undefined])), npm_config_prefer_offline: 'true' };

const shared = mkdtempSync(join(tmpdir(), 'crosscade-'));
const repository = join(shared, 'repository');
const sources = { git: `git+${pathToFileURL(repository)}` };
afterAll(() => rmSync(shared, { recursive: true, force: true }));

const hasPython = spawnSync('python3', ['--version']).status === 0;

const git = (cwd, ...args) => execFileSync('git', args, { cwd, encoding: 'utf8' });

/** A repository of the checkout as it stands, with the changes that are not committed yet. */
beforeAll(() => {
  const files = git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  for (const file of files.filter((name) => name && existsSync(join(ROOT, name))))
    cpSync(join(ROOT, file), join(repository, file));
  git(repository, 'init', '--quiet');
  git(repository, 'add', '--all');
  const author = ['user.name=Test', 'user.email=test@example.invalid', 'commit.gpgsign=false'];
  git(repository, ...author.flatMap((setting) => ['-c', setting]), 'commit', '--quiet', '--no-verify', '-m', 'All');
});

beforeAll(() => {
  execSync(`npm pack --pack-destination "${shared}"`, { cwd: ROOT, env: { ...process.env, ...env }, stdio: 'pipe' });
  sources.pack = join(
    shared,
    readdirSync(shared).find((name) => name.endsWith('.tgz')),
  );
}, 600_000);

async function npm(cwd, ...args) {
  const { code, stderr } = await run(['npm', ...args, '--no-audit', '--no-fund'], { cwd, env }).ended;
  expect(code, stderr).toBe(0);
}

/** Each gives the command that npm has linked. */
const installs = {
  async globally(source) {
    const prefix = temporaryFolder();
    await npm(temporaryFolder(), 'install', '--global', '--prefix', prefix, source);
    return join(prefix, 'bin', 'crosscade');
  },
  async 'in a project'(source) {
    const project = temporaryFolder();
    writeFileSync(join(project, 'package.json'), '{}');
    await npm(project, 'install', source);
    return join(project, 'node_modules', '.bin', 'crosscade');
  },
};

async function playsInPlainMode(crosscade) {
  const game = run([crosscade, 'play', 'tictactoe', '--two-players', '--plain'], { env, input: '1\n4\n2\n5\n3\n' });
  expect(await game.ended).toMatchObject({ code: 0, stderr: '', stdout: expect.stringMatching(/^Result: won/m) });
}

async function showsItsMenu(crosscade) {
  const arcade = inTerminal(['env', ...hidden.flatMap((name) => ['-u', name]), crosscade]);
  await arcade.shows(/Battleship/);
  arcade.press('C-c');
  await arcade.shows(/exit 0/);
}

async function servesTheWebApp({ url }) {
  expect((await fetch(new URL('healthz', url))).status).toBe(200);
  const [, script] = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(url)).text());
  const served = await fetch(new URL(script, url));
  expect(served.headers.get('content-type')).toContain('javascript');
  expect(await served.text()).not.toBe('');
}

async function runsAClassRound({ crosscade, url, hostLink }) {
  const home = temporaryFolder();
  const list = join(temporaryFolder(), 'words.txt');
  writeFileSync(list, 'otter\n');
  const teacher = run([crosscade, 'join', hostLink, '--name', 'Lee', '--plain'], { env, home });
  const pupil = run([crosscade, 'join', url, '--name', 'Ann', '--plain'], { env });
  for (const person of [teacher, pupil]) await person.printed(/In the lounge:/);
  for (const [line, answer] of [
    [`/words ${list}`, /1 word/],
    ['class new', /The round is ready/],
    ['class start', /is running/],
  ]) {
    teacher.type(`${line}\n`);
    await teacher.printed(answer);
  }
  await pupil.printed(/1 of 1/);
  pupil.type('otter\n');
  await pupil.printed(/You solved 1 of 1/);
  const results = await run([crosscade, 'results', url, '--csv', '--name', 'Lee'], { env, home }).ended;
  expect(results).toMatchObject({ code: 0, stderr: '', stdout: expect.stringMatching(/^Ann,1,otter,won,/im) });
}

/** Against the computer, since the sessions have one thread and their computer another. */
async function playsOverSsh({ sshPort }) {
  const command = 'play tictactoe --level expert --first me';
  const visit = await sshTo(() => sshPort).script('Bo', [...'123456789'], { key: newKey(), command });
  expect(visit).toMatchObject({ code: 0, stdout: expect.stringMatching(/^Result: lost/m) });
}

async function seatsNewBots({ crosscade, url }) {
  const game = ['--game', 'fourinarow'];
  async function newBot(language, interpreter, file, ...flags) {
    const cwd = temporaryFolder();
    writeFileSync(join(cwd, file), (await run([crosscade, 'new-bot', language, ...game], { env }).ended).stdout);
    const command = [crosscade, 'bot', `"${interpreter}" ${file}`, ...game, '--lounge', url, '--matches', '1'];
    return run([...command, ...flags], { cwd, env });
  }
  const bots = [
    await newBot('python', 'python3', 'my-bot.py', '--name', 'Nemo'),
    await newBot('javascript', process.execPath, 'my-bot.js', '--name', 'Dory', '--challenge', 'Nemo'),
  ];
  for (const bot of bots) {
    const ended = await bot.ended;
    expect(ended).toMatchObject({ code: 0, stderr: '', stdout: expect.stringMatching(/\b(won|lost|drew|draw)/i) });
    expect(ended.stdout).not.toMatch(/forfeit/i);
  }
}

async function hostsALounge(crosscade) {
  const host = run([crosscade, 'host', '--headless', '--port', '0', '--ssh', '0'], { env });
  const [, url] = await host.printed(/^Lounge: (http:\/\/localhost:\d+\/)$/m);
  const [, hostLink] = await host.printed(/^Host link.*: (\S+)$/m);
  const [, sshPort] = await host.printed(/^SSH: ssh -p (\d+) localhost$/m);
  for (const check of [servesTheWebApp, runsAClassRound, playsOverSsh, seatsNewBots])
    await check({ crosscade, url, hostLink, sshPort });
  expect(await host.kill('SIGTERM')).toMatchObject({ code: 0 });
}

async function provesOnWorkers(crosscade) {
  const cwd = temporaryFolder();
  const proof = run([crosscade, 'proof', '--rounds', '2', '--seed', '7', '--workers', '2'], { cwd, env });
  expect(await proof.ended).toMatchObject({ code: 0, stderr: '' });
  expect(readFileSync(join(cwd, 'ai_proof.csv'), 'utf8')).toContain('AI Expert');
}

describeWith({ tmux: tmuxPath, ssh: sshPath, Python: hasPython }, 'the package', () => {
  for (const source of ['pack', 'git']) {
    test.each(Object.keys(installs))(
      `from ${source}, installed %s, runs the arcade, a class round, ssh, bots and the proof`,
      async (how) => {
        const crosscade = await installs[how](sources[source]);
        for (const check of [playsInPlainMode, showsItsMenu, hostsALounge, provesOnWorkers]) await check(crosscade);
      },
    );
  }
});

test('"npm install" in a checkout that pnpm has installed leaves it built, and as pnpm would have it', async () => {
  const checkout = temporaryFolder();
  git(checkout, 'clone', '--quiet', repository, '.');
  const setUp = [process.execPath, '--input-type=module', '-e', '(await import("./scripts/setup.js")).install()'];
  expect(await run(setUp, { cwd: checkout, env }).ended).toMatchObject({ code: 0 });
  const installed = () => readdirSync(join(checkout, 'node_modules')).filter((name) => !name.startsWith('.'));
  const byPnpm = installed();

  await npm(checkout, 'install');
  expect(installed()).toEqual(byPnpm);
  expect(git(checkout, 'status', '--porcelain')).toBe('');
  await playsInPlainMode(join(checkout, 'bin', 'crosscade.js'));
});
