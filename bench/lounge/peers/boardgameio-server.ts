// boardgame.io with its default store, which is memory.
import type { Server as HttpServer } from 'node:http';
import { game } from './boardgameio-game.ts';
import { library } from './library.ts';
import { announce, LOOPBACK } from './loopback.ts';

const { Server } = library('boardgame.io/server') as {
  Server(options: object): {
    readonly app: { readonly server: HttpServer; listen(port: number, ready: () => void): HttpServer };
    run(port: number): Promise<unknown>;
  };
};

const server = Server({ games: [game], origins: false });
const { app } = server;
// Left to itself it listens on every interface.
app.listen = (port, ready) => app.server.listen(port, LOOPBACK, ready);
await server.run(0);
announce(app.server);
