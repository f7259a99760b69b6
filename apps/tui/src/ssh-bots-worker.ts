// The entry of the thread on which the computer thinks for visitors over ssh, in their own matches.
import { parentPort } from 'node:worker_threads';
import { must } from '@crosscade/core/kernel';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { jobRunner } from './ssh/thinking.ts';

expose(jobRunner(), nodeEndpoint(must(parentPort, 'a parent thread')));
