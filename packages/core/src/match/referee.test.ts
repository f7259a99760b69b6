import { describe, expect, test } from 'vitest';
import { RULES } from '../games/battleship/index.ts';
import { games } from '../games/registry.ts';
import { seededRng, unwrap } from '../kernel/index.ts';
import { candle } from '../testing/candle.ts';
import { FakeClock } from '../testing/fake-clock.ts';
import { firstDeal, openMatch, recordOf, Referee, replay } from './index.ts';

function sitDown(game, changes = {}, options = {}) {
  const clock = new FakeClock();
  const terms = { options: {}, rounds: 1, bestOf: false, first: 0, clock: null, ...changes };
  const chance = (round) => seededRng(`test/${round}`);
  const log = [];
  const adopt = (ruling) => {
    log.push(...ruling.events);
    referee.adopt(ruling);
  };
  const match = openMatch(game, terms, firstDeal(game, terms, chance(1)));
  const referee = new Referee({ game, clock, chance, onDue: () => adopt(referee.lapse()), ...options }, match);
  let counter = 100;
  const ask = (seat, request) => {
    const ruling = referee.rule(seat, { round: referee.match.dealt, n: request.n ?? ++counter, ...request });
    if (ruling.ok) adopt(ruling.value);
    return ruling.ok ? 'ok' : ruling.reason;
  };
  const mark = (...cells) => cells.map((cell) => ask(referee.view(0).actors[0], { move: { cell } }));
  const bothSay = (command) => [0, 1].map((seat) => ask(seat, { command }));
  return { referee, clock, log, ask, mark, bothSay, seen: (seat = 0) => referee.view(seat) };
}

const X_WINS = [1, 4, 2, 5, 3];
const DRAWN = [1, 2, 3, 5, 4, 6, 8, 7, 9];

describe('resending', () => {
  test('a repeat of an accepted move is accepted again and applied once', () => {
    const { ask, log } = sitDown(games.tictactoe);
    expect([1, 2].map(() => ask(0, { n: 1, move: { cell: 5 } }))).toEqual(['ok', 'ok']);
    expect(log).toHaveLength(1);
  });

  test('a repeat of a refused move is refused again, though it would be legal by now', () => {
    const { ask } = sitDown(games.tictactoe);
    expect(ask(1, { n: 1, move: { cell: 1 } })).toBe('It is not your turn.');
    ask(0, { n: 1, move: { cell: 5 } });
    expect(ask(1, { n: 1, move: { cell: 1 } })).toBe('It is not your turn.');
    expect(ask(1, { n: 2, move: { cell: 1 } })).toBe('ok');
  });

  test('another move under a used counter is not mistaken for a repeat', () => {
    const { ask } = sitDown(games.tictactoe);
    ask(0, { n: 1, move: { cell: 5 } });
    expect(ask(0, { n: 1, move: { cell: 6 } })).toBe('The match has moved on since that was sent.');
  });

  test('a late move or resignation cannot enter the next round', () => {
    const { ask, mark, bothSay, seen } = sitDown(games.tictactoe, { rounds: 2 });
    mark(...X_WINS);
    bothSay('ready');
    expect(ask(1, { round: 1, move: { cell: 9 } })).toBe('That was meant for another round.');
    expect(ask(1, { round: 1, command: 'resign' })).toBe('That was meant for another round.');
    expect(ask(0, { round: 1, n: 105, move: { cell: 3 } })).toBe('ok');
    expect(seen()).toMatchObject({ round: 2, ending: null, view: { moves: [] } });
  });

  test('a ruling changes nothing until it is adopted', () => {
    const { referee, seen } = sitDown(games.tictactoe);
    expect(referee.rule(0, { round: 1, n: 1, move: { cell: 5 } }).ok).toBe(true);
    expect(seen()).toMatchObject({ counter: 0, view: { moves: [] } });
  });
});

describe('a series', () => {
  test('"play all" goes on after it is decided, and can be drawn', () => {
    const { mark, bothSay, seen } = sitDown(games.tictactoe, { rounds: 3 });
    for (const cells of [X_WINS, X_WINS, DRAWN]) {
      expect(seen().series.over).toBe(false);
      mark(...cells);
      bothSay('ready');
    }
    expect(seen().series).toEqual({ round: 3, wins: [1, 1], draws: 1, over: true, winner: null });
  });

  test('the next round waits for both players', () => {
    const { ask, mark, seen } = sitDown(games.tictactoe, { rounds: 2 });
    mark(...X_WINS);
    ask(1, { command: 'ready' });
    expect(seen(1)).toMatchObject({ round: 1, ready: [false, true], commands: ['leave'] });
  });

  test('the toss falls both ways', () => {
    const terms = { options: {}, first: 'toss' };
    const firsts = Array.from(
      { length: 20 },
      (_, seed) => firstDeal(games.tictactoe, terms, seededRng(`${seed}`)).first,
    );
    expect(new Set(firsts)).toEqual(new Set([0, 1]));
  });

  test('leaving a finished series takes nothing from its winner, and ends the offer of a rematch', () => {
    const { ask, mark, seen } = sitDown(games.tictactoe);
    mark(...X_WINS);
    ask(1, { command: 'rematch' });
    ask(0, { command: 'leave' });
    expect(seen(1)).toMatchObject({ series: { winner: 0 }, ready: [false, false], commands: ['leave'] });
  });

  test('a game for one is dealt what its series has not had', () => {
    const { referee, ask } = sitDown(candle, { options: { wax: 9 }, rounds: 10 });
    const secrets = Array.from({ length: 10 }, () => {
      const { secret } = referee.match.round.setup;
      ask(0, { move: { guess: secret } });
      ask(0, { command: 'ready' });
      return secret;
    });
    expect(new Set(secrets).size).toBe(10);
  });
});

describe('time', () => {
  test('the move clock starts again with each move, and loses the round when it runs out', () => {
    const { mark, clock, seen } = sitDown(games.tictactoe, { clock: 10 });
    clock.advance(9_999);
    mark(5);
    expect(seen().deadline).toBe(19_999);
    clock.advance(10_000);
    expect(seen().ending).toEqual({ by: 'timeout', verdicts: ['won', 'lost'] });
  });

  test('a move after the deadline is refused, however late the timer is', () => {
    const { mark, clock } = sitDown(games.tictactoe, { clock: 10 });
    clock.skip(10_000);
    expect(mark(5)).toEqual(['The round is over.']);
  });

  test('when both run out of time while placing, neither wins', () => {
    const { clock, seen } = sitDown(games.battleship, { options: RULES.classic, clock: 10 });
    clock.advance(10_000);
    expect(seen().ending).toEqual({ by: 'timeout', verdicts: ['draw', 'draw'] });
  });

  test('an alarm that ends the round is marked in the log, and the others are not', () => {
    const { clock, log, seen } = sitDown(candle, { options: { wax: 3 } });
    clock.advance(2_500);
    expect([seen().view.wax, log]).toEqual([1, []]);
    clock.advance(60_000);
    expect([seen().ending.verdicts, log, clock.pending]).toEqual([['lost'], [{ type: 'time-up', at: 3_000 }], 0]);
  });

  test('round time stands still during a pause, in which nobody moves', () => {
    const { ask, clock, seen } = sitDown(candle, { options: { wax: 3 } }, { solo: true });
    clock.advance(1_500);
    ask(0, { command: 'pause' });
    clock.advance(60_000);
    expect(ask(0, { move: { guess: 1 } })).toBe('The game is paused.');
    ask(0, { command: 'resume' });
    clock.advance(500);
    expect(seen()).toMatchObject({ at: 2_000, paused: false, view: { wax: 1 } });
  });

  test('the win can be claimed only while the other has been away for the whole grace time', () => {
    const { referee, ask, clock, seen } = sitDown(games.tictactoe, { rounds: 3 }, { grace: 60_000 });
    referee.setAway(1, true);
    clock.advance(59_000);
    referee.setAway(1, false);
    referee.setAway(1, true);
    clock.advance(59_999);
    expect(ask(0, { command: 'claim' })).toBe('"claim" is not on offer now.');
    clock.advance(1);
    expect(ask(0, { command: 'claim' })).toBe('ok');
    expect(seen()).toMatchObject({
      ending: { by: 'claim', verdicts: ['won', 'quit'] },
      series: { over: true, winner: 0 },
    });
  });
});

test('a rival who vanishes between two rounds can be claimed against, and the referee says when', () => {
  let woken = false;
  const { referee, ask, mark, clock, seen } = sitDown(
    games.tictactoe,
    { rounds: 3 },
    { grace: 60_000, onDue: () => (woken = true) },
  );
  mark(...X_WINS);
  ask(1, { command: 'ready' });
  referee.setAway(0, true);
  clock.advance(60_000);
  expect([woken, seen(1).commands, ask(1, { command: 'claim' })]).toEqual([true, ['claim', 'leave'], 'ok']);
  expect(seen(1)).toMatchObject({ series: { over: true, winner: 1 }, commands: ['rematch', 'leave'] });
});

describe('help', () => {
  test('a turn can be taken back only against the computer; it is appended, and makes the round assisted', () => {
    const versus = sitDown(games.tictactoe);
    versus.mark(5, 1);
    expect(versus.seen().commands).not.toContain('undo');
    const solo = sitDown(games.tictactoe, {}, { solo: true });
    solo.mark(5, 1);
    solo.ask(0, { command: 'undo' });
    expect(solo.log.map(({ type }) => type)).toEqual(['move', 'move', 'undo']);
    expect(solo.seen()).toMatchObject({ assisted: true, view: { moves: [] } });
  });

  test("an undo on one's own board is no help, but a hint is", () => {
    const { referee, ask, seen } = sitDown(candle, { options: { wax: 9 } }, { hints: true });
    ask(0, { move: { guess: (referee.match.round.setup.secret + 1) % 10 } });
    expect([ask(0, { command: 'undo' }), seen().assisted]).toEqual(['ok', false]);
    expect([ask(0, { command: 'hint' }), seen().assisted]).toEqual(['ok', true]);
  });
});

describe('a record', () => {
  const { referee, mark } = sitDown(games.tictactoe);
  mark(...X_WINS);
  const record = recordOf('tictactoe', games.tictactoe, {}, referee.transcript());
  const [first, second] = record.events;

  test('replays to the end of its round, and holds no counters', () => {
    expect(unwrap(replay('tictactoe', games.tictactoe, record)).ending).toEqual(referee.match.round.ending);
    expect(first).toEqual({ type: 'move', seat: 0, move: { cell: 1 }, at: 0 });
  });

  test.each([
    [{ format: 2 }, /newer format/],
    [{ rulesVersion: 2 }, /newer rules/],
    [{ game: 'chess' }, /another game/],
    [{ setup: null }, /not valid \(setup/],
    [{ events: [first, first] }, /Event 2 cannot have happened. It is not your turn/],
    [{ events: [{ ...first, at: 5 }, second] }, /Event 2 .* runs backwards/],
    [{ events: [...record.events, second] }, /Event 6 .* round is over/],
    [{ events: [{ type: 'time-up', at: 1 }] }, /Time is not up/],
  ])('changed by %j is refused', (changes, reason) => {
    expect(replay('tictactoe', games.tictactoe, { ...record, ...changes }).reason).toMatch(reason);
  });
});
