/** The tic-tac-toe round that every server is given: cells from 0 to 8, which nobody wins. */
export const DRAW: readonly number[] = [4, 0, 2, 6, 3, 5, 1, 7, 8];

/** Two seated players. Seat 0 makes the even turns. */
export interface Pair {
  move(turn: number, cell: number): void;
  close(): Promise<unknown>;
}

/** Called whenever a seat's client learns how many moves have been made. */
export type Seen = (seat: number, moves: number) => void;

export type SeatPair = (port: number, seen: Seen) => Promise<Pair>;

export interface DrawnMatch {
  /** Each move follows as soon as its player has seen the one before. Gives each move's time to the opponent. */
  play(): Promise<number[]>;
  close(): Promise<unknown>;
}

export async function openMatch(seatPair: SeatPair, port: number): Promise<DrawnMatch> {
  let seen: Seen | undefined;
  const pair = await seatPair(port, (seat, moves) => seen?.(seat, moves));
  const play = (): Promise<number[]> =>
    new Promise((resolve) => {
      const taken: number[] = [];
      let sentAt = 0;
      const next = (): void => {
        const cell = DRAW[taken.length];
        if (cell === undefined) return resolve(taken);
        sentAt = performance.now();
        pair.move(taken.length, cell);
      };
      seen = (seat, moves) => {
        if (moves !== taken.length + 1 || seat !== moves % 2) return;
        taken.push(performance.now() - sentAt);
        next();
      };
      next();
    });
  return { play, close: () => pair.close() };
}
