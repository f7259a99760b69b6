import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inviteLink, loungeLink, myOffer, parseAddress, until } from '@crosscade/client';
import { unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { TICTACTOE } from '../testing/classroom.ts';
import { enter, knock, openLounge, RawClient } from '../testing/harness.ts';

/** The time between two slowed tries. */
const TURN = 250;

async function locked(options) {
  const clock = new FakeClock();
  const lounge = await openLounge({ clock, limits: { wrongTriesPerAddress: 3 } }, options);
  const key = await lounge.hostKey();
  const host = await enter(lounge, 'Teacher', { key });
  await host.order({ act: 'password', password: 'open sesame' });
  const answers = [];
  /** Resolves once the lounge has read the hello. Its answer joins `answers` when it comes. */
  async function attempt(name, password, forwarded = '10.0.0.1') {
    const client = await RawClient.connect(lounge, { headers: { 'X-Forwarded-For': forwarded } });
    client.socket.on('message', (text) => {
      const { type, code } = JSON.parse(text);
      if (type !== 'waiting') answers.push(`${name} ${code ?? type}`);
    });
    client.socket.send(JSON.stringify({ type: 'hello', protocol: 1, name, client: 'bot', password }));
    client.socket.ping();
    await once(client.socket, 'pong');
  }
  async function guess(times, forwarded = () => undefined) {
    for (let count = 0; count < times; count++) await attempt('Eve', `guess ${count}`, forwarded(count));
    await expect.poll(() => answers).toHaveLength(3);
  }
  return { lounge, clock, key, host, answers, attempt, guess };
}

test('past the limit, guesses are answered one a turn, whatever address a client claims', async () => {
  const { clock, answers, guess } = await locked();
  await guess(8, (count) => `10.0.0.${count}`);
  for (const judged of [4, 5]) {
    clock.advance(TURN);
    await expect.poll(() => answers).toEqual(Array(judged).fill('Eve wrong-password'));
  }
});

test('a classmate with the right password goes before all the guesses that wait', async () => {
  const { clock, answers, attempt, guess } = await locked();
  await guess(30);
  await attempt('Ann', 'open sesame');
  clock.advance(TURN);
  await expect.poll(() => answers).toContain('Ann welcome');
});

test("behind a trusted proxy, only the guesser's address is slowed", async () => {
  const { host, answers, attempt, guess } = await locked({ trustProxy: true });
  await guess(5, (count) => `10.0.0.${count}, 10.9.9.9`);
  await attempt('Ann', 'open sesame', '10.0.0.1');
  await expect.poll(() => answers[3]).toBe('Ann welcome');
  expect(await host.search('Ann')).toMatchObject([{ address: '10.0.0.1' }]);
});

test.each([
  ['10.0.0.7:51234', '10.0.0.7'],
  ['[2001:db8::7]:51234', '2001:db8::7'],
])('a proxy that forwards %s has named %s', async (forwarded, address) => {
  const { host, answers, attempt } = await locked({ trustProxy: true });
  await attempt('Ann', 'open sesame', forwarded);
  await expect.poll(() => answers).toEqual(['Ann welcome']);
  expect(await host.search('Ann')).toMatchObject([{ address }]);
});

test("the host's link and an invite's link wait for no turn, and a new password voids the first", async () => {
  const { lounge, host, guess } = await locked();
  await guess(10);
  const { door } = unwrap(parseAddress(loungeLink(await until(host, (lobby) => lobby.door.key !== null))));
  const ann = await enter(lounge, 'Ann', { door });
  expect(ann.current.door.key).toBeNull();

  await host.invite(TICTACTOE);
  const { code } = unwrap(parseAddress(inviteLink(lounge.url, myOffer(host.current))));
  for (let count = 0; count < 20; count++) expect((await ann.accept(`${code.slice(0, -2)}A${count}`)).ok).toBe(false);
  expect([door.length, code.length, (await ann.accept(code)).ok]).toEqual([18, 18, true]);

  await host.order({ act: 'password', password: 'another' });
  expect(await knock(lounge, 'Bo', { door })).toMatchObject({ why: 'password' });
});

test('a password is neither stored nor logged as it is, and nor is a one-time link', async () => {
  const lines = [];
  const { lounge, key, host } = await locked({ log: { write: (line) => lines.push(line) } });
  const { pass } = unwrap(parseAddress(unwrap(await host.handover()).link));
  await lounge.close();
  const files = readdirSync(lounge.data).map((file) => readFileSync(join(lounge.data, file), 'latin1'));
  const kept = [...files, ...lines].join();
  expect(kept).toContain('Teacher');
  for (const secret of ['open sesame', key, pass]) expect(kept).not.toContain(secret);
});
