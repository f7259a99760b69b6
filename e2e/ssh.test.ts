import { execFileSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { POSTGRES, sharedPostgres } from '../apps/lounge/src/testing/postgres.ts';
import { chromiumPath } from './browser.ts';
import { describeWith } from './needs.ts';
import { crosscade } from './processes.ts';
import { newKey, sshLounge, sshPath, sshTo } from './ssh.ts';
import { terminal, tmuxPath } from './terminal.ts';
import { alerts, handoverLink } from './web/lounge-hands.ts';
import { button, enterLounge, makeInvite, untilStatus, useBrowser } from './web/player.ts';

/** Ann, by ssh, has X on 5 against Bo, who waits at the lounge's own address. */
async function annAgainstBo(lounge, key) {
  const bo = crosscade(['play', 'tictactoe', '--lounge', lounge.url, '--name', 'Bo', '--first', 'them']);
  const [, port, command] = await bo.printed(/^Or by ssh: ssh -t -p (\d+) localhost (join \w+)$/m);
  expect(Number(port)).toBe(await lounge.sshPort());
  const ann = await lounge.piped('Ann', { key, command });
  ann.type('5\n');
  await bo.printed(/Ann put X on 5/);
  return { ann, bo };
}

async function winFromSeat(ann, bo) {
  bo.type('1\n2\n');
  ann.type('4\n6\n');
  expect(await ann.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('Result: won') });
  await bo.printed(/Result: lost/);
}

describeWith({ ssh: sshPath, tmux: tmuxPath, Chromium: chromiumPath }, 'a visitor over ssh', () => {
  const visit = useBrowser();

  test('takes up a browser’s invite, plays by keys and mouse, and moves to a browser and back', async () => {
    const [lounge, key] = [await sshLounge(), newKey()];
    const bo = await enterLounge(await visit(lounge.url), 'Bo');
    await makeInvite(bo, 'Tic-tac-toe', 'Me');
    const [, command] = /localhost (join \w+)/.exec(await bo.getByText('With nothing installed').textContent());
    const ann = await lounge.screen('ann', { key, command });
    await ann.shows(/› ann/);
    ann.enter('Ann');
    await button(bo, '1, empty').click();
    await ann.shows(/Bo put X on 1/);
    const rows = ann.screen().split('\n');
    const y = rows.findIndex((row) => /[│┃]\s+5\s+[│┃]/.test(row));
    const at = `${rows[y].indexOf('5') + 1};${y + 1}`;
    ann.type(`\x1b[<0;${at}M\x1b[<0;${at}m`);
    await button(bo, '5, O').waitFor();
    ann.tmux('resize-window', '-x', '70', '-y', '20');
    await ann.shows(/Too small/);
    ann.tmux('resize-window', '-x', '100', '-y', '30');
    for (const [his, hers] of ['23', '97']) {
      await button(bo, `${his}, empty`).click();
      await ann.shows(new RegExp(`Bo put X on ${his}`));
      ann.enter(hers);
    }
    await untilStatus(bo, 'Ann wins.');
    await ann.shows(/You win!/);
    ann.press('C-c');
    await ann.shows(/Thanks for playing[^]*exit 0/);
    expect(ann.tmux('display-message', '-p', '#{alternate_on} #{mouse_any_flag} #{cursor_flag}')).toBe('0 0 1\n');

    const leaving = await lounge.piped('other', { key });
    leaving.type('handover\n');
    const phone = await visit((await leaving.printed(/Continue at: (\S+)/))[1]);
    expect((await leaving.ended).stderr).toMatch(/^You have moved to another device[^\n]*\n$/);
    const back = await lounge.screen('other', { key, command: `join ${await handoverLink(phone)}` });
    await back.shows(/You are Ann\s/);
    await alerts(phone, 'You have moved to another device.');
  });

  test('is let in once the host’s screen has switched ssh on, and has the terminal back when the host quits', async () => {
    const host = terminal(['host', '--port', '0', '--name', 'Ann']);
    await host.shows(/Host controls/);
    expect(host.screen()).not.toContain('ssh');
    const click = async (label) => {
      await host.shows(label);
      const rows = host.screen().split('\n');
      const y = rows.findIndex((row) => row.includes(label));
      const at = `${rows[y].indexOf(label) + 1};${y + 1}`;
      host.type(`\x1b[<0;${at}M\x1b[<0;${at}m`);
    };
    await click('Host controls');
    await click('Play over ssh');
    await host.shows(/› 2222/);
    host.enter('0');
    const [, port] = await host.shows(/ssh -p (\d+) localhost[^]*SHA256:/);
    const bo = await sshTo(() => port).screen('bo', { command: 'play hangman --name Bo' });
    await bo.shows(/HANGMAN/);
    host.press('C-c');
    await bo.shows(/The lounge is closing[^]*exit 1/);
    expect(bo.tmux('display-message', '-p', '#{alternate_on} #{mouse_any_flag} #{cursor_flag}')).toBe('0 0 1\n');
    await host.shows(/exit 0/);
  });

  test('types lines with a terminal’s editing in plain mode, is asked the password, and is out when removed', async () => {
    const lounge = await sshLounge();
    const host = crosscade(['join', await lounge.hostLink(), '--name', 'Teacher']);
    host.type('password sesame\nhouse\n');
    await host.printed(/^Password: /m);
    expect((await lounge.script('cy', ['who'])).stderr).toContain('SetEnv=CROSSCADE_PASSWORD');
    const flags = ['-o', 'SetEnv=CROSSCADE_PASSWORD=sesame'];
    expect((await lounge.script('cy', ['who'], { flags })).stdout).toContain('Teacher');

    const key = newKey('rsa');
    const bo = await lounge.screen('bo', { key, command: '--plain' });
    await bo.shows(/press Enter for bo/);
    bo.enter('Bxx\x7f\x7fo');
    await bo.shows(/^Bo *\n[^]*Type the password/m);
    bo.enter('sesame');
    await bo.shows(/Now what would you like/);
    expect(bo.screen()).not.toContain('sesame');
    await host.printed(/Bo has arrived/);
    host.type('who\nremove Bo\n');
    await host.printed(/Bo.*127\.0\.0\.1/);
    await bo.shows(/removed you[^]*exit 1/);
    expect(await lounge.script('new', ['5'], { key, command: 'play tictactoe' })).toMatchObject({
      code: 1,
      stderr: expect.stringContaining('removed you'),
    });
  });
});

describeWith({ ssh: sshPath }, 'a visitor’s key', () => {
  test('leads back to their name, seat, settings and history after the lounge is killed', async () => {
    const [lounge, key] = [await sshLounge(), newKey()];
    await lounge.script('Ann', ['settings colours light'], { key });
    const { bo } = await annAgainstBo(lounge, key);
    await lounge.kill();
    await lounge.restart();
    await winFromSeat(await lounge.piped('somebody', { key }), bo);
    const { stdout } = await lounge.script('else', ['settings', 'replays'], { key });
    expect(stdout).toMatch(/Colours: light/i);
    expect(stdout).toMatch(/Tic-tac-toe.*Bo/);

    for (const other of [newKey('ecdsa'), undefined])
      expect((await lounge.script('Ann', ['replays'], { key: other })).stdout).toMatch(/so you are Ann 2(?![^]*Bo)/);
    expect((await lounge.script('guest', ['who'], { flags: ['-o', 'BatchMode=yes'] })).code).toBe(0);

    const [known] = /SHA256:\S+/.exec(execFileSync('ssh-keygen', ['-lf', lounge.knownHosts], { encoding: 'utf8' }));
    expect((await lounge.printed(/^SSH host key: (\S+)$/m))[1]).toBe(known);
    const { data } = lounge.place;
    expect(readdirSync(data).filter((name) => statSync(join(data, name)).mode & 0o077)).toEqual([]);
  });
});

describeWith({ ssh: sshPath, postgresql: POSTGRES }, 'a visitor’s key, across two nodes,', () => {
  const server = sharedPostgres();

  test('leads back to their seat on the other node, which has the same host key', async () => {
    const [place, key] = [{ database: await server.newDatabase() }, newKey()];
    const [one, other] = await Promise.all([sshLounge(place), sshLounge(place)]);
    const { ann, bo } = await annAgainstBo(one, key);
    await ann.kill('SIGKILL');
    await winFromSeat(await sshTo(other.sshPort, one.knownHosts).piped('somebody', { key }), bo);
    expect((await one.script('else', ['replays'], { key })).stdout).toMatch(/Tic-tac-toe.*Bo/);
  });
});
