import { once } from 'node:events';
import { MessageChannel } from 'node:worker_threads';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { enter } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';

async function hello(desk, fields, address = '192.0.2.7') {
  const { port1, port2 } = new MessageChannel();
  onTestFinished(() => port1.close());
  expect(desk.connect(port2, address).ok).toBe(true);
  port1.postMessage(JSON.stringify({ type: 'hello', protocol: 1, client: 'terminal', ...fields }));
  return JSON.parse((await once(port1, 'message'))[0]);
}

describeLayouts((open) => {
  test('every node has the host key that was stored first', async () => {
    const [one, other] = await open();
    const keys = await Promise.all([one.desk.hostKey('a'), other.desk.hostKey('b')]);
    expect(keys[0]).toEqual(keys[1]);
    expect(await other.desk.hostKey('c')).toEqual(keys[0]);
  });

  test("a visitor's documents are theirs alone, on any node", async () => {
    const [{ desk }, { desk: other }] = await open();
    await desk.put('ann', 'history/a', 'é', 'append');
    await Promise.all([desk, other].map((node) => node.put('ann', 'history/a', '🙂', 'append')));
    for (const key of ['history', 'history0', 'history-x/b', 'history/ü']) await desk.put('ann', key, '', 'replace');
    expect((await other.read('ann', 'history/a')).value).toBe('é🙂🙂');
    expect((await other.keys('ann', 'history')).value.sort()).toEqual(['history/a', 'history/ü']);
    expect([(await other.read('bo', 'history/a')).value, (await other.keys('bo', 'history')).value]).toEqual([
      null,
      [],
    ]);
    for (const key of ['a\0', 'a\ud800', 'a'.repeat(501)])
      expect((await desk.put('ann', key, '', 'replace')).ok).toBe(false);
  });

  test("erasing a player erases what their key keeps, and nobody else's", async () => {
    const [lounge] = await open();
    const [{ desk }, host] = [lounge, await enter(lounge, 'Teacher', { key: await lounge.hostKey() })];
    for (const name of ['Ann', 'Bo']) {
      const { token } = await hello(desk, { name });
      await desk.put(name, `token/here ${name}`, JSON.stringify({ format: 1, data: token }), 'replace');
      await desk.put(name, 'history/a', 'rounds', 'append');
    }
    await host.order({ act: 'erase', player: (await host.search('Ann'))[0].id });
    const kept = async (name) => (await desk.read(name, 'history/a')).value;
    expect([await kept('Ann'), await kept('Bo')]).toEqual([null, 'rounds']);
  });

  test('a visitor who has filled their room keeps their token, and can make room', async () => {
    const [{ desk }] = await open({ limits: { sshStoredBytes: 2_048 } });
    const put = (key, length, visitor = 'ann') => desk.put(visitor, key, 'x'.repeat(length), 'replace');
    expect((await put('first', 1_900)).ok).toBe(true);
    expect((await put('second', 1_000)).reason).toContain('your 2 KiB here are full');
    expect((await desk.put('ann', 'first', 'x'.repeat(100), 'append')).ok).toBe(false);
    expect([(await put('token', 100)).ok, (await put('second', 1_000, 'bo')).ok]).toEqual([true, true]);
    await desk.remove('ann', 'first');
    expect((await put('second', 1_000)).ok).toBe(true);
  });

  test('the token that is kept for a visitor lets nobody in by a WebSocket', async () => {
    const [one, other] = await open();
    const { you, token } = await hello(one.desk, { name: 'Ann' });
    expect(you.host).toBe(false);
    expect((await hello(other.desk, { name: 'Ann', token })).you.id).toBe(you.id);
    const socket = new WebSocket(other.localUrl.replace('http', 'ws'));
    onTestFinished(() => socket.terminate());
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', protocol: 1, client: 'terminal', name: 'Thief', token }));
    expect(JSON.parse((await once(socket, 'message'))[0]).you.name).toBe('Thief');
  });
});
