import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { termsSchema } from '@crosscade/client';
import { DONE } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import { startLounge } from '../index.ts';
import { LIMITS } from '../limits.ts';
import { enter, knock, openLounge, RawClient, seatTogether, temporaryFolder } from '../testing/harness.ts';
import { lanAddress } from './listen.ts';

const TERMS = termsSchema.parse({ game: 'tictactoe', options: {}, first: 0 });

describe('a bad client harms only itself', () => {
  async function beside(world) {
    const lounge = await openLounge(world);
    const [hers] = await seatTogether(await enter(lounge, 'Ann'), await enter(lounge, 'Bo'), TERMS);
    const bad = await RawClient.connect(lounge);
    const matchGoesOn = async () =>
      expect([await hers.play({ cell: 5 }), hers.current.view.moves]).toEqual([DONE, [5]]);
    return { bad, hers, matchGoesOn, goodbye: () => JSON.parse(bad.frames.at(-1)) };
  }

  test.each([
    ['text that is no JSON', '{"type":', /must be JSON/],
    ['a binary frame', Buffer.from('{"type":"ping"}'), /text frame/],
    ['JSON that is no message', 'null', /not valid/],
    ['an unknown type', '{"type":"__proto__"}', /not valid \(type/],
    ['a field of the wrong kind', '{"type":"accept","code":true}', /not valid \(code/],
    ['deep nesting', '['.repeat(8000) + ']'.repeat(8000), /not valid/],
    ['a second hello', '{"type":"hello","protocol":1,"name":"Ann","client":"bot"}', /hello first, and once/],
  ])('with %s', async (_what, frame, reason) => {
    const { bad, matchGoesOn, goodbye } = await beside();
    await bad.hello('Eve');
    bad.socket.send(frame);
    expect([await bad.closed, goodbye().why]).toEqual([1008, 'malformed']);
    expect(goodbye().reason).toMatch(reason);
    await matchGoesOn();
  });

  test('with a message over 16 KiB, where one of 16 KiB is read', async () => {
    const { bad, matchGoesOn, goodbye } = await beside();
    await bad.hello('Eve');
    const ofSize = (bytes) => ({ type: 'ping', pad: 'x'.repeat(bytes - '{"type":"ping","pad":""}'.length) });
    await bad.ask(ofSize(16 * 1024), 'pong');
    bad.socket.send(JSON.stringify(ofSize(16 * 1024 + 1)));
    expect(await bad.closed).toBe(1009);
    expect(goodbye()).toMatchObject({ code: 'message-too-large', reason: expect.stringMatching(/takes 16384 bytes/) });
    await matchGoesOn();
  });

  test('with another protocol, and is told what to do', async () => {
    const { bad } = await beside();
    const { reason } = await bad.ask({ type: 'hello', protocol: 2, who: 'Eve' }, 'goodbye');
    expect(reason).toBe('This lounge speaks protocol 1, not 2: ask its host to update Crosscade.');
  });

  test("with a move in somebody else's match", async () => {
    const { bad, hers, matchGoesOn } = await beside();
    await bad.hello('Eve');
    const { reason } = await bad.ask({ type: 'move', match: hers.id, round: 1, n: 1, move: { cell: 1 } }, 'rejected');
    expect(reason).toBe('You have no seat at that match.');
    await matchGoesOn();
  });

  test('with a flood', async () => {
    const { bad, matchGoesOn, goodbye } = await beside({ clock: new FakeClock() });
    await bad.hello('Eve');
    for (let count = 0; count < 300; count++) bad.socket.send('{"type":"ping"}');
    expect([await bad.closed, goodbye().reason]).toEqual([
      1013,
      'That is too many messages: the lounge takes 60 a second.',
    ]);
    expect(bad.frames.length).toBeLessThanOrEqual(LIMITS.messageBurst + 1);
    await matchGoesOn();
  });

  test('by never reading', async () => {
    const limits = { messageBurst: 10_000 };
    const lounge = await openLounge({ limits });
    const [ann, bad] = [await enter(lounge, 'Ann'), await RawClient.connect(lounge)];
    await bad.hello('Eve');
    bad.socket.pause();
    // Each answer repeats the question, and together they are more than the system's buffers hold.
    const question = JSON.stringify({ type: 'search', name: 'x'.repeat(16_000) });
    for (let count = 0; count < 2_000; count++) bad.socket.send(question);
    await expect.poll(() => ann.search('eve'), { interval: 50 }).toEqual([]);
  });

  test('by saying nothing, or going silent', async () => {
    const clock = new FakeClock();
    const lounge = await openLounge({ clock });
    const [mute, gone] = [await RawClient.connect(lounge), await RawClient.connect(lounge, { autoPong: false })];
    await gone.hello('Eve');
    clock.advance(10_000);
    expect(await mute.closed).toBe(1013);
    clock.advance(20_000);
    expect(await gone.closed).toBe(1006);
  });

  test('with too many connections from one address', async () => {
    const lounge = await openLounge({ limits: { connectionsPerAddress: 1 } });
    await RawClient.connect(lounge);
    await expect(RawClient.connect(lounge)).rejects.toThrow('429');
  });

  test("from another site's page", async () => {
    const lounge = await openLounge();
    await expect(RawClient.connect(lounge, { origin: 'http://elsewhere.test' })).rejects.toThrow('403');
    await expect(RawClient.connect(lounge, { origin: lounge.localUrl.slice(0, -1) })).resolves.toBeInstanceOf(
      RawClient,
    );
  });
});

describe('pages', () => {
  async function site(options) {
    const folder = temporaryFolder();
    const web = join(folder, 'web');
    mkdirSync(web);
    writeFileSync(join(web, 'index.html'), 'the arcade');
    writeFileSync(join(folder, 'web-secret.txt'), 'secret');
    const { port } = new URL((await openLounge({}, { web, ...options })).localUrl);
    // Unlike fetch, this sends a path and a Host header as they are given.
    return (path, headers) =>
      new Promise((resolve, reject) => {
        get({ host: '127.0.0.1', port, path, headers }, async (response) => {
          resolve({
            status: response.statusCode,
            headers: response.headers,
            body: (await response.toArray()).join('').trim(),
          });
        }).on('error', reject);
      });
  }

  test('come from the same port, under a content security policy', async () => {
    const request = await site();
    const policy = expect.stringContaining("default-src 'self'");
    expect(await request('/')).toMatchObject({ body: 'the arcade', headers: { 'content-security-policy': policy } });
    expect([(await request('/healthz')).body, (await request('/lounge.json')).body]).toEqual([
      'ok',
      '{"lounge":true,"gentle":false}',
    ]);
    expect((await request('/', { range: 'bytes=9-2' })).body).toBe('the arcade');
  });

  test('are served to a client that offers HTTP/2, as curl --http2 does', async () => {
    const request = await site();
    const offer = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'http2-settings': '' };
    expect(await request('/healthz', offer)).toMatchObject({ status: 200, body: 'ok' });
  });

  test.each(['/../web-secret.txt', '/%2e%2e/web-secret.txt', '/..%2fweb-secret.txt', '/%00', '/%', '//'])(
    'do not leave their folder for %s',
    async (path) => {
      const request = await site();
      expect((await request(path)).body).not.toBe('secret');
      expect((await request('/healthz')).status).toBe(200);
    },
  );

  test('on loopback answer only to its names and to the public one, with or without its path', async () => {
    const request = await site({ publicUrl: 'https://games.test/arcade' });
    expect((await request('/', { host: 'elsewhere.test' })).status).toBe(403);
    for (const path of ['/', '/arcade/']) expect((await request(path, { host: 'games.test' })).body).toBe('the arcade');
  });
});

describe('starting', () => {
  test('on a port in use says what to do', async () => {
    const { localUrl, data } = await openLounge();
    const port = Number(new URL(localUrl).port);
    expect((await startLounge({ port, data })).reason).toMatch(`Port ${port} is in use: choose another with --port`);
  });

  test("in another lounge's folder says what to do", async () => {
    const { data } = await openLounge();
    expect((await startLounge({ port: 0, data })).reason).toMatch(`Another lounge is using ${data}: stop it`);
  });

  test.each([
    ['is no database', (file) => writeFileSync(file, 'x'.repeat(5000)), /not a database/],
    [
      'is from a newer version',
      (file) => new Database(file).exec('PRAGMA user_version = 99'),
      /a newer Crosscade wrote it/,
    ],
  ])('on a file that %s names the cause', async (_what, prepare, cause) => {
    const data = temporaryFolder();
    prepare(join(data, 'lounge.db'));
    expect((await startLounge({ port: 0, data })).reason).toMatch(cause);
  });

  test('a client that finds no lounge says what to do', async () => {
    const lounge = await openLounge();
    await lounge.close();
    expect((await knock(lounge, 'Ann')).reason).toBe(
      `No lounge answers at ${lounge.localUrl}: check the address, and that its host has it running.`,
    );
  });

  test("the LAN's address is the wireless one, not loopback's or a container bridge's", () => {
    const on = (address, internal = false) => [
      { family: 'IPv6', address: 'fe80::1', internal },
      { family: 'IPv4', address, internal },
    ];
    const lo = on('127.0.0.1', true);
    expect(lanAddress({ lo, docker0: on('172.17.0.1'), wlan0: on('192.168.1.5') })).toBe('192.168.1.5');
    expect(lanAddress({ lo, 'vEthernet (WSL)': on('172.20.0.1'), Ethernet: on('10.0.0.4') })).toBe('10.0.0.4');
    expect(lanAddress({ lo })).toBeNull();
  });
});
