import { readFigureFile } from '@crosscade/core/games/tangram';

addEventListener('message', ({ data }: MessageEvent<ArrayBuffer>) => postMessage(readFigureFile(new Uint8Array(data))));
