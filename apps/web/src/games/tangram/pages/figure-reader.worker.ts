import { readFigureFile } from '@crosscade/core/games/tangram';
import { expose } from 'comlink';

expose(async (file: Blob) => readFigureFile(new Uint8Array(await file.arrayBuffer())));
