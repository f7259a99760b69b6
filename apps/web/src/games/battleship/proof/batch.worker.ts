import { playBatch } from '@crosscade/ai/arena';
import { expose } from 'comlink';

expose(playBatch);
