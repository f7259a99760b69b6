import { games } from '@crosscade/core/games';
import { seededRng, unwrap } from '@crosscade/core/kernel';
import { firstDeal, openMatch, Referee, termsSchema } from '@crosscade/core/match';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { openUpdateText } from './update-text.ts';

test('an update is written as JSON.stringify would write it, for every viewer at every stage', () => {
  const [game, rng] = [games.hangman, seededRng('seed')];
  const terms = termsSchema.parse({ game: 'hangman', options: { players: 2 }, first: 1, rounds: 2, clock: 9 });
  const options = { game, clock: new FakeClock(), chance: () => rng, onDue() {} };
  const referee = new Referee(options, openMatch(game, terms, firstDeal(game, terms, rng)));
  const requests = [
    [0, { move: { type: 'set', word: 'é', clue: '"quoted" \\' } }],
    [1, { move: { type: 'guess', text: 'e' } }],
    [0, { command: 'ready' }],
    [1, { command: 'leave' }],
  ];
  for (const [index, [seat, request]] of requests.entries()) {
    referee.adopt(unwrap(referee.rule(seat, { round: 1, n: index + 1, ...request })));
    for (const state of [0, 1, 'spectator'].map((viewer) => referee.view(viewer)))
      expect(`${openUpdateText('m-1', state)}}`).toBe(JSON.stringify({ type: 'update', match: 'm-1', state }));
  }
});
