import { expect, test } from 'vitest';
import { piped, temporaryFolder } from '../../../testing/command.ts';
import { inLobby, inPlainLobby, loungeWith } from '../../../testing/lounge.ts';

test('a teacher in a terminal runs a hunt for one fleet, looks at a board, and reads the results', async () => {
  const { url, hostLink } = await loungeWith();
  const env = { CROSSCADE_HOME: temporaryFolder() };
  const teacher = await inLobby(hostLink, 'Ms Lee', { env });
  const [ann, bo] = [await inLobby(url, 'Ann'), await inPlainLobby(url, 'Bo')];
  await teacher.click('Class round');
  await teacher.sees('New class round');
  await teacher.click('Battleship');
  await teacher.sees('[Battleship]');
  await teacher.click('Get the class ready');
  await teacher.sees('2 pupils ready');
  await teacher.click('Start');
  await ann.sees('1 of 1');
  await bo.prints(/1 of 1/);
  await bo.says('a1', /A1/);
  await teacher.sees(/Bo +1\/1/);
  expect(ann.text).not.toContain('Join it');
  await teacher.click('Projector');
  await teacher.sees('0 of 2 finished');
  teacher.press('escape');
  await teacher.sees('is stuck');
  await teacher.click('Bo  ');
  await teacher.sees('A1');
  teacher.press('escape');
  await teacher.sees('is stuck');
  await teacher.click('End');
  await teacher.sees('End the round?');
  await teacher.click('End the round ]');
  await Promise.all([ann.sees('You solved 0 of 1'), bo.prints(/You solved 0 of 1/)]);
  await teacher.click('Results');
  await teacher.sees('Hardest');

  const { output } = await piped(['results', url, '--csv', '--name', 'Ms Lee'], [], { env });
  expect(output).toMatch(/^name,round,item,result,seconds,mistakes\n(\w+,1,.*,quit,.*\n){2}$/);
  const stranger = await piped(['results', url, '--json', '--name', 'Cy']);
  expect([JSON.parse(stranger.output).rounds, stranger.errors]).toEqual([[], expect.stringContaining('is no host')]);
});

test('a teacher in plain mode runs a round of words, and pairs up a class of one with the computer', async () => {
  const { url, hostLink } = await loungeWith();
  const [teacher, ann] = [await inPlainLobby(hostLink, 'Lee'), await inPlainLobby(url, 'Ann')];
  await teacher.prints(/Ann has arrived/);
  await teacher.says('class start', /There is no class round/);
  await teacher.says('class new animals, 5 words, 1 min each', /The round is ready/);
  await teacher.says('class', /1 pupil ready\.\nAnn: ready\./);
  await teacher.says('class start', /is running/);
  await ann.prints(/1 of 5/);
  await teacher.says('class pause', /Everybody is paused/);
  await ann.prints(/The host has paused the round/);
  await teacher.says('class time', /Everybody has 30 seconds more/);
  await teacher.says('class resume', /The round goes on/);
  await teacher.says('class', /Ann: 1\/5, 0 solved, 6 lives/);
  await teacher.says('class end', /The round is over/);
  await ann.prints(/Words to practise: \S/);
  await teacher.says('class results', /Ann 0\/5: .+ not finished/);
  await teacher.says('class delete', /The round is deleted/);
  await teacher.says('class list', /There has been no class round yet/);

  await teacher.says('pairs tictactoe', /Everybody is seated/);
  await ann.prints(/Tic-tac-toe: .*[Cc]omputer/);
});
