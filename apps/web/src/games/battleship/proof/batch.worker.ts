import { playBatch } from '@crosscade/ai/proof';
import { expose } from 'comlink';

expose(playBatch);
