import { until } from '@crosscade/client';
import { DONE, unwrap } from '@crosscade/core/kernel';
import { expect, test } from 'vitest';
import { beats, classroom, id, newDevice, TICTACTOE } from '../testing/classroom.ts';
import { enter, inviteFrom, knock, seatTogether } from '../testing/harness.ts';
import { describeLayouts } from '../testing/layouts.ts';

const DAY = 86_400_000;

const nameOf = (client) => client.current.me.name;

describeLayouts((open) => {
  /** Bo has beaten Ann, and gone. */
  async function afterBo(setting) {
    const [room, his] = [await classroom(open, setting), newDevice()];
    const [ann, bo] = [await room.arrive('Ann'), await room.arrive('Bo', his)];
    await beats(bo, ann);
    await room.depart(bo);
    return { ...room, ann, bo, his };
  }

  test('a newcomer who asks for the name of an absent player is numbered, told why, and has a record apart', async () => {
    const { ann, bo, his, arrive, standings } = await afterBo();
    const other = await arrive('bo');
    expect(other.current).toMatchObject({
      me: { name: 'Bo 2' },
      nameNotice: expect.stringMatching(/Bo is kept.*old device.*ask the host/),
    });
    await beats(ann, other);
    expect((await arrive('Bo', his)).current).toMatchObject({ me: bo.current.me, nameNotice: null });
    expect(await standings()).toEqual(['Bo 1-0', 'Ann 1-1', 'Bo 2 0-1']);
  });

  test('names that only look alike count as one', async () => {
    const { arrive } = await afterBo();
    const names = [];
    for (const alike of ['BO', ' B o ', 'B\u200bo', 'Ｂｏ', '𝐁𝐨']) names.push(nameOf(await arrive(alike)));
    expect(names).toEqual(['Bo 2', 'Bo 3', 'Bo 4', 'Bo 5', 'Bo 6']);
  });

  test('removing the newcomer neither wipes nor bars the owner of the name', async () => {
    const { host, his, arrive, standings } = await afterBo();
    await host.order({ act: 'remove', player: id(await arrive('bo')) });
    expect([nameOf(await arrive('Bo', his)), await standings()]).toEqual(['Bo', ['Bo 1-0', 'Ann 0-1']]);
  });

  test("a pupil who joins under the host's name does not lock the host out", async () => {
    const { desk, door, host, hostsDevice } = await classroom(open);
    host.close();
    let pupil;
    await expect.poll(async () => (pupil = await knock(door, 'Teacher')).ok).toBe(true);
    expect(pupil.value.current.me).toMatchObject({ name: 'Teacher 2', host: false });
    expect((await enter(desk, 'Teacher', hostsDevice)).current.me).toEqual(host.current.me);
  });

  test('a name with nothing to it is free while its owner is away, and goes back to the token', async () => {
    const [{ arrive, depart }, hers] = [await classroom(open), newDevice()];
    await depart(await arrive('Cy', hers));
    const second = await arrive('Cy');
    expect([nameOf(second), nameOf(await arrive('Cy', hers))]).toEqual(['Cy', 'Cy']);
    expect((await until(second, ({ me }) => me.name === 'Cy 2')).notice).toMatch(/has come back, so you are Cy 2/);
  });

  test('a name is kept for 90 days of absence', async () => {
    let date = 1_000 * DAY;
    const { door } = await afterBo({ date: () => date });
    const again = await door.restart();
    date += 90 * DAY - 1;
    expect(nameOf(await enter(again, 'Bo'))).toBe('Bo 2');
    date += 1;
    expect(nameOf(await enter(again, 'Bo'))).toBe('Bo');
  });

  test("a rename keeps the player's results, and cannot take a name that has some", async () => {
    const { host, ann, standings } = await afterBo();
    expect(await host.order({ act: 'rename', player: id(ann), name: 'bo' })).toMatchObject({ code: 'name-kept' });
    expect(await host.order({ act: 'rename', player: id(ann), name: 'Anna' })).toEqual(DONE);
    expect(await standings()).toEqual(['Bo 1-0', 'Anna 0-1']);
  });

  test("a host's chat lines are marked, and nobody else's", async () => {
    const { door, host, arrive } = await classroom(open);
    await host.say('Quiet, please');
    await (await arrive('The host')).say('No homework');
    const late = await enter(await door.restart(), 'Cy');
    late.watchLobby(true);
    const { chat } = await until(late, ({ chat }) => chat.length === 2);
    expect(chat.map(({ host }) => host)).toEqual([true, undefined]);
  });

  test('"this is Bo" joins the two records, brings the seat over, and signs the old device out', async () => {
    const { door, host, ann, bo, his, arrive, depart, standings } = await afterBo();
    const phone = newDevice();
    const newcomer = await arrive('Bo', phone);
    await beats(newcomer, ann);
    const old = await arrive('Bo', his);
    const [table] = await seatTogether(old, ann, TICTACTOE);

    expect(await host.order({ act: 'merge', player: id(newcomer), into: id(bo) })).toEqual(DONE);
    const joined = await until(newcomer, (lobby) => lobby.table !== null);
    expect([joined.me, joined.table.id]).toEqual([bo.current.me, table.id]);
    expect((await until(old, ({ connection }) => connection === 'closed')).notice).toMatch(/another device/);
    expect(await standings()).toEqual(['Bo 2-0', 'Ann 0-2']);
    await depart(newcomer);
    expect(id(await enter(door, 'Bo', his))).not.toBe(id(bo));
    expect(id(await enter(door, 'Bo', phone))).toBe(id(bo));
  });

  test('a merge waits for the end of the match that the newcomer is in', async () => {
    const { host, ann, bo, arrive } = await afterBo();
    const newcomer = await arrive('Bo');
    const table = unwrap(await newcomer.accept(await inviteFrom(ann, TICTACTOE)));
    const merge = () => host.order({ act: 'merge', player: id(newcomer), into: id(bo) });
    expect(await merge()).toMatchObject({ code: 'player-busy' });
    await table.command('resign');
    await expect.poll(merge).toEqual(DONE);
  });
});
