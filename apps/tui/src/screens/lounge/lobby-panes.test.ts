import { expect, test } from 'vitest';
import { headlessLounge } from '../../testing/command.ts';
import { Seat } from '../../testing/seat.ts';

test('the things to do are one explained column in a large terminal, and two columns in a small one', async () => {
  const ann = new Seat(`join ${await headlessLounge()}`, { terminal: { columns: 160, rows: 48 } });
  await ann.sees(/▶ Quick match.*\n.*Play whoever waits.*\n.*Make an invite/);
  ann.press('right');
  await ann.sees('Esc leave the chat');
  ann.press('left');
  await ann.sees('▶ Quick match');
  ann.resize(80, 24);
  await ann.sees(/▶ Quick match +Slow matches/);
  ann.press('right', 'down');
  await ann.sees('▶ Leaderboards');
  expect(ann.text).toContain('The best ratings, and the best times');
});
