// The entry of a worker thread, which answers each batch of the AI proof with its result.
import { parentPort } from 'node:worker_threads';
import type { Batch } from '@crosscade/ai/arena';
import { playBatch } from '@crosscade/ai/arena';

parentPort?.on('message', (batch: Batch) => void playBatch(batch).then((proof) => parentPort?.postMessage(proof)));
