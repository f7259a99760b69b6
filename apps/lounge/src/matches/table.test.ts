import { until } from '@crosscade/client';
import { describeTableContract } from '@crosscade/client/testing';
import { unwrap } from '@crosscade/core/kernel';
import { enter, openLounge, seatTogether } from '../testing/harness.ts';

describeTableContract('a lounge table', async (_game, terms) => {
  const lounge = await openLounge();
  const [table, theirs] = await seatTogether(await enter(lounge, 'Ann'), await enter(lounge, 'Bo'), terms);
  async function play(move) {
    await until(theirs, ({ actors }) => actors.includes(1));
    const before = table.current;
    unwrap(await theirs.play(move));
    await until(table, (snapshot) => snapshot !== before);
  }
  async function agree() {
    const { commands } = await until(theirs, ({ ending }) => ending !== null);
    unwrap(await theirs.command(commands[0]));
  }
  return { table, rival: { play, agree } };
});
