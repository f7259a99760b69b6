export type Seat = 0 | 1;

/** Something that each seat has one of. */
export type Pair<T> = readonly [T, T];

/** Whom a view is for. Everyone gets the `revealed` view once the round is over. */
export type Viewer = Seat | 'spectator' | 'revealed';

export const SEATS: Pair<Seat> = [0, 1];

export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const perSeat = <T>(valueOf: (seat: Seat) => T): Pair<T> => [valueOf(0), valueOf(1)];

export const withSeat = <T>(pair: Pair<T>, seat: Seat, value: T): Pair<T> =>
  seat === 0 ? [value, pair[1]] : [pair[0], value];
