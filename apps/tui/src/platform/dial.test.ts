import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { piped } from '../testing/command.ts';
import { inPlainLobby, loungeWith } from '../testing/lounge.ts';

async function serverThatAnswers(status, headers) {
  const server = createServer((_request, response) => response.writeHead(status, headers).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return `127.0.0.1:${server.address().port}`;
}

test.each([
  [301, { Location: 'https://example.org/arcade/' }, /redirects to https:\/\/example\.org\/arcade\/: join that/],
  [502, {}, /the lounge behind it may be down/],
  [404, {}, /nothing at that path/],
  [200, {}, /must pass on the Upgrade header/],
])('an answer of %i is given its own cause', async (status, headers, cause) => {
  expect((await piped(`join ${await serverThatAnswers(status, headers)}`)).errors).toMatch(cause);
});

test('one connection too many is told of the limit, and not of a proxy', async () => {
  const { url } = await loungeWith('--limit connectionsPerAddress=1');
  await inPlainLobby(url, 'Bo');
  expect((await piped(`join ${url}`)).errors).toMatch(/^The lounge takes 1 connections? from one address[^]*$/);
});
