import type { Game, Outcome, Pair, Result, Seat } from '../../kernel/index.ts';
import { ok, other, perSeat, refuse, SEATS, winFor, withSeat } from '../../kernel/index.ts';
import type { Fleet, Ship } from './fleet.ts';
import { fleetProblem } from './fleet.ts';
import { sizeOf } from './grid.ts';
import type { BattleshipOptions } from './options.ts';
import { isSolo, roster, suitsBots } from './options.ts';
import { randomFleet } from './random-fleet.ts';
import type { Setup } from './schemas.ts';
import { gesture, move, options, setup, view } from './schemas.ts';
import type { BattleshipMove, BattleshipView, Shot } from './view.ts';
import { shotsBy, struck, sunkBy } from './view.ts';
import { afterFiring, shotsDue } from './volley.ts';

interface State extends Setup {
  readonly fleets: Pair<Fleet | null>;
  readonly shots: readonly Shot[];
}

export interface Battleship {
  readonly options: BattleshipOptions;
  readonly setup: Setup;
  readonly state: State;
  readonly move: BattleshipMove;
  readonly view: BattleshipView;
  readonly gesture: never;
  readonly hint: never;
}

const stillPlacing = (state: State): Seat[] => SEATS.filter((seat) => !state.fleets[seat]);

function place(state: State, seat: Seat, { ships }: BattleshipMove & { type: 'place' }): Result<State> {
  if (state.fleets[seat]) return refuse('Your fleet is already placed.');
  const fleet: Ship[] = [];
  for (const { name, length } of roster(state.options)) {
    const position = ships.find((ship) => ship.name === name);
    if (!position) return refuse(`The ${name} is missing from the fleet.`);
    fleet.push({ name, length, at: position.at, direction: position.direction });
  }
  if (ships.length > fleet.length) return refuse(`The fleet has ${fleet.length} ships, not ${ships.length}.`);
  const problem = fleetProblem(fleet, state.options);
  return problem ? refuse(problem) : ok({ ...state, fleets: withSeat(state.fleets, seat, fleet) });
}

function fire(state: State, seat: Seat, move: Exclude<BattleshipMove, { type: 'place' }>): Result<State> {
  const target = state.fleets[other(seat)];
  if (!target || !state.fleets[seat]) return refuse('Both fleets must be placed before the first shot.');
  if (move.type === 'volley' && !state.options.salvo) return refuse('These rules have one shot at a time.');
  const cells = move.type === 'volley' ? move.cells : [move.cell];
  const due = shotsDue(state, seat);
  if (cells.length !== due)
    return refuse(`This volley has ${due === 1 ? 'one shot' : `${due} shots`}, not ${cells.length}.`);
  if (cells.some((cell) => cell >= sizeOf(state.options) ** 2)) return refuse('That cell is not on this board.');
  return ok({ ...state, shots: afterFiring(state, target, seat, cells) });
}

function outcome(state: State): Outcome | null {
  const last = state.shots.at(-1);
  if (!last || sunkBy(state.shots, last.by).length < state.options.fleet.length) return null;
  if (state.hidden) return { verdicts: ['won'], scores: [state.shots.length] };
  return { ...winFor(last.by), scores: perSeat((seat) => shotsBy(state.shots, seat).length) };
}

function actors(state: State): Seat[] {
  const last = state.shots.at(-1);
  if (!last) return stillPlacing(state).length > 0 ? stillPlacing(state) : [state.first];
  if (outcome(state)) return [];
  if (state.hidden) return [0];
  return [struck(last) && state.options.shootAgain ? last.by : other(last.by)];
}

export const battleship: Game<Battleship> = {
  rulesVersion: 1,
  secrets: true,
  realTime: false,
  schemas: { options, setup, move, view, gesture },
  seats: ({ players = 2 }) => players,
  deal: (options, { first }, rng) => ({
    options,
    first,
    ...(isSolo(options) && { hidden: randomFleet(options, rng) }),
  }),
  start: (setup) => ({ ...setup, fleets: setup.hidden ? [[], setup.hidden] : [null, null], shots: [] }),
  actors,
  apply: (state, seat, move) => (move.type === 'place' ? place(state, seat, move) : fire(state, seat, move)),
  view: (state, viewer) => ({
    options: state.options,
    placed: perSeat((seat) => state.fleets[seat] !== null),
    first: stillPlacing(state).length === 0 ? state.first : null,
    fleets: perSeat((seat) => (viewer === seat || viewer === 'revealed' ? state.fleets[seat] : null)),
    shots: state.shots,
  }),
  outcome,
  underWay: ({ shots }) => SEATS.every((seat) => shots.some(({ by }) => by === seat)),
  suitsBots,
  solo: {
    options: (given) => ok({ ...given, players: 1 }),
    concealed: (given) => given,
    itemName: (_setup, number) => `fleet ${number}`,
    progress: ({ options: { fleet }, shots }) => ({
      done: sunkBy(shots, 0).length,
      total: fleet.length,
      mistakes: shots.filter(({ result }) => result === 'miss' || result === 'repeat').length,
      lives: null,
    }),
  },
};
