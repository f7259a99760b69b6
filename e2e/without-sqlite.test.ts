import { expect, test } from 'vitest';
import { describeWith } from './needs.ts';
import { CROSSCADE, run } from './processes.ts';
import { inTerminal, tmuxPath } from './terminal.ts';

/** On a kind of machine for which libsql has no binary. */
const [node, command] = CROSSCADE;
const ELSEWHERE = [
  node,
  '--import',
  `data:text/javascript,Object.defineProperty(process,'arch',{value:'s390x'})`,
  command,
];

test('a lounge that cannot load SQLite says what to do, in one line', async () => {
  const { stderr } = await run([...ELSEWHERE, 'host', '--headless', '--port', '0']).ended;
  expect(stderr).toMatch(/^A lounge needs SQLite, .*s390x.*--database\.\n$/);
});

describeWith({ tmux: tmuxPath }, 'in a terminal', () => {
  test('what "npm start" runs then gives the reason and the menu, where a game starts', async () => {
    const ann = inTerminal([...ELSEWHERE, 'host', '--port', '0', '--name', 'Ann']);
    await ann.shows(/A lounge needs SQLite[^]*--database/);
    ann.press('Down', 'Down', 'Enter');
    await ann.shows(/Beginner/);
  });
});
