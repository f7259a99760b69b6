import type { SeatPair } from '../draw.ts';
import { game } from './boardgameio-game.ts';
import { library } from './library.ts';
import { LOOPBACK } from './loopback.ts';

interface Player {
  readonly moves: { mark(cell: number): void };
  subscribe(changed: (state: { readonly _stateID: number } | null) => void): void;
  start(): void;
  stop(): void;
}

const { Client, LobbyClient } = library('boardgame.io/client') as {
  Client(options: object): Player;
  LobbyClient: new (options: object) => {
    createMatch(game: string, options: object): Promise<{ matchID: string }>;
    joinMatch(game: string, match: string, options: object): Promise<{ playerCredentials: string }>;
  };
};
const { SocketIO } = library('boardgame.io/multiplayer') as { SocketIO(options: object): unknown };

/** A socket for each player, and no long polling first, which is to boardgame.io's advantage. */
const SOCKET = { forceNew: true, transports: ['websocket'] };

export const seatPair: SeatPair = async (port, seen) => {
  const server = `http://${LOOPBACK}:${port}`;
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2 });

  async function sit(seat: number): Promise<Player> {
    const playerID = String(seat);
    const joined = await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID });
    const multiplayer = SocketIO({ server, socketOpts: { ...SOCKET } });
    const player = Client({
      game,
      multiplayer,
      matchID,
      playerID,
      credentials: joined.playerCredentials,
      debug: false,
    });
    player.start();
    return new Promise((resolve) =>
      player.subscribe((state) => {
        if (!state) return;
        resolve(player);
        seen(seat, state._stateID);
      }),
    );
  }

  const [first, second] = [await sit(0), await sit(1)];
  return {
    move: (turn, cell) => (turn % 2 ? second : first).moves.mark(cell),
    close: async () => [first, second].forEach((player) => player.stop()),
  };
};
