import type { TicTacToeView } from '../../../packages/core/src/games/tictactoe/index.ts';
import type { Pair, SeatPair, Seen } from '../draw.ts';
import type { State } from './player.ts';
import { Player } from './player.ts';

export type Rivals = readonly [Player, Player];

export const TIC_TAC_TOE = { game: 'tictactoe', options: {}, first: 0 };

export const movesIn = ({ view }: State): number => (view as TicTacToeView).moves.length;

export const enterRivals = async (port: number): Promise<Rivals> => [
  await Player.enter(port),
  await Player.enter(port),
];

/** The first invites and takes seat 0, and the second accepts. */
export async function seat([host, guest]: Rivals, terms: object): Promise<void> {
  host.send({ type: 'invite', terms });
  const { offer } = await host.next('offer');
  guest.send({ type: 'accept', code: offer.code });
  await Promise.all([host.next('seated'), guest.next('seated')]);
}

/** One round of tic-tac-toe between players who are in the lounge already. */
export async function seatForDraw(rivals: Rivals, seen: Seen): Promise<Pair['move']> {
  await seat(rivals, TIC_TAC_TOE);
  for (const [index, player] of rivals.entries()) player.onState = (state) => seen(index, movesIn(state));
  return (turn, cell) => rivals[turn % 2]?.move({ cell: cell + 1 });
}

export const seatPair: SeatPair = async (port, seen) => {
  const rivals = await enterRivals(port);
  return { move: await seatForDraw(rivals, seen), close: () => Promise.all(rivals.map((player) => player.hangUp())) };
};
