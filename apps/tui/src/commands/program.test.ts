import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { headlessLounge, piped, RunningCommand, temporaryFolder } from '../testing/command.ts';

test.each([
  ['hots', 'did you mean host?'],
  ['play', 'crosscade play --help'],
  ['play chess', 'choose from battleship, tangram, tictactoe'],
  ['play tictactoe --levle hard', 'did you mean --level?'],
  ['play tictactoe --level godlike', 'choose from beginner'],
  ['play tictactoe --level hard --two-players', 'keep one'],
  ['play tictactoe --rounds 2 --best-of 3', 'keep one'],
  ['play tictactoe --rounds 0', 'from 1 to 999'],
  ['play tictactoe --rounds 1.5', 'whole number'],
  ['play tictactoe --first you', 'me, them, toss'],
  ['play tictactoe --seed 1 --lounge localhost', 'leave out --seed'],
  ['play tictactoe --clock 10', 'add --lounge'],
  ['play tictactoe --rules quick', '--rules is for battleship'],
  ['play tictactoe --no-shoot-again', '--no-shoot-again is for battleship'],
  ['play tictactoe --no-touching', '--no-touching is for battleship'],
  ['play battleship --fleet five', 'such as --fleet 5,4,3'],
  ['play battleship --fleet 10,10,10,10,10,10 --no-touching', 'fit'],
  ['play battleship --name a\x1b[2Jb', 'control characters'],
  ['play tictactoe --figure cat', '--figure is for tangram'],
  ['play battleship --no-weapons', '--no-weapons is for tangram'],
  ['play tangram --rules quick', '--rules is for battleship'],
  ['play tangram --two-players', 'leave it out for tangram'],
  ['play tangram --first me', 'leave it out for tangram'],
  ['play tangram --clock 10', 'leave it out for tangram'],
  ['play tangram --fastest 0', 'from 1 to 20'],
  ['play tangram --fastest 21', 'from 1 to 20'],
  ['play tangram --figure nonesuch', '"crosscade figures" lists them'],
  ['play tangram --figure cat --figure house --fastest 1', 'name fewer'],
  ['host --port 70000', 'up to 65535'],
  ['host --keep-days 0', 'leave it out to keep everything'],
  ['copy-lounge', 'crosscade copy-lounge --help'],
  ['host --public-url example.org', 'https://example.org'],
  ['join ftp://example.org', 'host:port'],
])('"crosscade %s" is wrong usage, told in one line', async (args, remedy) => {
  const { exitCode, errors, output } = await piped(args);
  expect(await exitCode).toBe(2);
  expect(errors).toMatch(/^[^\n]+[.?]\n$/);
  expect(errors).toContain(remedy);
  expect(output).toBe('');
});

test('every subcommand has help with examples of itself, and is suggested when it is mistyped', async () => {
  const { exitCode, output } = await piped('--help');
  expect([await exitCode, output]).toEqual([0, expect.stringContaining('Examples:')]);
  const names = [...output.matchAll(/^ {2}(\w+) \[options\]/gm)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(['menu', 'play', 'host', 'join', 'figures', 'bot']));
  for (const name of names) {
    const [help, typo] = [await piped(`${name} --help`), await piped(`${name}x`)];
    expect([await help.exitCode, await typo.exitCode], name).toEqual([0, 2]);
    expect(help.output).toMatch(new RegExp(`Examples:[^]*crosscade ${name}\\b`));
    expect(typo.errors).toContain(`did you mean ${name}?`);
  }
});

test('--version gives the version', async () => {
  expect((await piped('--version')).output).toMatch(/^\d+\.\d+\.\d+\n$/);
});

test('without a terminal, host only serves, logs to standard error and stops cleanly', async () => {
  const host = new RunningCommand('host --port 0');
  const url = await host.prints(/^Lounge: (http:\/\/localhost:\d+\/)\n$/);
  expect((await fetch(`${url}healthz`)).status).toBe(200);
  expect(await host.stop()).toBe(0);
  expect(host.errors).toMatch(/^\{/);
  const late = await piped(`join ${url}`);
  expect(await late.exitCode).toBe(1);
  expect(late.errors).toMatch(/^No lounge answers at .*connection refused.*\n$/);
});

test('a port in use and a stale invite are failures that say what to do', async () => {
  const url = await headlessLounge();
  const second = await piped(`host --port ${new URL(url).port}`);
  const guest = await piped(`join ${url}#/join/GONE`);
  expect([await second.exitCode, await guest.exitCode]).toEqual([1, 1]);
  expect(second.errors).toMatch(/^[^\n]*--port[^\n]*\n$/);
  expect(guest.errors).toMatch(/^[^\n]*ask for a new one\.\n$/);
});

test('a proxy that does not upgrade is named as the likely cause', async () => {
  const proxy = createServer((_request, response) => response.end('a page'));
  await new Promise((listening) => proxy.listen(0, '127.0.0.1', listening));
  onTestFinished(() => void proxy.close());
  expect((await piped(`join 127.0.0.1:${proxy.address().port}`)).errors).toContain('Upgrade header');
});

test('a home that cannot be written still lets people play, and says so', async () => {
  const file = join(temporaryFolder(), 'file');
  writeFileSync(file, '');
  const { results, errors } = await piped('play tictactoe --name Bo', [], { env: { CROSSCADE_HOME: file } });
  expect(results).toEqual(['Result: quit']);
  expect(errors).toMatch(/^Nothing is being saved[^\n]*\n$/);
});
