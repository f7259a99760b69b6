import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { enter } from '../../apps/lounge/src/testing/harness.ts';
import { until } from '../../packages/client/src/index.ts';
import { chromiumPath } from '../browser.ts';
import { describeWith } from '../needs.ts';
import { crosscade, loungeProcess } from '../processes.ts';
import { terminal, tmuxPath } from '../terminal.ts';
import { becomeHost, shows } from '../web/lounge-hands.ts';
import { button, choose, enterLounge, grid, link, PHONE, statusBar, useBrowser } from '../web/player.ts';

const WORDS = ['cat', 'seal', 'otter'];
const LAPTOP = { viewport: { width: 1280, height: 650 } };

const pupilRows = (teacher) => teacher.getByRole('list', { name: 'Pupils' }).getByRole('listitem');

async function guess(page, letters) {
  for (const letter of letters.toUpperCase())
    await page.getByRole('button', { name: new RegExp(`^${letter}\\b`) }).tap();
}

describeWith({ Chromium: chromiumPath, tmux: tmuxPath }, 'a lesson', () => {
  const visit = useBrowser();

  test('goes from a pasted list to a spreadsheet, on plain http, through a reload and a killed lounge', async () => {
    const lounge = await loungeProcess(undefined, ['--public-url', 'http://lounge.test/']);
    const url = lounge.url.replace('localhost', 'lounge.test');
    const teacher = await becomeHost(await visit(url + new URL(await lounge.hostLink()).hash, LAPTOP), 'Ms Lee');
    await teacher.goto(`${url}#/lounge`);
    const ann = await enterLounge(await visit(url, PHONE), 'Ann');
    const bo = terminal(['join', lounge.url, '--name', 'Bo']);
    const cy = crosscade(['join', lounge.url, '--name', 'Cy', '--plain']);
    await bo.shows(/Things to do/);

    await teacher.getByText('Class round').click();
    await button(teacher, 'Offer a word list').click();
    await teacher.getByLabel('Words', { exact: true }).fill(WORDS.join('\n'));
    await button(teacher, 'Use this list').click();
    await teacher.getByRole('radio', { name: 'The same for all' }).check();
    await button(teacher, 'Get the class ready').click();
    await shows(teacher, '3 pupils ready');
    const [projector] = await Promise.all([teacher.context().waitForEvent('page'), link(teacher, 'Projector').click()]);
    await projector.getByRole('list', { name: 'Who is in' }).getByText('Cy').waitFor();

    await button(teacher, 'Start').click();
    await ann.getByRole('alert').waitFor();
    await ann.getByText('1 of 3').first().waitFor();
    await bo.shows(/1 of 3/);
    await cy.printed(/1 of 3/);
    await guess(ann, 'zqx');
    const di = await enterLounge(await visit(url, PHONE), 'Di');
    await button(di, 'Join the class round').click();
    await di.getByText('1 of 3').first().waitFor();
    await expect.poll(() => pupilRows(teacher).count()).toBe(4);

    await button(teacher, 'Pause').click();
    await bo.shows(/[Pp]aused/);
    await lounge.kill();
    await lounge.restart();
    await ann.reload();
    await statusBar(ann).waitFor();
    await button(teacher, 'Resume').click();
    await button(teacher, 'Pause').waitFor();
    await pupilRows(teacher).filter({ hasText: 'Ann' }).getByRole('link').click();
    await statusBar(teacher).waitFor();
    await teacher.goBack();

    await guess(ann, 'jkv');
    await button(ann, 'Next').waitFor();
    for (const place of [2, 3]) {
      await button(ann, 'Next').click();
      await ann.getByText(`${place} of 3`).first().waitFor();
      await guess(ann, 'bdfghj');
    }
    await button(ann, 'See how you did').waitFor();
    await button(ann, 'See how you did').click();
    await shows(ann, 'You solved 0 of 3 words.');
    cy.type('cat\n');

    await button(teacher, 'End').click();
    await button(teacher, 'End the round').click();
    await teacher.getByRole('table').waitFor();
    const [file] = await Promise.all([teacher.waitForEvent('download'), button(teacher, 'Download CSV').click()]);
    const csv = String(await buffer(await file.createReadStream()));
    expect(csv).toMatch(/^name,round,item,result,seconds,mistakes\n/);
    expect(csv.match(/^Ann,\d,\w+,lost,[\d.]+,6$/gm)).toHaveLength(3);
    const printed = await crosscade([
      'results',
      (await lounge.hostLink()).replace('http://lounge.test/', lounge.url),
      '--csv',
    ]).ended;
    expect([printed.stdout, printed.stderr]).toEqual([csv, '']);
  });

  test('no round can be made while the list for it is on its way', async () => {
    const lounge = await loungeProcess();
    let release;
    const held = new Promise((resolve) => (release = resolve));
    const prepare = (page) =>
      page.routeWebSocket(/./, (socket) => {
        const server = socket.connectToServer();
        socket.onMessage(async (text) => {
          if (text.includes('"act":"words"')) await held;
          server.send(text);
        });
      });
    const teacher = await becomeHost(await visit(await lounge.hostLink(), { ...LAPTOP, prepare }), 'Ms Lee');
    await teacher.goto(`${lounge.url}#/lounge/class`);
    await button(teacher, 'Offer a word list').click();
    await teacher.getByLabel('Words', { exact: true }).fill(WORDS.join('\n'));
    await button(teacher, 'Use this list').click();
    await teacher.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await button(teacher, 'Get the class ready').isEnabled()).toBe(false);
    await shows(teacher, 'Sending… 0%');
    release();
    await button(teacher, 'Get the class ready').click();
    await button(teacher, 'Start').waitFor();
    await shows(teacher, /\b3 words/);
  });

  test('35 pupils fit a laptop, and a class hunts a fleet, builds figures and is paired up', async () => {
    const lounge = await loungeProcess();
    const teacher = await becomeHost(await visit(await lounge.hostLink(), LAPTOP), 'Ms Lee');
    const ann = await enterLounge(await visit(lounge.url, PHONE), 'Ann');
    const others = await Promise.all(
      Array.from({ length: 34 }, (_, index) => enter({ localUrl: lounge.url }, `Pupil ${index + 1}`)),
    );
    async function begin(...choices) {
      await teacher.goto(`${lounge.url}#/lounge/class`);
      await choose(teacher, ...choices);
      await button(teacher, 'Get the class ready').click();
      await shows(teacher, /pupils ready/);
      await button(teacher, 'Start').click();
      await button(teacher, 'Pause').waitFor();
    }
    async function end() {
      await button(teacher, 'End').click();
      await button(teacher, 'End the round').click();
      await teacher.getByRole('table').waitFor();
    }

    await begin('Animals', '3 min each');
    await Promise.all(
      others.map(async (pupil, index) => {
        const { table } = await until(pupil, (lobby) => lobby.table !== null);
        for (let step = 0, letter = 0; step < index * 2; step++) {
          if (!table.current.ending) await table.play({ type: 'guess', text: 'eaoirtlnscdhmgpubkfwyvzxjq'[letter++] });
          else [letter] = [0, await table.command('ready')];
        }
      }),
    );
    await expect.poll(() => pupilRows(teacher).count()).toBe(35);
    expect(await teacher.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
    await end();

    await begin('Battleship');
    await grid(ann, 'Enemy waters').getByRole('button', { name: /^E5/ }).click();
    await end();
    await begin('Tangram');
    await ann.getByText('1 of 3').first().waitFor();
    await end();

    await teacher.goto(`${lounge.url}#/lounge`);
    await button(teacher, 'Pair up').click();
    await choose(teacher, 'Tic-tac-toe');
    await button(teacher, 'Seat everybody').click();
    await button(ann, '9, empty').waitFor();
    await Promise.all(others.map((pupil) => until(pupil, ({ table }) => table?.game === 'tictactoe')));
  });

  test("the odd one out plays the computer, on the built lounge's own thread", async () => {
    const lounge = await loungeProcess();
    const key = (await lounge.hostLink()).split('/').at(-1);
    const [ann, host] = [
      await enter({ localUrl: lounge.url }, 'Ann'),
      await enter({ localUrl: lounge.url }, 'Lee', { key }),
    ];
    await host.order({ act: 'pair-up', terms: { game: 'tictactoe', options: {}, first: 1 } });
    const { table } = await until(ann, (lobby) => lobby.table !== null);
    expect((await until(table, ({ actors }) => actors.includes(0))).view.moves).toHaveLength(1);
  });
});
