// Preloaded into a lounge, to break the visitors' thread when one of two letters is drawn as a capital.
import { isMainThread } from 'node:worker_threads';

const { toUpperCase } = String.prototype;

if (!isMainThread)
  String.prototype.toUpperCase = function () {
    if (this === 'þ') throw new Error('A secret: /var/lib/lounge');
    if (this === 'ð') process.exit(1);
    return toUpperCase.call(this);
  };
