import { describe, expect, test } from 'vitest';
import { parse, seededRng, unwrap } from '../../kernel/index.ts';
import { firstDeal, openMatch, recordOf, Referee, replay, transcriptOf } from '../../match/index.ts';
import { FakeClock } from '../../testing/fake-clock.ts';
import { HOUSE, SOLUTIONS, TOWER } from '../../testing/figures.ts';
import { distance, floatingOf, gallery, isDark, shapeKey, whereAt } from './index.ts';
import { tangram } from './rules.ts';

const optionsOf = (options) => unwrap(parse(tangram.schemas.options, options, 'options'));

/** `pass` is how time moves: with `advance` the timers fire on time, and with `skip` they never do. */
function race({ seed = 'seed', pass = 'advance', ...options } = {}) {
  const clock = new FakeClock();
  const terms = {
    options: optionsOf({ chosen: [HOUSE, TOWER], ...options }),
    rounds: 1,
    bestOf: false,
    first: 0,
    clock: null,
  };
  const match = openMatch(tangram, terms, firstDeal(tangram, terms, seededRng(seed)));
  const referee = new Referee({ game: tangram, clock, onDue: () => referee.adopt(referee.lapse()) }, match);
  let n = 0;
  function ask(seat, request) {
    const ruling = referee.rule(seat, { round: 1, n: ++n, ...request });
    if (ruling.ok) referee.adopt(ruling.value);
    return ruling.reason ?? 'ok';
  }
  return {
    referee,
    ask,
    wait: (time) => clock[pass](time),
    drop: (seat, pieces, figure = 0) => ask(seat, { move: { type: 'drop', figure, pieces } }),
    fire: (seat, weapon) => ask(seat, { move: { type: 'fire', weapon } }),
    racer: (seat, viewer = seat) => referee.view(viewer).view.racers[seat],
  };
}

const [first, ...others] = SOLUTIONS.house;

describe('a race', () => {
  test('is won by whoever the referee hears from first', () => {
    const { referee, wait, drop } = race();
    drop(0, others);
    drop(1, others);
    wait(42_000);
    expect([drop(1, [first]), drop(0, [first])]).toEqual(['ok', 'The round is over.']);
    expect(referee.view(0).ending).toEqual({ by: 'play', verdicts: ['lost', 'won'], scores: [0, 42_000] });
  });

  test('of several figures lets each go on at their own pace, with split times', () => {
    const { referee, wait, drop, racer, ask } = race({ count: 2 });
    wait(1_000);
    drop(0, SOLUTIONS.house);
    expect([racer(0), racer(1)]).toMatchObject([{ figure: TOWER, board: [] }, { figure: HOUSE }]);
    expect([drop(0, [first]), ask(0, { command: 'undo' })]).toEqual([
      'That was meant for another figure.',
      '"undo" is not on offer now.',
    ]);
    wait(2_000);
    drop(0, SOLUTIONS.tower, 1);
    expect(racer(0).solved).toEqual([
      { name: 'house', at: 1_000 },
      { name: 'tower', at: 3_000 },
    ]);
    expect(referee.view(0).ending.verdicts).toEqual(['won', 'lost']);
  });

  test('on progress only shows neither board nor figure to the rival or a spectator', () => {
    const { drop, racer } = race({ rival: 'progress' });
    drop(0, [first]);
    for (const viewer of [1, 'spectator'])
      expect(racer(0, viewer)).toMatchObject({ board: null, figure: null, settled: 1 });
  });

  test.each([
    [[200, 0, 0, 0], 'The large triangle would be off the table.'],
    [[1e300, 0, 0, 0], /not valid \(pieces.0.at.0/],
    [[0.5, 0, 0, 0], /not valid \(pieces.0.at.0/],
    [[1_000_000, -707_107, 0, 0], /not valid \(pieces.0.at.0/],
  ])('refuses a piece at %j', (at, reason) => {
    const { drop, racer } = race();
    expect(drop(0, [{ ...first, at }])).toMatch(reason);
    expect(racer(0).board).toEqual([]);
  });
});

describe('a weapon', () => {
  test('is refused in the first ten seconds, while another is at work on that player, and a second time', () => {
    const { wait, fire } = race();
    wait(9_999);
    expect(fire(0, 'bang')).toBe('No weapon can be fired in the first 10 seconds.');
    wait(1);
    expect([fire(0, 'bang'), fire(1, 'bang')]).toEqual(['ok', 'ok']);
    expect(fire(0, 'wind')).toBe('Wait until Bang Table is over: one weapon at a time.');
    wait(2_300);
    expect([fire(0, 'bang'), fire(0, 'wind')]).toEqual(['You have used Bang Table in this round.', 'ok']);
  });

  test.each([{ weapons: false }, { players: 1 }])('is refused under %j', (options) => {
    const { wait, fire } = race(options);
    wait(10_000);
    expect(fire(0, 'wind')).toBe('This round has no weapons.');
  });

  function under(weapon, options) {
    const round = race(options);
    round.drop(1, others);
    round.wait(10_000);
    round.fire(0, weapon);
    return round;
  }

  test('gives away nothing of its gusts during the two seconds of warning', () => {
    const [one, another] = ['one', 'another'].map((seed) => under('wind', { seed }));
    for (const { wait } of [one, another]) wait(1_999);
    expect(one.racer(1)).toMatchObject({ settled: 6, attack: { weapon: 'wind', strikesAt: 12_000, endsAt: null } });
    expect(JSON.stringify(one.referee.view(1))).toBe(JSON.stringify(another.referee.view(1)));
  });

  test('Wind blows every piece for 10 to 15 seconds, except one that is dropped again', () => {
    const { wait, drop, racer, ask } = under('wind');
    wait(2_000);
    const { board, attack } = racer(1);
    expect(attack.endsAt - 12_000).toSatisfy((time) => time >= 10_000 && time <= 15_000);
    expect(
      board.map((laid) =>
        distance(whereAt(laid, 12_000), floatingOf(others.find(({ piece }) => piece === laid.piece))),
      ),
    ).toSatisfy((gaps) => gaps.every((gap) => gap < 1e-9));
    expect([racer(1).settled, ask(1, { command: 'undo' })]).toEqual([0, '"undo" is not on offer now.']);
    drop(1, [others[0]]);
    wait(15_000);
    expect(racer(1)).toMatchObject({ attack: null, settled: 1 });
    expect(racer(1).board.at(-1)).toEqual(others[0]);
  });

  test('Bang Table throws every piece out of the reach of snapping', () => {
    const { wait, racer } = under('bang');
    wait(2_300);
    const jumps = racer(1).board.map((laid, index) => distance(floatingOf(laid), floatingOf(others[index])));
    expect(Math.min(...jumps)).toBeGreaterThan(0.45);
  });

  test('Blackout lasts five seconds, in which the board still takes input', () => {
    const { wait, drop, racer } = under('blackout');
    wait(6_999);
    expect([isDark(racer(1)), drop(1, [others[0]]), racer(1).settled]).toEqual([true, 'ok', 6]);
    wait(1);
    expect(isDark(racer(1))).toBe(false);
  });

  test('of each kind, fired both ways, gives the same round and replay when the timers fire late', () => {
    function playOut(seed, pass) {
      const { referee, wait, drop, fire } = race({ seed, pass });
      const rng = seededRng(seed);
      const answers = [drop(0, others), drop(1, others)];
      for (const weapon of ['wind', 'bang', 'blackout']) {
        wait(17_000);
        answers.push(fire(0, weapon), fire(1, weapon));
        for (let move = 0; move < 4; move++) {
          wait(rng.below(3_000));
          answers.push(drop(rng.below(2), [others[rng.below(6)]]));
        }
      }
      answers.push(drop(1, SOLUTIONS.house));
      expect(new Set(answers)).toEqual(new Set(['ok']));
      return referee.match;
    }
    for (const seed of ['a', 'b', 'c', 'd', 'e']) {
      const [onTime, late] = [playOut(seed, 'advance'), playOut(seed, 'skip')];
      expect(late.round).toEqual(onTime.round);
      const record = JSON.parse(
        JSON.stringify(recordOf('tangram', tangram, late.terms.options, transcriptOf(tangram, late.round))),
      );
      expect(unwrap(replay('tangram', tangram, record)).state).toEqual(onTime.round.state);
    }
  });
});

describe('the deal', () => {
  function series(options, rounds) {
    const [earlier, rng] = [[], seededRng('deal')];
    while (earlier.length < rounds) earlier.push(tangram.deal(optionsOf(options), { first: 0, earlier }, rng));
    return earlier.flatMap(({ figures }) => figures);
  }

  test('gives the chosen figures first, then its pool, then generated ones, and none twice', () => {
    const pool = gallery().filter(({ category }) => category === 'geometric');
    const figures = series({ chosen: [TOWER, HOUSE], pool: 'geometric' }, pool.length + 4);
    expect(figures.slice(0, 2)).toEqual([TOWER, HOUSE]);
    expect(
      figures
        .slice(2, -2)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(pool.map(({ name }) => name).sort());
    expect(figures.slice(-2).map(({ name }) => name)).toEqual(['abstract', 'abstract']);
    expect(new Set(figures.map(shapeKey)).size).toBe(figures.length);
  });

  test.each([
    [{ count: 21 }, /from 1 to 20 figures/],
    [{ chosen: [{ ...HOUSE, name: '\u001b[2J' }] }, /no control characters/],
    [
      {
        chosen: [
          {
            name: 'x',
            outline: [
              [
                [0, 0, 0, 0],
                [4, 0, 0, 0],
                [0, 0, 4, 0],
              ],
            ],
          },
        ],
      },
      /"x" is no figure: the seven pieces cannot/,
    ],
    [
      {
        chosen: [
          {
            name: 'x',
            outline: [
              [
                [0, 0, 0, 0],
                [32, 0, 0, 0],
                [0, 0, 8, 0],
              ],
            ],
          },
        ],
      },
      /"x" is no figure/,
    ],
    [
      {
        chosen: [
          {
            name: 'x',
            outline: [
              [
                [0, 0, 0, 0],
                [64, 0, 0, 0],
                [64, 0, 2, 0],
                [0, 0, 2, 0],
              ],
            ],
          },
        ],
      },
      /more than 12 units/,
    ],
  ])('refuses the options %j', (options, reason) => {
    expect(parse(tangram.schemas.options, options, 'options').reason).toMatch(reason);
  });
});
