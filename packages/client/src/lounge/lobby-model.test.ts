import { termsSchema } from '@crosscade/core/match';
import { expect, test } from 'vitest';
import { newDevice, TICTACTOE } from '../../../../apps/lounge/src/testing/classroom.ts';
import { enter, openLounge } from '../../../../apps/lounge/src/testing/harness.ts';
import { defaultChoices, saveChoices } from '../menu/choices.ts';
import { until } from '../signal.ts';
import { applying } from './action.ts';
import { inviteLink } from './address.ts';
import { offerWords } from './house-words.ts';
import { leaderboardsOf } from './leaderboards.ts';
import { challengeAction, computerInstead, incomingChallenge, lobbyActions, openOffer } from './lobby-model.ts';

async function pair() {
  const lounge = await openLounge();
  return [await enter(lounge, 'Ann', { key: await lounge.hostKey() }), await enter(lounge, 'Bo')];
}

const action = (client, wanted) => lobbyActions(client).find(({ id }) => id === wanted);
const offered = (client) => applying(lobbyActions(client)).map(({ id }) => id);

test("the host's controls are offered to a host, and the host's words once there are some", async () => {
  const [ann, bo] = await pair();
  expect(offered(ann).filter((id) => !offered(bo).includes(id))).toEqual(['class', 'pairs', 'host']);
  expect([offered(bo).includes('hostwords'), (await action(bo, 'hostwords').run()).ok]).toEqual([false, false]);
  await offerWords(ann, { title: 'Week 3', words: [{ text: 'otter', clue: null }] });
  await expect.poll(() => offered(bo)).toContain('hostwords');
  await action(bo, 'hostwords').run();
  expect(bo.current.table.current.view.places).toHaveLength(5);
});

test('an invite is taken up by its pasted link', async () => {
  const [ann, bo] = await pair();
  await action(ann, 'invite').run(TICTACTOE);
  const { offer, title } = openOffer(ann);
  expect([title, (await action(bo, 'code').run(ann.current.url)).reason]).toEqual([
    'Your invite',
    expect.stringMatching(/no invite code/),
  ]);
  expect((await action(bo, 'code').run(inviteLink(ann.current.url, offer))).ok).toBe(true);
  await expect.poll(() => openOffer(ann)).toBeNull();
});

test('a challenge opens on the game that its player waits for, and can be withdrawn or declined', async () => {
  const [ann, bo] = await pair();
  await action(bo, 'quick').run(termsSchema.parse({ game: 'tangram', options: {} }));
  const challenge = challengeAction(ann, (await ann.search('Bo'))[0]);
  expect(challenge).toMatchObject({ applies: true, game: 'tangram' });
  for (const end of [() => openOffer(ann).withdraw, () => incomingChallenge(bo).decline]) {
    await challenge.run(TICTACTOE);
    await until(bo, () => incomingChallenge(bo) !== null);
    expect([openOffer(ann).status, incomingChallenge(bo).rules.at(-1)]).toEqual([
      'Waiting for Bo to answer.',
      'Ann starts',
    ]);
    await end().run();
    await expect.poll(() => [openOffer(ann), incomingChallenge(bo)]).toEqual([null, null]);
  }
});

test.each([
  ['battleship', 'computer', {}],
  ['hangman', 'alone', { players: 1 }],
])('while waiting for %s, the stand-in is "%s" at the last level, with no clock', async (game, opponent, options) => {
  const [{ documents }, usual] = [newDevice(), defaultChoices(game)];
  await saveChoices(documents, { ...usual, level: 'hard' });
  const terms = { ...usual.terms, options: { ...usual.terms.options, players: 2 }, rounds: 3, clock: 30 };
  expect(await computerInstead(documents, { terms })).toMatchObject({
    opponent,
    level: 'hard',
    terms: { rounds: 3, clock: null, options },
  });
});

test("a game's leaderboard keeps the lounge's order, gathers times by title, and marks my rows", () => {
  const leader = (game, name) => ({ game, id: name, name, won: 1, lost: 0, drawn: 0 });
  const time = (title, name) => ({ game: 'tangram', title, id: name, name, time: 9_000 });
  const boards = {
    leaders: [leader('tangram', 'Bo'), leader('tictactoe', 'Cy'), leader('tangram', 'Ann')],
    times: [time('cat', 'Bo'), time('swan', 'Ann'), time('cat', 'Ann')],
  };
  const shown = (wanted) =>
    leaderboardsOf(boards, { id: 'Bo' })
      .find(({ game }) => game === wanted)
      .rankings.map(({ caption, rows }) => [caption, rows.map(({ name, mine }) => (mine ? 'me' : name)).join()]);
  expect(shown('tangram')).toEqual([
    [null, 'me,Ann'],
    ['Best times: cat', 'me,Ann'],
    ['Best times: swan', 'Ann'],
  ]);
  expect(shown('hangman')).toEqual([]);
});
