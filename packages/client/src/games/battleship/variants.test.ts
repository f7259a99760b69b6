import { makeBot } from '@crosscade/ai';
import { expertShots } from '@crosscade/ai/battleship/par';
import { fleetFor, RULES } from '@crosscade/core/games/battleship';
import { unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import { MatchController, openLocalTable, until } from '../../index.ts';
import { defaultChoices } from '../../menu/choices.ts';
import { withFlags } from '../../menu/setup-model.ts';
import { history } from './history.ts';
import { chartOf, huntFor, presenter } from './index.ts';
import { battleship } from './manifest.ts';

const SMALL = { size: 6, fleet: [3, 2], shootAgain: false, touching: true };
const HIDDEN = [
  { name: 'cruiser', length: 3, at: 0, direction: 'across' },
  { name: 'destroyer', length: 2, at: 29, direction: 'down' },
];

function sitAt({ match }) {
  const table = unwrap(openLocalTable(match, { clock: new FakeClock(), bots: makeBot, pace: 0 }));
  return new MatchController(table, presenter, { firstRow: 1 });
}

describe('a volley', () => {
  const salvo = () => sitAt(huntFor({ ...SMALL, salvo: true }, { name: 'Ann' }, 'seed', HIDDEN));

  test('comes on one line or several, and its results come together', async () => {
    const controller = salvo();
    controller.line('f5');
    expect([controller.current.status, controller.current.lines]).toEqual(['1 of 2 marked.', []]);
    for (const line of ['F6', 'a1, b1', 'c1 d1']) {
      controller.line(line);
      await until(controller, ({ pending }) => pending.length === 0);
    }
    expect(controller.current.lines.slice(0, 4).map(({ text }) => text)).toEqual([
      'You fired at F5: hit, F6: sunk the destroyer!',
      'You fired at A1: hit, B1: hit.',
      'You fired at C1: sunk the cruiser, D1: miss!',
      'All sunk in 6 shots.',
    ]);
    expect(chartOf(controller.current.snapshot.view, 1).last).toEqual([2, 3]);
  });

  test.each([
    ['a1 b1 c1', 'That is 3 cells, and the volley has room for 2 shots.'],
    ['a1 a1', 'A1 can be in a volley only once.'],
    ['a1 g1', 'There is no G1: columns run from A to F, and rows from 1 to 6.'],
  ])('takes nothing from the line "%s"', (line, notice) => {
    const controller = salvo();
    controller.line(line);
    expect(controller.current).toMatchObject({ notice, pending: [], ui: { marked: [] } });
  });

  test.each([
    ['a second press', (controller) => controller.key('enter')],
    ['Backspace', (controller) => controller.key('backspace')],
    ['"back"', (controller) => controller.line('back')],
  ])('loses a mark to %s', (_way, unmark) => {
    const controller = salvo();
    controller.key('enter');
    expect(controller.current.ui.marked).toEqual([14]);
    unmark(controller);
    expect(controller.current).toMatchObject({ pending: [], ui: { marked: [] } });
  });
});

test('one seed gives one hunt, whose par is a real round of that many shots', async () => {
  const options = { ...RULES.classic, size: 8, fleet: fleetFor(8) };
  const [hunt, again, other] = ['a', 'a', 'b'].map((seed) => huntFor(options, { name: 'Ann' }, seed));
  expect(again).toEqual(hunt);
  expect(other.match.events).not.toEqual(hunt.match.events);
  const controller = sitAt(hunt);
  for (const { cell } of expertShots(hunt.match.events[0].setup.hidden, options))
    unwrap(await controller.table.play({ type: 'fire', cell }));
  expect(controller.current.snapshot.ending).toMatchObject({ verdicts: ['won'], scores: [hunt.par] });
});

test.each([
  [{ size: '6' }, [4, 3, 3], ['Classic rules', '6x6']],
  [{ rules: 'quick', size: '12' }, [5, 4, 3, 2], ['Quick rules', '12x12', 'A hit shoots again']],
  [{ fleet: '2,2', size: '7', salvo: '' }, [2, 2], ['Fleet 2, 2', 'Salvo', '7x7']],
  [{ salvo: '', solo: '', size: '6' }, [4, 3, 3], ['Fewest shots', 'Fleet 4, 3, 3', 'Salvo', '6x6']],
])('the flags %j give the fleet %j', (flags, fleet, summary) => {
  const { options } = unwrap(withFlags(defaultChoices('battleship'), Object.entries(flags))).terms;
  expect([options.fleet, battleship.describe(options)]).toEqual([fleet, summary]);
});

test('the stats keep the accuracy on a small board apart from the classic one', () => {
  const round = (options, result) => history.marks({ options, shots: [{ by: 0, cell: 0, result }] }, 0);
  const rates = history.highlights([round(RULES.classic, 'miss'), round({ ...SMALL, salvo: true }, 'hit')]);
  expect(rates.map(({ label, share }) => [label, share])).toEqual([
    ['Hits, 6x6 Salvo', 1],
    ['Accuracy', 0],
  ]);
});
