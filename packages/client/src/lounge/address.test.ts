import { ok } from '@crosscade/core/kernel';
import { expect, test } from 'vitest';
import { codeIn, hostLink, inviteLink, parseAddress, socketUrl } from './address.ts';

test.each([
  ['pi', 'http://pi:7777/'],
  ['pi:8000', 'http://pi:8000/'],
  ['pi:80', 'http://pi/'],
  [' 192.168.1.5/ ', 'http://192.168.1.5:7777/'],
  ['::1', 'http://[::1]:7777/'],
  ['[::1]:9', 'http://[::1]:9/'],
  ['http://Pi', 'http://pi/'],
  ['ws://pi:7777', 'http://pi:7777/'],
  ['wss://example.org/arcade', 'https://example.org/arcade/'],
  ['https://example.org/arcade/index.html?x=1#/lobby', 'https://example.org/arcade/'],
])('"%s" is %s', (text, url) => {
  expect(parseAddress(text)).toEqual(ok({ url, code: null }));
});

test.each(['', 'ftp://pi', 'pi:port', 'two words', 'pi:99999'])('"%s" is no address', (text) => {
  expect(parseAddress(text).reason).toMatch(/is not a lounge's address/);
});

test('an invite link reads back, and its socket shares the path', () => {
  const url = 'https://example.org/arcade/';
  expect(parseAddress(inviteLink(url, { code: 'AB2CD3' }))).toEqual(ok({ url, code: 'AB2CD3' }));
  expect(socketUrl(url)).toBe('wss://example.org/arcade/');
});

test.each([' AB2CD3 ', inviteLink('http://pi/', { code: 'AB2CD3' })])('"%s" holds an invite code', (text) => {
  expect(codeIn(text)).toEqual(ok('AB2CD3'));
});

test.each([' ', 'http://pi/#/lounge', hostLink('http://pi/', 'secret')])('"%s" is no invite', (text) => {
  expect(codeIn(text).reason).toMatch(/^That is no invite/);
});

test.each(['http://192.168.1.20:7777/', 'localhost:7777', 'example.org/arcade'])('%s is not sent as a code', (text) => {
  expect(codeIn(text).reason).toMatch(/^That link has no invite code/);
});
