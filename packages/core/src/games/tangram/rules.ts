import type { Alarm, Game, Millis, Outcome, Result, Seat, Viewer } from '../../kernel/index.ts';
import { must, ok, other, refuse, SEATS } from '../../kernel/index.ts';
import type { Board, Bounds } from './board.ts';
import { atRest, isOnTable, settledOn, tableFor, withDropped, withoutPiece } from './board.ts';
import type { Setup } from './deal.ts';
import { deal } from './deal.ts';
import { featsOf, isInGallery } from './feats.ts';
import { makesAnywhere } from './figures/anywhere.ts';
import type { Figure } from './figures/figure.ts';
import { floatingOf, pieceName, PIECES } from './geometry/pieces.ts';
import { covers } from './geometry/snapping.ts';
import type { TangramOptions, Weapon } from './options.ts';
import { WEAPON_TIMES } from './options.ts';
import { gesture, move, options, setup, view } from './schemas.ts';
import type { Racer, TangramGesture, TangramHint, TangramMove, TangramView } from './view.ts';
import { weaponProblem } from './view.ts';
import { durationOf, struck } from './weapons.ts';

interface Lane extends Omit<Racer, 'figure' | 'board'> {
  readonly board: Board;
  /** The boards that an undo goes back to. Neither a weapon nor a finished figure can be undone. */
  readonly before: readonly Board[];
}

interface State {
  readonly setup: Setup;
  readonly armed: boolean;
  readonly lanes: readonly Lane[];
}

export interface Tangram {
  readonly options: TangramOptions;
  readonly setup: Setup;
  readonly state: State;
  readonly move: TangramMove;
  readonly view: TangramView;
  readonly gesture: TangramGesture;
  readonly hint: TangramHint;
}

const MOST_UNDOS = 50;

const laneOf = (state: State, seat: Seat): Lane => must(state.lanes[seat], 'a lane');
const withLane = (state: State, seat: Seat, lane: Lane): State => ({ ...state, lanes: state.lanes.with(seat, lane) });
const seatsOf = (state: State): Seat[] => SEATS.slice(0, state.setup.players);
const isDone = ({ setup }: State, lane: Lane): boolean => lane.solved.length === setup.figures.length;
const figureIn = ({ setup }: State, lane: Lane): Figure =>
  must(setup.figures[lane.solved.length] ?? setup.figures.at(-1), 'a figure');

const tableIn = (state: State, lane: Lane): Bounds => tableFor(figureIn(state, lane).outline, !state.setup.bare);

function withBoard(state: State, lane: Lane, board: Board): Lane {
  const silhouette = state.setup.bare ? null : figureIn(state, lane).outline;
  return { ...lane, board, settled: settledOn(silhouette, board).length };
}

/** Moves on to the next figure if this one is covered. The last stays on the table for all to see. */
function checkedOff(state: State, lane: Lane, at: Millis): Lane {
  const { name, outline } = figureIn(state, lane);
  // A figure may be in several parts, so its pieces need not all hang together.
  const made = state.setup.bare
    ? atRest(lane.board).length === PIECES.length && makesAnywhere(outline, lane.board)
    : lane.settled === PIECES.length && covers(outline, lane.board);
  if (!made) return lane;
  const solved = { ...lane, settled: PIECES.length, solved: [...lane.solved, { name, at }], before: [] };
  return isDone(state, solved) ? solved : { ...solved, board: [], settled: 0 };
}

function arrange(state: State, seat: Seat, move: Exclude<TangramMove, { type: 'fire' }>, at: Millis): Result<State> {
  const lane = laneOf(state, seat);
  if (move.figure !== lane.solved.length) return refuse('That was meant for another figure.');
  const table = tableIn(state, lane);
  const astray = move.type === 'drop' ? move.pieces.find((piece) => !isOnTable(table, floatingOf(piece))) : undefined;
  if (astray) return refuse(`The ${pieceName(astray.piece)} would be off the table.`);
  const board = move.type === 'drop' ? withDropped(lane.board, move.pieces) : withoutPiece(lane.board, move.piece);
  const changed = { ...lane, changes: lane.changes + 1, before: [...lane.before.slice(1 - MOST_UNDOS), lane.board] };
  return ok(withLane(state, seat, checkedOff(state, withBoard(state, changed, board), at)));
}

function fire(state: State, seat: Seat, weapon: Weapon, at: Millis): Result<State> {
  const mine = laneOf(state, seat);
  const problem = weaponProblem(
    { weapons: state.setup.gusts.length > 0, armed: state.armed },
    mine,
    state.lanes[other(seat)],
    weapon,
  );
  if (problem) return refuse(problem);
  const attack = { weapon, strikesAt: at + WEAPON_TIMES.warning, endsAt: null };
  const fired = withLane(state, seat, { ...mine, fired: [...mine.fired, { weapon, at }] });
  return ok(withLane(fired, other(seat), { ...laneOf(state, other(seat)), attack }));
}

/** The attack on this seat strikes, or ends. */
function attackAlarm(state: State, seat: Seat): Alarm<Tangram> | null {
  const lane = laneOf(state, seat);
  if (!lane.attack) return null;
  const { weapon, strikesAt, endsAt } = lane.attack;
  const before = weapon === 'blackout' ? lane.before : [];
  const afterwards = (): Lane => {
    if (endsAt !== null)
      return checkedOff(
        state,
        withBoard(state, { ...lane, before, attack: null }, withDropped([], lane.board)),
        endsAt,
      );
    const gusts = must(state.setup.gusts[other(seat)], 'gusts');
    const attack = { weapon, strikesAt, endsAt: strikesAt + durationOf(weapon, gusts) };
    const board = struck(lane.board, tableIn(state, lane), weapon, gusts, strikesAt);
    return withBoard(state, { ...lane, before, attack }, board);
  };
  return { at: endsAt ?? strikesAt, next: withLane(state, seat, afterwards()) };
}

function alarm(state: State): Alarm<Tangram> | null {
  if (state.setup.gusts.length === 0) return null;
  if (!state.armed) return { at: WEAPON_TIMES.truce, next: { ...state, armed: true } };
  const [first] = seatsOf(state)
    .flatMap((seat) => attackAlarm(state, seat) ?? [])
    .sort((a, b) => a.at - b.at);
  return first ?? null;
}

/** The score is the winner's time, and 0 for whoever did not finish. */
function outcome(state: State): Outcome | null {
  if (!state.lanes.some((lane) => isDone(state, lane))) return null;
  return {
    verdicts: state.lanes.map((lane) => (isDone(state, lane) ? 'won' : 'lost')),
    scores: state.lanes.map((lane) => (isDone(state, lane) ? (lane.solved.at(-1)?.at ?? 0) : 0)),
  };
}

function racerFor(state: State, seat: Seat, viewer: Viewer): Racer {
  const lane = laneOf(state, seat);
  const shown = state.setup.rival === 'board' || viewer === seat || viewer === 'revealed';
  const { solved, settled, changes, fired, attack } = lane;
  return {
    solved,
    figure: shown ? figureIn(state, lane) : null,
    board: shown ? lane.board : null,
    settled,
    changes,
    fired,
    attack,
  };
}

const EMPTY_LANE: Lane = { solved: [], board: [], before: [], settled: 0, changes: 0, fired: [], attack: null };

export const tangram: Game<Tangram> = {
  rulesVersion: 1,
  secrets: true,
  realTime: true,
  schemas: { options, setup, move, view, gesture },
  seats: ({ players }) => players,
  deal: (options, { earlier }, rng) => deal(options, earlier, rng),
  start: (setup) => ({ setup, armed: false, lanes: SEATS.slice(0, setup.players).map(() => EMPTY_LANE) }),
  actors: (state) => (outcome(state) ? [] : seatsOf(state)),
  apply: (state, seat, move, at) =>
    move.type === 'fire' ? fire(state, seat, move.weapon, at) : arrange(state, seat, move, at),
  undo(state, seat) {
    const lane = laneOf(state, seat);
    const board = lane.before.at(-1);
    if (!board) return null;
    return withLane(
      state,
      seat,
      withBoard(state, { ...lane, changes: lane.changes + 1, before: lane.before.slice(0, -1) }, board),
    );
  },
  alarm,
  view: (state, viewer) => ({
    count: state.setup.figures.length,
    outline: !state.setup.bare,
    weapons: state.setup.gusts.length > 0,
    rival: state.setup.rival,
    armed: state.armed,
    racers: seatsOf(state).map((seat) => racerFor(state, seat, viewer)),
  }),
  outcome,
  feats: ({ setup, lanes }) => featsOf(setup, lanes),
  underWay: ({ lanes }) => lanes.every(({ changes }) => changes > 0),
  solo: {
    options: (given) => ok({ ...given, players: 1, count: 1 }),
    itemsIn: ({ count }) => count,
    concealed: (given) => ({ ...given, chosen: [] }),
    itemName: ({ figures }) => figures.map(({ name }) => name).join(', '),
    progress(state) {
      const done = outcome(state) ? PIECES.length : Math.min(PIECES.length - 1, laneOf(state, 0).settled);
      return { done, total: PIECES.length, mistakes: 0, lives: null };
    },
  },
  freeText: { inOptions: ({ chosen }) => !chosen.every(isInGallery) },
};
