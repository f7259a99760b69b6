import { unwrap } from '@crosscade/core/kernel';
import { expect, test } from 'vitest';
import { enter, openLounge } from '../../../../apps/lounge/src/testing/harness.ts';
import { applying } from '../lounge/action.ts';
import { tournamentWithId } from './tournament.ts';
import { tournamentActions } from './tournament-actions.ts';
import { createTournament, newTournament } from './tournament-setup.ts';

test('an organiser enters, adds the computer, withdraws it by consent, and deletes the tournament', async () => {
  const lounge = await openLounge();
  const ann = await enter(lounge, 'Ann', { key: await lounge.hostKey() });
  const id = unwrap(await createTournament(ann, newTournament()));
  await new Promise((answered) => ann.watchBoard(id, answered));
  let gone = false;
  const offered = () => applying(tournamentActions(ann, tournamentWithId(ann.current, id), () => (gone = true)));
  const action = (wanted) => offered().find((one) => one.id === wanted);

  expect(unwrap(await action('enter').run())).toBe('You are in.');
  expect(unwrap(await unwrap(await action('add').choices())[0].run())).toBe('The computer is in.');
  await expect.poll(() => ann.current.tournament?.entrants).toBe(2);
  expect(offered().map((one) => one.id)).toEqual(['start', 'add', 'drop', 'delete', 'leave']);

  const drop = unwrap(await action('drop').choices()).find(({ label }) => label !== 'Ann');
  expect(drop).toMatchObject({ asks: 'consent', verb: 'Withdraw' });
  unwrap(await drop.run());
  expect([unwrap(await action('delete').run()), gone]).toEqual(['The tournament is deleted.', true]);
});
