import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRng, shuffled } from '../kernel/index.ts';
import { applyEvent, isBuiltOn, isOver, newTournament, RULES, standingsOf } from './index.ts';

const NAMES = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Entrants are seeded in the order of the alphabet. */
function tournament(kind, count, meetings = 1) {
  const [state, log] = [newTournament({ kind, meetings }), []];
  const add = (event) => (log.push(event), applyEvent(state, event));
  const names = NAMES.slice(0, count);
  for (const name of names.toReversed()) add({ type: 'joined', players: [name], name });
  add({ type: 'started', players: [], seeds: names, lots: 'lots' });
  const seat = ({ fixture, players }) => {
    add({ type: 'paired', players: players.map(({ id }) => id), fixture, match: `m${log.length}` });
    return `m${log.length - 1}`;
  };
  const free = () => state.entrants.filter(({ status, playing }) => status === 'in' && playing === 0);
  const pair = (pool = free(), impatient = true) => RULES[kind].pair(state, { free: pool, impatient: () => impatient });
  function finish(match, name, noShow = false) {
    const players = state.inPlay.get(match).seats.map(({ id }) => id);
    const winner = name === null ? null : players.indexOf(name);
    const wins = [Number(winner === 0), Number(winner === 1)];
    add({ type: 'finished', players, match, score: { winner, wins, noShow, time: 1 } });
  }
  /** "A>B" is a win, and "A=B" a draw. */
  function play(...results) {
    for (const [a, sign, b] of results) {
      const [pairing] = pair([state.byId.get(a), state.byId.get(b)]);
      finish(seat(pairing), sign === '=' ? null : a);
    }
  }
  const table = () => standingsOf(state).map(({ rank, entrant, tally }) => `${rank} ${entrant.id} ${tally.points}`);
  const rule = (fixture, by, winner) => add({ type: 'ruled', players: ['', ''], fixture, by, winner });
  return { state, log, add, seat, free, pair, finish, play, table, rule };
}

const named = (pairings) =>
  pairings.map(({ players }) =>
    players
      .map(({ id }) => id)
      .sort()
      .join(''),
  );

describe('a timed tournament', () => {
  test('doubles the points after two wins, up to and including the series that is not won', () => {
    const { state, play } = tournament('timed', 2);
    play('A>B', 'A>B', 'A>B', 'A=B', 'A>B', 'A>B', 'B>A', 'A=B');
    expect(standingsOf(state)[0].tally.earned).toEqual([2, 2, 4, 2, 2, 2, 0, 1]);
  });

  test('pairs neighbours in rank, and a last opponent only when both have waited with no choice', () => {
    const { state, pair, play } = tournament('timed', 6);
    expect(named(pair())).toEqual(['AB', 'CD', 'EF']);
    play('A>B', 'C>D', 'E=F');
    expect(named(pair())).toEqual(['AC', 'BE', 'DF']);
    const two = ['A', 'B'].map((id) => state.byId.get(id));
    expect([named(pair(two, false)), named(pair(two))]).toEqual([[], ['AB']]);
  });

  test('never pairs two computers, and leaves one of them over rather than a person', () => {
    const { state, add, pair } = tournament('timed', 1);
    for (const level of ['hard', 'expert']) add({ type: 'joined', players: [level], name: 'Computer', level });
    expect(named(pair(state.entrants.toReversed()))).toEqual(['Aexpert']);
    expect(pair(state.entrants.slice(1))).toEqual([]);
  });

  test('sends a no-show on a break, from which they can come back', () => {
    const { add, seat, pair, finish, table } = tournament('timed', 2);
    finish(seat(pair()[0]), 'A', true);
    expect([table(), pair()]).toEqual([['1 A 2', '2 B 0'], []]);
    add({ type: 'joined', players: ['B'], name: 'B' });
    expect(named(pair())).toEqual(['AB']);
  });
});

describe('a league', () => {
  test('breaks a tie by the match between the two', () => {
    const { play, table } = tournament('league', 4);
    play('B>A', 'A>C', 'A>D', 'C>B', 'B>D', 'D>C');
    expect(table()).toEqual(['1 B 2', '2 A 2', '3 D 1', '4 C 1']);
  });

  test('breaks a tie by Sonneborn–Berger where that match was drawn', () => {
    const { state, play, table } = tournament('league', 4);
    play('A=B', 'A>D', 'C>A', 'B>C', 'D>B', 'C>D');
    expect(table()).toEqual(['1 C 2', '2 B 1.5', '3 A 1.5', '4 D 1']);
    expect(standingsOf(state).map(({ merits }) => merits[2])).toEqual([2.5, 2.75, 1.75, 1.5]);
  });

  test('keeps what somebody who withdraws has played, and gives their other fixtures away', () => {
    const { add, play, table } = tournament('league', 3);
    play('A>B');
    add({ type: 'left', players: ['A'], status: 'withdrawn' });
    expect(table()).toEqual(['1 C 1', '2 A 1', '3 B 0']);
  });

  test.each([
    [true, ['1 A 2', '2 B 1', '3 C 0']],
    [false, ['1 A 1', '2 B 0', '2 C 0']],
  ])('gives unplayed fixtures to those who played more only when it closes by date: %s', (byDate, expected) => {
    const { state, add, play, table } = tournament('league', 3);
    play('A>B');
    add({ type: 'closed', players: [], byDate });
    expect([table(), isOver(state)]).toEqual([expected, true]);
  });

  test('carries an entry over to the player whom it is merged into, unless they have one too', () => {
    const { add, play, table } = tournament('league', 3);
    play('A>B');
    add({ type: 'merged', players: ['A', 'Z'], name: 'Z' });
    add({ type: 'merged', players: ['C', 'B'], name: 'B' });
    expect(table()).toEqual(['1 Z 2', '2 B 1', '3 C 0']);
  });

  test('puts a removed player last, without their name', () => {
    const { state, add, play, table } = tournament('league', 2);
    play('A>B');
    add({ type: 'left', players: ['A'], status: 'removed' });
    expect([table(), state.byId.get('A').name]).toEqual([['1 B 0', '2 A 1'], '']);
  });
});

describe('a knockout', () => {
  test('gives the byes to the top seeds, who meet last', () => {
    const { pair, play, table } = tournament('knockout', 6);
    expect(named(pair())).toEqual(['DE', 'CF']);
    play('D>E', 'F>C');
    expect(named(pair())).toEqual(['AD', 'BF']);
    play('A>D', 'B>F', 'B>A');
    expect(table()).toEqual(['1 B 2', '2 A 1', '3 D 1', '3 F 1', '5 C 0', '5 E 0']);
  });

  test('plays off a draw with turns at starting, and draws lots after three more', () => {
    const { state, play } = tournament('knockout', 2);
    const [final] = state.fixtures;
    play('A=B', 'A=B', 'A=B');
    expect(final.result).toBeNull();
    play('A=B');
    expect([final.result.by, final.series.map(({ starter }) => starter)]).toEqual(['lot', [0, 1, 0, 1]]);
    expect(
      standingsOf(state)
        .map(({ rank, tally }) => [rank, tally.points])
        .flat(),
    ).toEqual([1, 0, 2, 0]);
  });

  test('lets a ruling change who goes on, until the next fixture has begun, and plays a void one again', () => {
    const { state, pair, play, seat, rule } = tournament('knockout', 3);
    play('B>C');
    rule(1, 'award', 1);
    expect(named(pair())).toEqual(['AC']);
    rule(1, 'void', null);
    expect(named(pair())).toEqual(['BC']);
    play('B>C');
    expect(isBuiltOn(state, state.fixtures[1])).toBe(false);
    seat(pair()[0]);
    expect(isBuiltOn(state, state.fixtures[1])).toBe(true);
  });

  test('puts out both of two no-shows, and gives the next rival a bye', () => {
    const { state, pair, seat, finish, table } = tournament('knockout', 3);
    finish(seat(pair()[0]), null, true);
    expect([table()[0], isOver(state)]).toEqual(['1 A 0', true]);
  });
});

/** Plays one through, with entrants who come and go, in an order that follows from the seed. */
function playedOut(kind, count, meetings, seed, eventful) {
  const rng = seededRng(String(seed));
  const run = tournament(kind, count, meetings);
  const { state, add } = run;
  for (let step = 0; !isOver(state); step++) {
    if (step > 10_000) throw new Error('It does not end.');
    if (kind === 'timed' && step === 60) add({ type: 'closed', players: [], byDate: true });
    const here = shuffled(rng, run.free()).filter(() => rng.below(4) > 0);
    if (!state.closed) for (const pairing of run.pair(here, rng.below(2) === 0)) run.seat(pairing);
    const seated = [...state.inPlay.values()].flatMap(({ seats }) => seats);
    if (new Set(seated).size < seated.length) throw new Error('Somebody is in two matches.');
    for (const [match, { seats }] of [...state.inPlay])
      if (rng.below(2) === 0) run.finish(match, seats[rng.below(3)]?.id ?? null, eventful && rng.below(10) === 0);
    if (eventful && rng.below(25) === 0) add({ type: 'left', players: [NAMES[rng.below(count)]], status: 'withdrawn' });
    const fixture = state.fixtures[rng.below(30 * count)];
    if (eventful && fixture && !fixture.players.includes(null) && !(kind === 'knockout' && isBuiltOn(state, fixture)))
      run.rule(fixture.id, ...(rng.below(2) === 0 ? ['award', rng.below(2)] : ['void', null]));
    // As a live table does, so that a stale tally would show.
    standingsOf(state);
  }
  return run;
}

const runs = (kinds, check) =>
  fc.assert(
    fc.property(fc.constantFrom(...kinds), fc.integer({ min: 2, max: 12 }), fc.constantFrom(1, 2), fc.nat(), check),
    { seed: 17, numRuns: 90 },
  );

const ALL = ['timed', 'league', 'knockout'];

test('whatever happens, nobody is in two matches, it ends, and its table equals one made afresh from the log', () =>
  runs(ALL, (kind, count, meetings, seed) => {
    const { state, log } = playedOut(kind, count, meetings, seed, true);
    const fresh = newTournament({ kind, meetings });
    for (const event of JSON.parse(JSON.stringify(log))) applyEvent(fresh, event);
    const rows = (of) => standingsOf(of).map(({ entrant, rank, tally }) => [entrant.id, rank, tally]);
    expect(rows(state)).toEqual(rows(fresh));
    if (kind !== 'timed') expect(state.fixtures.filter(({ result }) => !result)).toEqual([]);
  }));

test('the points are those that the results of the matches add up to', () =>
  runs(ALL, (kind, count, meetings, seed) => {
    const { state, log } = playedOut(kind, count, meetings, seed, false);
    for (const { entrant, tally } of standingsOf(state)) {
      const own = log.filter(({ type, players }) => type === 'finished' && players.includes(entrant.id));
      const shares = own.map(({ players, score }) =>
        score.winner === null ? 0.5 : +(players[score.winner] === entrant.id),
      );
      const worth = {
        league: (share) => share,
        knockout: Math.floor,
        timed: (share, index) => share * (shares[index - 1] === 1 && shares[index - 2] === 1 ? 4 : 2),
      }[kind];
      expect(tally.points).toBe(shares.reduce((sum, share, index) => sum + worth(share, index), 0));
    }
  }));

test('in a league every fixture is played once, and everybody starts as often as their rivals, to within one', () =>
  runs(['league'], (kind, count, meetings, seed) => {
    const { state, log } = playedOut(kind, count, meetings, seed, false);
    const met = log.flatMap(({ type, players }) => (type === 'paired' ? players.toSorted().join('') : []));
    const pairs = NAMES.slice(0, count).flatMap((a, index) => NAMES.slice(index + 1, count).map((b) => a + b));
    expect(met.toSorted()).toEqual(pairs.flatMap((pair) => Array(meetings).fill(pair)));
    for (const { starts } of state.entrants) expect(Math.abs(starts)).toBeLessThanOrEqual(meetings % 2);
  }));

test('a knockout has one winner, and a timed tournament keeps the starts within three of even', () =>
  runs(['knockout', 'timed'], (kind, count, meetings, seed) => {
    const { state } = playedOut(kind, count, meetings, seed, false);
    if (kind === 'knockout') expect(standingsOf(state).filter(({ rank }) => rank === 1)).toHaveLength(1);
    for (const { starts } of state.entrants) expect(Math.abs(starts)).toBeLessThanOrEqual(3);
  }));

test('with four or more free, a timed tournament seats all but one, and nobody with their last opponent', () =>
  runs(['timed'], (kind, count, _meetings, seed) => {
    const [rng, run] = [seededRng(String(seed)), tournament(kind, 2 * Math.ceil(count / 2) + 2)];
    for (let round = 0, last = []; round < 8; round++) {
      const pairings = run.pair(shuffled(rng, run.free()), false);
      expect([pairings.length, named(pairings).filter((pair) => last.includes(pair))]).toEqual([
        run.free().length / 2,
        [],
      ]);
      last = named(pairings);
      for (const pairing of pairings) run.finish(run.seat(pairing), pairing.players[rng.below(3)]?.id ?? null);
    }
  }));
