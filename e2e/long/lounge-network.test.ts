import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { enter } from '../../apps/lounge/src/testing/harness.ts';
import { chromiumPath } from '../browser.ts';
import { describeWith } from '../needs.ts';
import { loungeBehindNginx, nginxPath } from '../nginx.ts';
import { crosscade, CROSSCADE, loungeProcess } from '../processes.ts';
import { inTerminal, tmuxPath } from '../terminal.ts';
import { audit } from '../web/audit.ts';
import { alerts, becomeHost, handoverLink, hears, pair, players, say, shows, takeTurns } from '../web/lounge-hands.ts';
import {
  button,
  enterLounge,
  giveName,
  makeInvite,
  moves,
  PHONE,
  untilStatus,
  useBrowser,
  WITH_CLOCK,
} from '../web/player.ts';
import { X_WINS } from '../web/tictactoe-hands.ts';

const OWN_CERTIFICATE = { ignoreHTTPSErrors: true };

/** A proxy on loopback that can stop passing on the lounge's side of every open connection, and close none. */
async function forgetfulProxy(port) {
  const pairs = [];
  const server = createServer((client) => {
    const lounge = connect(Number(port), '127.0.0.1');
    for (const socket of [client, lounge]) socket.on('error', () => {});
    client.pipe(lounge).pipe(client);
    pairs.push([client, lounge]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of pairs.flat()) socket.destroy();
  });
  return {
    url: `http://localhost:${server.address().port}/`,
    fallSilent: () => pairs.forEach(([client, lounge]) => lounge.unpipe(client)),
  };
}

describeWith({ Chromium: chromiumPath }, "a lounge on a school's network", () => {
  const visit = useBrowser();
  const comeIn = async (url, name, options) => enterLounge(await visit(url, options), name);

  test('hosting, chat, a whole match and a move to another device need no secure context', async () => {
    const lounge = await loungeProcess(undefined, ['--public-url', 'http://lounge.test/']);
    const url = lounge.url.replace('localhost', 'lounge.test');
    const here = (link) => url + new URL(link).hash;
    const ann = await becomeHost(await visit(here(await lounge.hostLink())), 'Ann');
    expect(await ann.evaluate(() => [isSecureContext, 'randomUUID' in crypto])).toEqual([false, false]);
    await ann.goto(`${url}#/lounge`);
    const bo = await comeIn(url, 'Bo');
    await say(bo, 'Ready?');
    await hears(ann, 'Bo: Ready?');
    await pair(ann, bo, 'Bo', 'Tic-tac-toe', 'Me');
    await takeTurns([ann, bo], X_WINS.slice(0, 2));
    const phone = await visit(here(await handoverLink(bo)), PHONE);
    await takeTurns([ann, phone], X_WINS.slice(2));
    await untilStatus(phone, 'Ann wins.');
  });

  test('40 players come in at once from one address, and those beyond a capped list are found by name', async () => {
    const lounge = await loungeProcess(undefined, ['--limit', 'listedPlayers=30']);
    const host = await becomeHost(await visit(await lounge.hostLink()), 'Ms Lee');
    const pupils = await Promise.all(
      Array.from({ length: 38 }, (_, index) => enter({ localUrl: lounge.url }, `Pupil ${index + 10}`)),
    );
    const zoe = await comeIn(lounge.url, 'Zoe', PHONE);
    for (const page of [host, zoe]) await shows(page, 'Who is here · 40');
    await audit(zoe, 'a full lobby');
    await Promise.all(pupils.map((pupil) => pupil.say('Hello!')));
    for (const pupil of pupils) await hears(zoe, `${pupil.current.me.name}: Hello!`);

    await host.reload();
    await shows(host, /And \d+ more/);
    const listed = (await players(host).allInnerTexts()).join();
    const { name } = pupils.map(({ current }) => current.me).find((pupil) => !listed.includes(pupil.name));
    await host.getByRole('searchbox', { name: 'Find a player' }).fill(name.toLowerCase());
    await button(host, `Mute ${name}`).click();
    await button(host, `Unmute ${name}`).waitFor();
  });

  test('a page that becomes visible behind a silent proxy resumes, and its move counts once', async () => {
    const lounge = await loungeProcess();
    const proxy = await forgetfulProxy(lounge.port);
    const [ann, bo] = [await comeIn(proxy.url, 'Ann', WITH_CLOCK), await comeIn(lounge.url, 'Bo')];
    await pair(ann, bo, 'Bo', 'Tic-tac-toe', 'Me');
    await ann.clock.pauseAt((await ann.evaluate(() => Date.now())) + 5_000);
    proxy.fallSilent();
    await button(ann, '5, empty').click();
    await untilStatus(bo, 'Your move');
    await button(bo, '1, empty').click();

    await ann.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    // The page's clock then stands still, short of the time at which it would give the socket up anyway.
    await ann.clock.runFor(3_000);
    await button(ann, '1, O').waitFor();
    await takeTurns([ann, bo], [9]);
    expect((await moves(bo)).filter((line) => line.includes(' put '))).toHaveLength(3);
  });
});

describeWith({ Chromium: chromiumPath, tmux: tmuxPath, nginx: nginxPath }, 'a lounge at /arcade/ over https', () => {
  const visit = useBrowser();

  test('serves its pages, and a terminal takes up an invite from one and plays it out', async () => {
    const { url, trust } = await loungeBehindNginx();
    const ann = await enterLounge(await visit(url.slice(0, -1), OWN_CERTIFICATE), 'Ann');
    const invite = await makeInvite(ann, 'Tic-tac-toe', 'Me');
    expect(invite).toMatch(`${url}#/join/`);
    const settings = Object.entries(trust).map((setting) => setting.join('='));
    const bo = inTerminal(['env', ...settings, ...CROSSCADE, 'join', invite, '--name', 'Bo']);
    for (const [hers, his] of [
      [1, 4],
      [2, 5],
    ]) {
      await button(ann, `${hers}, empty`).click();
      await bo.shows(new RegExp(`Ann put X on ${hers}`));
      bo.enter(`${his}`);
      await button(ann, `${his}, O`).waitFor();
    }
    const phone = await visit(await handoverLink(ann), { ...PHONE, ...OWN_CERTIFICATE });
    await button(phone, '3, empty').click();
    await untilStatus(phone, 'You win!');
    await bo.shows(/Ann wins/);
  });

  test('tells both front ends when the proxy does not pass on upgrades', async () => {
    const { url, trust } = await loungeBehindNginx((server) => server.replace(/.*(Upgrade|Connection).*\n/g, ''));
    const ann = await visit(url, OWN_CERTIFICATE);
    await giveName(ann, 'Ann');
    await alerts(ann, /proxy passes on WebSocket upgrades/);
    const { code, stderr } = await crosscade(['join', url, '--name', 'Bo'], { env: trust, input: '' }).ended;
    expect([code, stderr]).toEqual([1, expect.stringMatching(/proxy .* does not pass on WebSocket upgrades/)]);
  });
});
