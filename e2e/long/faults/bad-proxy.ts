import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { onTestFinished } from 'vitest';
import { seededRng } from '../../../packages/core/src/kernel/index.ts';

/** A TCP proxy on loopback. While `rough`, it may delay a chunk, cut the connection in the middle of one, or go silent. */
export async function badProxy(port, seed) {
  const rng = seededRng(seed);
  const sockets = new Set();
  const proxy = { rough: false, faults: { delayed: 0, cut: 0, dropped: 0 } };

  async function carry(from, to) {
    let silent = false;
    for await (const chunk of from) {
      const roll = proxy.rough && !silent ? rng.below(200) : -1;
      if (roll === 0) [silent] = [true, proxy.faults.dropped++];
      if (roll === 1 || roll === 2) {
        proxy.faults.cut++;
        return void to.end(chunk.subarray(0, rng.below(chunk.length + 1)));
      }
      if (roll >= 180) await delay(rng.below(60), proxy.faults.delayed++);
      if (!silent) to.write(chunk);
    }
    if (!silent) to.end();
  }

  const server = createServer((client) => {
    const lounge = connect(Number(port), '127.0.0.1');
    for (const socket of [client, lounge]) sockets.add(socket.setNoDelay().on('error', () => {}));
    for (const [from, to] of [
      [client, lounge],
      [lounge, client],
    ])
      carry(from, to).catch(() => to.destroy());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    for (const socket of sockets) socket.destroy();
  });
  return Object.assign(proxy, { url: `http://localhost:${server.address().port}/` });
}
