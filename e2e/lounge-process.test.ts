import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync } from 'node:fs';
import { get } from 'node:https';
import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { enter, knock } from '../apps/lounge/src/testing/harness.ts';
import { describeWith } from './needs.ts';
import { loungeBehindNginx, nginxPath } from './nginx.ts';
import { CROSSCADE, crosscade, loungeProcess, temporaryFolder } from './processes.ts';

const keyIn = (link) => link.trim().split('/').at(-1);

describe.skipIf(process.platform === 'win32')('a headless lounge keeps serving', () => {
  async function loggingTo(stderr) {
    const [node, ...command] = [...CROSSCADE, 'host', '--headless', '--port', '0'];
    const env = { ...process.env, CROSSCADE_HOME: temporaryFolder() };
    const child = spawn(node, command, { env, stdio: ['ignore', 'pipe', stderr] });
    const ended = once(child, 'exit');
    onTestFinished(() => (child.kill('SIGKILL'), ended));
    const localUrl = /Lounge: (\S+)/.exec(await once(child.stdout, 'data'))[1];
    /** A host's order is logged. */
    async function servesAndEndsWell() {
      const key = keyIn((await crosscade(['host-link'], { home: env.CROSSCADE_HOME }).ended).stdout);
      const host = await enter({ localUrl }, 'Ann', { key });
      for (const chat of ['off', 'on']) expect((await host.order({ act: 'chat', chat })).ok).toBe(true);
      child.kill('SIGTERM');
      expect(await ended).toEqual([0, null]);
    }
    return { child, servesAndEndsWell };
  }

  test('when the reader of its log has gone', async () => {
    const { child, servesAndEndsWell } = await loggingTo('pipe');
    for (const stream of [child.stderr, child.stdout]) stream.destroy();
    await servesAndEndsWell();
  });

  test.skipIf(!existsSync('/dev/full'))('when its log is on a full disk', async () => {
    const full = openSync('/dev/full', 'w');
    onTestFinished(() => closeSync(full));
    await (await loggingTo(full)).servesAndEndsWell();
  });

  test('after a hang-up, as under nohup', async () => {
    const { child, servesAndEndsWell } = await loggingTo('ignore');
    child.kill('SIGHUP');
    await servesAndEndsWell();
  });
});

test('a host link from before a restart is void, and host-link prints one that works', async () => {
  const lounge = await loungeProcess();
  const [old, place] = [await lounge.hostLink(), { localUrl: lounge.url }];
  await lounge.kill();
  await lounge.restart();
  await lounge.hostLink();
  expect((await knock(place, 'Eve', { key: keyIn(old) })).reason).toMatch(/has been used or has expired/);
  const { stdout } = await crosscade(['host-link', '--data', lounge.place.data]).ended;
  expect(stdout).toMatch(new RegExp(`^${lounge.url}#/host/\\w+\n$`));
  expect((await enter(place, 'Ann', { key: keyIn(stdout) })).current.me.host).toBe(true);
});

describeWith({ nginx: nginxPath }, "behind the manual's nginx server", () => {
  test('no spelling of the path reaches the metrics', async () => {
    const { url, trust } = await loungeBehindNginx();
    const [{ port }, ca] = [new URL(url), readFileSync(trust.NODE_EXTRA_CA_CERTS)];
    // Unlike fetch, this sends a path as it is given.
    async function body(path) {
      const [response] = await once(get({ host: 'localhost', port, path, ca }), 'response');
      return (await response.toArray()).join('');
    }
    expect(await body('/arcade/healthz')).toBe('ok\n');
    const spellings =
      'metrics arcade/metrics arcade/arcade/metrics /metrics ./metrics x/../metrics metrics?x metrics/ %6detrics %256detrics metrics%3F metrics%23 metrics#x Metrics %2Fmetrics';
    for (const path of spellings.split(' ')) expect(await body(`/arcade/${path}`), path).not.toContain('crosscade_');
  });
});
