// The entry of the thread that serves visitors over ssh.
import { parentPort, workerData } from 'node:worker_threads';
import { must } from '@crosscade/core/kernel';
import { expose, wrap } from 'comlink';
import nodeEndpoint from 'comlink/dist/umd/node-adapter.js';
import { sealMachine } from './platform/machine.ts';
import { workerFunction } from './platform/worker-function.ts';
import { containCrashes } from './ssh/crashes.ts';
import type { RemoteDesk, SshWorkerData } from './ssh/ports.ts';
import { sshServer } from './ssh/server.ts';
import type { Job } from './ssh/thinking.ts';

const { desk: port, limits } = workerData as SshWorkerData;
const desk = wrap(nodeEndpoint(port)) as unknown as RemoteDesk;
const { ask: think } = workerFunction<Job, unknown>(new URL('ssh-bots-worker.js', import.meta.url));

sealMachine();
containCrashes((crash) => desk.log('error', 'ssh error', { crash }));
expose(sshServer({ desk, limits, think }), nodeEndpoint(must(parentPort, 'a parent thread')));
