import { playBatch } from '@crosscade/ai/battleship/proof';
import { expose } from 'comlink';

expose(playBatch);
