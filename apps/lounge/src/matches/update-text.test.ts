import { games } from '@crosscade/core/games';
import { seededRng, unwrap } from '@crosscade/core/kernel';
import { firstDeal, openMatch, Referee, termsSchema } from '@crosscade/core/match';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { UpdateWriter } from './update-text.ts';

test("an update holds the whole of each viewer's state at every stage, though its start is written once", () => {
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
    const states = [0, 1, 'spectator'].map((viewer) => referee.view(viewer));
    const writer = new UpdateWriter('m-1', states[0]);
    for (const state of states)
      expect(JSON.parse(`${writer.textFor(state)}}`)).toEqual({ type: 'update', match: 'm-1', state });
  }
});
