import { expect, test } from 'vitest';
import { Seat } from '../testing/seat.ts';

test('a click on the arrow turns the page, Page Up turns it back, and any other click closes it', async () => {
  const ann = new Seat('');
  await ann.click('Help');
  await ann.click('▼');
  await ann.sees('If something goes wrong');
  expect(ann.text).not.toContain('Getting around');
  ann.press('pageup');
  await ann.click('Getting around');
  await ann.seesNo('Crosscade: guide');
});
