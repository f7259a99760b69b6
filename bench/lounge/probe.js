// Preloaded into every measured server, so that all of them are read in the same way on any system.
// It is JavaScript because a loader for TypeScript would be measured along with the server.
import { BroadcastChannel, isMainThread, threadId } from 'node:worker_threads';

// Each thread has a heap of its own. The others answer late, so theirs are those of the collection before.
const threads = new BroadcastChannel('probe');
threads.unref();

if (isMainThread) {
  /** @type {Map<number, number>} */
  const heaps = new Map();
  threads.onmessage = (message) => heaps.set(.../** @type {{ data: [number, number] }} */ (message).data);
  process.on('message', (question) => {
    if (question === 'collect') globalThis.gc?.();
    if (question === 'collect') threads.postMessage(null);
    const { user, system } = process.cpuUsage();
    const heap =
      question === 'collect'
        ? [...heaps.values()].reduce((sum, used) => sum + used, process.memoryUsage().heapUsed)
        : 0;
    process.send?.({ cpuUs: user + system, rssKiB: process.memoryUsage.rss() / 1024, heapKiB: heap / 1024 });
  });
  // However the benchmark ends, its server ends with it.
  process.on('disconnect', () => process.exit());
  process.channel?.unref();
} else {
  threads.onmessage = (message) => {
    if (/** @type {{ data: unknown }} */ (message).data !== null) return;
    globalThis.gc?.();
    threads.postMessage([threadId, process.memoryUsage().heapUsed]);
  };
}
