import { test } from 'vitest';
import { audit } from '../web/audit.ts';
import { loungeHost } from '../web/hosts.ts';
import { shows } from '../web/lounge-hands.ts';
import { button, choose, describeInBrowser, enterLounge, link, PHONE, statusBar } from '../web/player.ts';

describeInBrowser('ratings', (visit) => {
  test('a phone alone in a lounge plays the computer, sees its change, and finds the replay in its profile', async () => {
    const ann = await enterLounge(await visit((await loungeHost()).url, PHONE), 'Ann');
    for (const name of ['Challenge the computer', 'Expert']) await button(ann, name).click();
    await choose(ann, 'Tic-tac-toe', 'Me');
    await button(ann, 'Play').click();
    for (const [mine, theirs] of Object.entries({ 1: 5, 2: 3, 4: 7 })) {
      await button(ann, `${mine}, empty`).click();
      await ann.getByRole('button', { name: `${theirs}, O` }).waitFor();
    }
    await statusBar(ann).getByText('Your rating: 1338 (-162), provisional.').waitFor();

    await button(ann, 'Leave').click();
    await link(ann, 'Your profile').click();
    await shows(ann, '1338?');
    await audit(ann, 'a profile');
    await link(ann, 'Lost v Computer (Expert)').click();
    await statusBar(ann).getByText("Ann's move").waitFor();
  });
});
