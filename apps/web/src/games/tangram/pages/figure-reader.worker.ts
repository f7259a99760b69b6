import { readFigureFile } from '@crosscade/client/tangram/figure-file';
import { expose } from 'comlink';

expose(async (file: Blob) => readFigureFile(new Uint8Array(await file.arrayBuffer())));
