import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { describe, onTestFinished } from 'vitest';
import { POSTGRES, sharedPostgres } from '../apps/lounge/src/testing/postgres.ts';
import { describeWith } from './needs.ts';
import { loungeProcess } from './processes.ts';

/** Two nodes behind a balancer that gives each socket to the other node than the last, so that players are apart. */
async function twoNodes(database) {
  const [sockets, nodes] = [[], []];
  let upgrades = 0;
  const balancer = createServer((client) =>
    client
      .on('error', () => {})
      .once('data', (head) => {
        const { port } = nodes[/^upgrade:/im.test(head) ? upgrades++ % 2 : 0];
        const node = connect(Number(port), '127.0.0.1').on('error', () => client.destroy());
        node.write(head);
        client.on('close', () => node.destroy());
        client.pipe(node).pipe(client);
        sockets.push(client);
      }),
  );
  await once(balancer.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    balancer.close();
    for (const socket of sockets) socket.destroy();
  });
  const { port } = balancer.address();
  const url = `http://localhost:${port}/`;
  nodes.push(...(await Promise.all([1, 2].map(() => loungeProcess({ database }, ['--public-url', url])))));
  return { url, port };
}

/** Runs a suite against the built lounge on one node with SQLite, and on two with PostgreSQL. */
export function describeLayouts(suite) {
  describe('on one node', () => suite(() => loungeProcess()));
  describeWith({ postgresql: POSTGRES }, 'across two nodes', () => {
    const server = sharedPostgres();
    suite(async () => twoNodes(await server.newDatabase()));
  });
}
