import { makeBot } from '@crosscade/ai';
import { dailyTry, dayAt, DocumentStore, openLocalTable, todayInLounge } from '@crosscade/client';
import { memoryStorage } from '@crosscade/client/testing';
import { unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { expect, test } from 'vitest';
import { classroom } from '../testing/classroom.ts';
import { enter, RawClient } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';

const [NOW, DAY] = [new Date(2026, 11, 28, 12).getTime(), '2026-12-28'];
const clock = { now: () => NOW, after: (...timer) => new FakeClock().after(...timer) };

async function findWord(documents, wrong) {
  const { match, id } = await dailyTry(documents, 'hangman', dayAt(NOW), 'Ann');
  const table = unwrap(openLocalTable(match, { clock, bots: makeBot, keep: { documents, id } }));
  for (const text of [...wrong, match.events[0].setup.dealt.text]) await table.play({ type: 'guess', text });
  await documents.settled();
}

async function scripted(lounge, name) {
  const client = await RawClient.connect(lounge);
  const { you } = await client.hello(name, undefined, 'terminal');
  const tell = (score, { day = DAY, game = 'hangman', verdict = 'solved' } = {}, awaited = 'done') =>
    client.ask({ type: 'daily', ref: 1, day, results: [{ game, verdict, score }] }, awaited);
  return { id: you.id, tell };
}

const shown = ({ daily }) => daily.map(({ name, score }) => `${name} ${score}`);

describeLayouts((open) => {
  test('a result shows unasked, whether it came before the lounge or in it', async () => {
    const [one, other] = await open({ date: () => NOW });
    const [anns, bos] = [0, 1].map(() => new DocumentStore(memoryStorage()));
    await findWord(anns, ['wrongword']);
    await enter(one, 'Ann', { clock, documents: anns });
    await enter(one, 'Annbot', { clock, documents: anns, client: 'bot' });
    await enter(other, 'Bo', { clock, documents: bos });
    await findWord(bos, []);
    const cy = await enter(other, 'Cy', { clock });
    await expect
      .poll(async () =>
        (await todayInLounge(cy)).flatMap(({ rows }) => rows.map(({ name, sentence }) => `${name}: ${sentence}`)),
      )
      .toEqual(['Bo: No misses', 'Ann: 1 miss']);
  });

  test("the first result stands, only today's are taken, and the list has a limit", async () => {
    const [one, other] = await open({ date: () => NOW, limits: { listedDailies: 2 } });
    const [ann, bo, cy] = [await scripted(one, 'Ann'), await scripted(other, 'Bo'), await scripted(one, 'Cy')];
    await ann.tell(3);
    await bo.tell(0, { verdict: 'helped' });
    await cy.tell(0, { game: 'chess' });
    expect(shown(await ann.tell(0))).toEqual(['Ann 3', 'Bo 0']);
    expect(shown(await cy.tell(1))).toEqual(['Cy 1', 'Ann 3']);
    expect(await ann.tell(0, { day: '2026-12-25' }, 'refused')).toMatchObject({ code: 'not-today' });
  });

  test('a merge, a removal and an erasure reach the results', async () => {
    let doors;
    const { host } = await classroom(async (setting) => (doors = await open({ ...setting, date: () => NOW })));
    const [ann, later, bo, cy] = await Promise.all(
      ['Ann', 'Later', 'Bo', 'Cy'].map((name) => scripted(doors[0], name)),
    );
    await Promise.all([ann.tell(3), later.tell(0), later.tell(40, { game: 'battleship' }), bo.tell(1), cy.tell(2)]);
    const looker = await scripted(doors[1], 'Di');
    unwrap(await host.order({ act: 'merge', player: later.id, into: ann.id }));
    unwrap(await host.order({ act: 'remove', player: bo.id }));
    unwrap(await host.order({ act: 'erase', player: cy.id }));
    expect(shown(await looker.tell(5))).toEqual(['Ann 40', 'Ann 3', 'Di 5']);
  });
});
