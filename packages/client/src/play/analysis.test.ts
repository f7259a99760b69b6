import { expect, test } from 'vitest';
import { offersAnalysis } from './analysis.ts';

const over = { ending: { by: 'play' }, playback: null };

test('an analysis is offered after a round with moves, in a replay too', () => {
  expect(offersAnalysis(over, [5])).toBe(true);
  expect(offersAnalysis({ ...over, playback: { kind: 'replay' } }, [5])).toBe(true);
});

test('none is offered in play, without a move, or in a tutorial', () => {
  expect(offersAnalysis({ ...over, ending: null }, [5])).toBe(false);
  expect(offersAnalysis(over, [])).toBe(false);
  expect(offersAnalysis({ ...over, playback: { kind: 'tutorial' } }, [5])).toBe(false);
});
