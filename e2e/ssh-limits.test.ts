import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import ssh2 from 'ssh2';
import { expect, onTestFinished, test } from 'vitest';
import { describeWith } from './needs.ts';
import { CROSSCADE, run, temporaryFolder } from './processes.ts';
import { limits, newKey, sshLounge, sshPath, sshTo } from './ssh.ts';
import { tmuxPath } from './terminal.ts';

const LEAVES_SCREEN = '\x1b[?1049l';

/** A port of the test's own, which nothing may reach. */
async function tripwire() {
  const wire = { touched: false, port: 0 };
  const server = createServer((socket) => ((wire.touched = true), socket.destroy()));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return Object.assign(wire, { port: server.address().port });
}

/** ssh2's client, for what OpenSSH cannot be made to do. */
async function oddClient(lounge, options = {}) {
  const port = await lounge.sshPort();
  const client = new ssh2.Client().connect({ host: '127.0.0.1', port, username: 'guest', ...options });
  onTestFinished(() => void client.destroy());
  await once(client, 'ready');
  return client.on('error', () => {});
}

const exec = (client, command, options = {}) =>
  new Promise((resolve, reject) =>
    client.exec(command, options, (error, channel) => (error ? reject(error) : resolve(channel))),
  );

describeWith({ ssh: sshPath, tmux: tmuxPath }, 'a visitor over ssh gets the arcade and nothing else:', () => {
  test('no file, no hosting, no other lounge, no bot and no shell', async () => {
    const [lounge, wire, folder] = [await sshLounge(), await tripwire(), temporaryFolder()];
    const [list, made, elsewhere] = [join(folder, 'list.txt'), join(folder, 'made'), `127.0.0.1:${wire.port}`];
    writeFileSync(list, 'marmalade\n');
    const refused = {
      'Unknown command': [
        ...['sh', `cat ${list}`, `touch ${made}`, 'host --port 0', 'host-link', `backup ${made}`],
        ...[`words ${list}`, `figures ${list}`, `proof --out ${made}`, `results ${lounge.url}`],
        ...[`arena 'touch ${made}' hard`, `bot 'touch ${made}'`],
      ],
      'Unknown option': [`play hangman --words ${list}`, `play tangram --figures ${list}`, `replay --export ${made}`],
      'No other lounge': [`join ${elsewhere}`, `join http://${elsewhere}/#/join/${'B'.repeat(18)}`],
      'No other lounge can': [`play tictactoe --lounge ${elsewhere}`],
      'Too many arguments': [`stats ; touch ${made}`],
      'No match': [`replay ${list}`],
    };
    for (const [reason, commands] of Object.entries(refused))
      for (const { code, stderr } of await Promise.all(
        commands.map((command) => lounge.script('ann', [], { command })),
      ))
        expect([code > 0, stderr]).toEqual([true, expect.stringContaining(reason)]);

    const lines = [
      `list ${list}`,
      `replay ${list}`,
      'proof 1',
      'host 0',
      `join ${elsewhere}`,
      'lan',
      'ssh 0',
      'remove ann',
    ];
    const { stdout } = await lounge.script('ann', [...lines, 'help', 'guide', 'list paste', 'owl', '.', 'owl']);
    for (const said of [
      'No file can be read',
      'no "proof"',
      'No lounge can be hosted',
      'No other lounge',
      'Result: won',
    ])
      expect(stdout).toContain(said);
    const told = stdout + (await lounge.script('ann', [], { command: '--help' })).stdout;
    expect(told.replaceAll(list, '')).not.toMatch(/marmalade|As the host|FILE|crosscade\.log|\s\/\w+\//);
    expect([existsSync(made), wire.touched]).toEqual([false, false]);
  });

  test('no sftp, no scp and no forwarding', async () => {
    const [lounge, wire, folder] = [await sshLounge(), await tripwire(), temporaryFolder()];
    const [file, copy, target] = [join(folder, 'file'), join(folder, 'copy'), `127.0.0.1:${wire.port}`];
    writeFileSync(file, 'marmalade');
    const options = await lounge.options();
    const strict = ['-o', 'ExitOnForwardFailure=yes'];
    const asked = [
      [['sftp', ...options, 'ann@127.0.0.1'], /subsystem request failed/],
      [['scp', ...options, `ann@127.0.0.1:${file}`, copy], /subsystem request failed/],
      [['scp', '-O', ...options, file, `ann@127.0.0.1:${copy}`], /Unknown command/],
      [['ssh', ...options, '-W', target, 'ann@127.0.0.1'], /forwarding failed/],
      [['ssh', ...strict, ...options, '-NR', `127.0.0.1:0:${target}`, 'ann@127.0.0.1'], /forwarding failed/],
      [['ssh', ...strict, ...options, '-NR', `${copy}:${target}`, 'ann@127.0.0.1'], /forwarding failed/],
    ];
    for (const [command, reason] of asked) {
      const { code, stderr } = await run(command, { input: '' }).ended;
      expect([code > 0, stderr]).toEqual([true, expect.stringMatching(reason)]);
    }
    const client = await oddClient(lounge, { agent: join(folder, 'no agent'), strictVendor: false });
    const toSocket = promisify(client.openssh_forwardOutStreamLocal.bind(client));
    await expect(toSocket(join(folder, 'socket'))).rejects.toThrow(/open failure/);
    await expect(exec(client, 'menu', { x11: true })).rejects.toThrow(/X11/);
    await expect(exec(client, 'menu', { agentForward: true })).rejects.toThrow(/agent/);
    expect([existsSync(copy), wire.touched]).toEqual([false, false]);
  });

  test('no identity by a public key alone', async () => {
    const lounge = await sshLounge();
    const [hers, his] = [newKey(), newKey()].map((path) => ssh2.utils.parseKey(readFileSync(path)));
    const key = Object.assign(Object.create(hers), { sign: (data) => his.sign(data) });
    const authHandler = [{ type: 'publickey', username: 'ann', key }];
    await expect(oddClient(lounge, { authHandler })).rejects.toThrow(/authentication methods failed/);
  });

  test('no more than the limits, each told in a line', async () => {
    const most = { sshSessionsPerAddress: 1, sshColumns: 90, sshStoredBytes: 1_024, sshPasteCharacters: 100 };
    const [lounge, key] = [await sshLounge(undefined, limits(most)), newKey()];
    const ann = await lounge.screen('ann', { key, command: '--name Ann' });
    await ann.shows(/Tutorials/);
    ann.tmux('resize-window', '-x', '120', '-y', '30');
    await ann.shows(/fills at most 90x80/);
    expect(await lounge.script('bo', [])).toMatchObject({ code: 1, stderr: expect.stringContaining('as one may, 1:') });
    ann.press('C-c');
    await ann.shows(/exit 0/);

    const pasted = (word) => ['list paste', ...Array(30).fill(word), '.'];
    const { stdout, stderr } = await lounge.script('ann', [...pasted('otter'), 'tictactoe friend', ...'14253'], {
      key,
    });
    expect(stdout).toContain('A paste can have 100 characters');
    expect(stderr).toContain('Nothing is being saved: your 1 KiB here are full');
    expect((await lounge.script('ann', ['x'.repeat(5_000)])).stderr).toContain('A line can have 4096 characters');
  });

  test('no waiting for ever', async () => {
    const lounge = await sshLounge(undefined, limits({ sshLoginSeconds: 2, sshIdleSeconds: 2 }));
    const [silent, idle, { code }] = await Promise.all([
      text(connect(await lounge.sshPort(), '127.0.0.1')),
      lounge.piped('ann', { tty: true }).then(({ ended }) => ended),
      lounge.piped('bo', { flags: ['-N'] }).then(({ ended }) => ended),
    ]);
    expect(silent).toContain('Logging in may take 2 seconds');
    expect(idle.stdout.split(LEAVES_SCREEN)[1]).toContain('No key has come for 2 seconds');
    expect(code).toBe(255);
  });

  test('no crash but their own, and no end of ssh even if its whole thread dies', async () => {
    const [node, script] = CROSSCADE;
    const faults = new URL('ssh-faults.js', import.meta.url).href;
    const lounge = run([node, '--import', faults, script, 'host', '--headless', '--port', '0', '--ssh', '0']);
    const [, port] = await lounge.printed(/^SSH: ssh -p (\d+)/m);
    const ssh = sshTo(() => port);
    const sit = async (name) => {
      const player = await ssh.screen(name, { command: `play battleship --solo --name ${name}` });
      await player.shows(/BATTLESHIP/);
      return player;
    };
    const [ann, bo] = [await sit('Ann'), await sit('Bo')];
    ann.type('þ');
    await ann.shows(/Something has gone wrong in this session[^]*exit 1/);
    expect(ann.screen()).not.toContain('secret');
    expect(ann.tmux('display-message', '-p', '#{alternate_on} #{mouse_any_flag} #{cursor_flag}')).toBe('0 0 1\n');
    await lounge.printed(/crash: Error.*ssh session crashed/);
    bo.type('c');
    await bo.shows(/› C_/);
    bo.type('ð');
    await lounge.printed(/ssh thread ended[^]*ssh open/);
    await sit('Cy');
  });

  test('no hold on the others, by a flood, a huge window or output that is not read', async () => {
    const lounge = await sshLounge(undefined, limits({ unsentBytes: 50_000 }));
    const client = await oddClient(lounge);
    const flood = await exec(await oddClient(lounge), '--name Flood', { pty: { cols: 2 ** 31, rows: 2 ** 31 } });
    flood.resume().write('\x1b[A'.repeat(500_000));
    for (let size = 0; size < 1_000; size++) flood.setWindow(1_000 + size, 1_000, 0, 0);
    // It takes a kilobyte and no more, where ssh2 would first take megabytes.
    const protocol = client._protocol;
    const open = protocol.session.bind(protocol);
    protocol.session = (id, _window, packet) => open(id, 1_024, packet);
    const unread = await exec(client, '--name Unread');
    unread.write('help\n'.repeat(100));

    const { stdout } = await lounge.script('ann', [...'123456789'], { command: 'play tictactoe --level expert' });
    expect(stdout).toMatch(/^Result: (lost|draw)/m);
    await lounge.printed(/stopped reading/);
    protocol.channelWindowAdjust(unread.outgoing.id, 2 ** 20);
    expect((await Promise.all([text(unread.stderr), once(unread.resume(), 'close')]))[0]).toContain('stopped reading');
  });
});
