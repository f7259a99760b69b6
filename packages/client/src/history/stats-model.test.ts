import { unwrap } from '@crosscade/core/kernel';
import { expect, test } from 'vitest';
import { DocumentStore, loadStats, remarksOn } from '../index.ts';
import { memoryStorage } from '../testing/index.ts';
import { addEntry } from './history.ts';

let matches = 0;

const round = (verdict, more = {}) => ({
  match: `m${++matches}`,
  round: 1,
  game: 'tictactoe',
  date: 0,
  opponent: 'alone',
  rival: null,
  level: null,
  verdict,
  assisted: false,
  ...more,
});

function device(histories) {
  const documents = new DocumentStore(memoryStorage());
  for (const [name, rounds] of Object.entries(histories)) for (const entry of rounds) addEntry(documents, name, entry);
  return documents;
}

const actionOf = (stats, label) => stats.actions.find((action) => action.label === label);

const shown = ({ players }) => players.options.map(({ label, chosen }) => (chosen ? `[${label}]` : label));

test('the player at the device comes first, whether or not they have played, and in any case', async () => {
  const documents = device({ Ann: [round('won')], Bo: [round('lost')] });
  expect(shown(await loadStats(documents, 'Cy'))).toEqual(['[Cy]', 'Ann', 'Bo']);
  expect(shown(await loadStats(documents, 'BO', 'ann'))).toEqual(['BO', '[Ann]']);
});

test('the headline is over all games, and the latest match comes first', async () => {
  const rounds = [round('won'), round('won', { game: 'hangman' }), round('lost'), round('won')];
  const { empty, headline, matches } = await loadStats(device({ Ann: rounds }), 'Ann');
  expect(empty).toBeNull();
  expect(headline.map(({ label, figure }) => `${label} ${figure}`)).toEqual([
    'Rounds 4',
    'Won 75%',
    'Streak 1',
    'Best streak 2',
  ]);
  expect(matches.map(({ result }) => result)).toEqual(['Won', 'Lost', 'Won', 'Won']);
});

test("a game's own marks come to highlights, remarks and JSON", async () => {
  const solved = round('won', { game: 'tangram', solved: [{ shape: 'x', name: 'cat', time: 61_500 }] });
  const stats = await loadStats(device({ Ann: [solved, round('won')] }), 'Ann');
  expect(stats.games.map(({ highlights }) => highlights)).toMatchObject([
    [{ kind: 'times', times: [{ what: 'cat', time: 61_500 }] }],
    [],
  ]);
  expect(remarksOn({ ...solved, assisted: true })).toBe('cat in 1:01.5, with help');
  expect(JSON.parse(actionOf(stats, 'JSON').text())).toMatchObject({
    battleship: null,
    tangram: { figures: [{ figure: 'cat', best: [{ ms: 61_500 }] }] },
  });
});

test('the actions are for the player on show, who stays on show once their history is cleared', async () => {
  const documents = device({ Ann: [round('won')], Bo: [round('lost')] });
  const bo = await loadStats(documents, 'Ann', 'Bo');
  expect(bo.actions.map(({ label }) => label)).toEqual(['Replays', 'High scores', 'JSON', 'CSV', 'Clear history']);
  expect(actionOf(bo, 'CSV').text()).toContain('\nBo,tictactoe,alone,,1,0,1,0,0\n');
  expect(actionOf(bo, 'Clear history').question).toMatch(/^Clear the history of Bo\?/);
  expect(unwrap(await actionOf(bo, 'Clear history').run())).toBe('The history of Bo is cleared.');
  const cleared = await loadStats(documents, 'Ann', 'Bo');
  expect([cleared.empty, shown(cleared), cleared.known]).toEqual([
    'Bo has played no round yet.',
    ['Ann', '[Bo]'],
    ['Ann'],
  ]);
});
