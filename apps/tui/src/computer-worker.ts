// The entry of the worker thread on which a lounge's computer players think.
import { parentPort } from 'node:worker_threads';
import { think } from '@crosscade/ai/think';
import { must } from '@crosscade/core/kernel';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';

expose(think, nodeEndpoint(must(parentPort, 'a parent thread')));
