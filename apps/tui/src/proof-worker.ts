// The entry of a worker thread, which plays batches of the AI proof.
import { parentPort } from 'node:worker_threads';
import { playBatch } from '@crosscade/ai/proof';
import { must } from '@crosscade/core/kernel';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';

expose(playBatch, nodeEndpoint(must(parentPort, 'a parent thread')));
