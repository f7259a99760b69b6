import { DONE, unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { expect, onTestFinished, test } from 'vitest';
import { newDevice, TICTACTOE } from '../../../../apps/lounge/src/testing/classroom.ts';
import { dial, enter, inviteFrom, openLounge } from '../../../../apps/lounge/src/testing/harness.ts';
import { until } from '../signal.ts';
import { myOffer } from './lobby.ts';
import { LoungeClient } from './lounge-client.ts';
import { Session } from './session.ts';

async function atDoor() {
  const [lounge, clock, device] = [await openLounge(), new FakeClock(), newDevice()];
  const host = await enter(lounge, 'Teacher', { key: await lounge.hostKey() });
  const connect = (login) => LoungeClient.enter({ ...login, ...device, dial, clock, client: 'terminal', seed: 'seed' });
  const session = new Session({ connect, clock, trace: () => undefined });
  onTestFinished(() => session.close());
  return { lounge, host, session, as: (name, more) => session.enter({ url: lounge.localUrl, name, ...more }) };
}

test('a refusal says what would mend it, and the password stays asked for while the name is mended', async () => {
  const { host, session, as } = await atDoor();
  await host.order({ act: 'password', password: 'sesame' });
  await as('Ann');
  expect(session.current).toMatchObject({ client: null, needsPassword: true, problem: { why: 'password' } });
  await as('Teacher', { password: 'sesame' });
  expect(session.current).toMatchObject({ needsPassword: true, problem: { why: 'name' } });
  await as('Ann', { password: 'sesame' });
  expect(session.current).toMatchObject({ needsPassword: false, problem: null, lobby: { me: { name: 'Ann' } } });
});

test('a new name comes in without the password again, goes on watching, and a refused one changes nothing', async () => {
  const { host, session, as } = await atDoor();
  await host.order({ act: 'password', password: 'sesame' });
  session.watchLobby();
  await as('Ann', { password: 'sesame' });
  expect([(await session.rename('Teacher')).ok, session.current.client.current.me.name]).toEqual([false, 'Ann']);
  unwrap(await session.rename('Anna'));
  await expect.poll(() => session.current.lobby.players.map(({ name }) => name).sort()).toEqual(['Anna', 'Teacher']);
});

test('a host who takes a new name stays the same player', async () => {
  const { lounge, session, as } = await atDoor();
  const { me } = unwrap(await as('Ann', { key: await lounge.hostKey() })).current;
  expect(await session.rename('Anna')).toEqual(DONE);
  expect(session.current.lobby.me).toEqual({ ...me, name: 'Anna' });
});

test('a wait at the door shows, and can be given up', async () => {
  const { host, session, as } = await atDoor();
  await host.order({ act: 'door', door: 'locked' });
  const entry = as('Ann');
  (await until(session, ({ wait }) => wait !== null)).wait.giveUp();
  expect([(await entry).ok, session.current.wait, session.current.entering]).toEqual([false, null, false]);
});

test('being sent away leaves the reason', async () => {
  const { host, session, as } = await atDoor();
  await host.order({ act: 'remove', player: unwrap(await as('Ann')).current.me.id });
  expect((await until(session, ({ client }) => client === null)).problem).toMatchObject({ why: 'removed' });
});

test('asking to meet again leads back to the match, and makes no second invite', async () => {
  const { host, session, as } = await atDoor();
  const client = unwrap(await as('Ann'));
  const code = await inviteFrom(host, TICTACTOE);
  const [first, again] = [unwrap(await session.meet(code)), unwrap(await session.meet(code))];
  expect([again, await session.meet(null, TICTACTOE), myOffer(client.current)]).toEqual([first, DONE, null]);
  expect((await session.meet(null, { game: 'tangram' })).reason).toMatch(/still in a match of Tic-tac-toe/);
});
