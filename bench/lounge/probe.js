// Preloaded into every measured server, so that all of them are read in the same way on any system.
// It is JavaScript because a loader for TypeScript would be measured along with the server.
import { isMainThread } from 'node:worker_threads';

if (isMainThread) {
  process.on('message', (question) => {
    if (question === 'collect') globalThis.gc?.();
    const { user, system } = process.cpuUsage();
    const heap = question === 'collect' ? process.memoryUsage().heapUsed : 0;
    process.send?.({ cpuUs: user + system, rssKiB: process.memoryUsage.rss() / 1024, heapKiB: heap / 1024 });
  });
  // However the benchmark ends, its server ends with it.
  process.on('disconnect', () => process.exit());
  process.channel?.unref();
}
