import type { Batch } from '@crosscade/ai/arena';
import { playBatch } from '@crosscade/ai/arena';

// A rejection would stay in the worker, whereas a reported error reaches the page that is waiting.
addEventListener('message', ({ data }: MessageEvent<Batch>) => {
  playBatch(data).then((played) => postMessage(played), reportError);
});
