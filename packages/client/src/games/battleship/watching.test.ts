import { makeBot } from '@crosscade/ai';
import { RULES } from '@crosscade/core/games/battleship';
import { unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { LEVELS, newLocalMatch, openLocalTable, termsSchema, until } from '../../index.ts';

test.each(LEVELS)('%s plays whole rounds by the rules, and one seed gives one round', async (level) => {
  for (const options of [
    RULES.classic,
    RULES.quick,
    { fleet: [10, 10, 10, 10, 10], shootAgain: true, touching: false },
  ]) {
    const players = [
      { name: 'A', level },
      { name: 'B', level },
    ];
    const match = newLocalMatch(termsSchema.parse({ game: 'battleship', options }), players, 'seed');
    const play = () =>
      until(unwrap(openLocalTable(match, { clock: new FakeClock(), bots: makeBot, pace: 0 })), ({ ending }) => ending);
    const [one, two] = [await play(), await play()];
    expect(one.ending.by).toBe('play');
    expect(one.view).toEqual(two.view);
  }
});
