import type { Result } from '@crosscade/core/kernel';
import { DONE, unwrap } from '@crosscade/core/kernel';
import type { Arcade, Opening } from '../arcade.ts';
import { arrive } from '../arrival.ts';
import { stopped } from '../platform/world.ts';
import type { Screen } from '../widgets/cabinet.ts';
import { Cabinet } from '../widgets/cabinet.ts';
import { drawFooter } from '../widgets/chrome.ts';
import { themeFor } from '../widgets/theme.ts';
import { farewell } from './farewell.ts';
import { drawGreeting, greetingHeight } from './greeting.ts';
import { showTutorial } from './learning.ts';
import { matchScreen, openViewer } from './match/match.ts';
import { menuScreen } from './menu.ts';
import { askBeforeQuitting } from './parting.ts';
import { usherOn } from './prompts.ts';

const doorstep = (cabinet: Cabinet, url: string): Screen => ({
  key: (key) => key === 'escape' && cabinet.switchOff(),
  draw(canvas) {
    drawGreeting(canvas, 1);
    canvas.centre(canvas, greetingHeight(canvas) + 4, [[`Entering the lounge at ${url}…`]]);
    drawFooter(canvas, [{ keys: 'Esc', does: 'quit', run: () => cabinet.switchOff() }]);
  },
});

async function begin(arcade: Arcade, cabinet: Cabinet, opening: Opening): Promise<Result<unknown>> {
  const menu = menuScreen(arcade, cabinet);
  if ('address' in opening && opening.address) {
    cabinet.show(doorstep(cabinet, opening.address.url));
    const invite = opening.at === 'lounge' ? opening.invite : undefined;
    const [arrival, lounge] = await Promise.all([
      arrive(arcade, opening.address, usherOn(cabinet), invite),
      menu.lounge(),
    ]);
    if (!arrival.ok) return arrival;
    cabinet.show(menu);
    if (opening.at === 'lounge') lounge.showLobby();
    else if (arcade.hosted?.lan) lounge.showAddress();
    lounge.follow();
  } else cabinet.show(menu);
  if (opening.at === 'table') {
    const table = unwrap(arcade.openTable(arcade.newMatch(opening.choices, opening.seed)));
    cabinet.open(matchScreen(arcade, cabinet, table));
  }
  if (opening.at === 'tutorial') showTutorial(arcade, cabinet, opening.game);
  const viewing = opening.at === 'replay' ? openViewer(arcade, cabinet, opening.replay) : DONE;
  if (!viewing.ok) return viewing;
  await cabinet.off;
  return DONE;
}

/** Runs the arcade on the whole screen, until the player leaves it or the opening fails. */
export async function attend(arcade: Arcade, opening: Opening): Promise<Result<unknown>> {
  const { world, settings, shelf } = arcade;
  const cabinet = new Cabinet(world, themeFor(world.env, settings.colours));
  askBeforeQuitting(arcade, cabinet);
  shelf.warning.subscribe(() => cabinet.redraw());
  void stopped(world).then(() => cabinet.switchOff());
  const quit = cabinet.off.then(() => DONE);
  const result = await Promise.race([begin(arcade, cabinet, opening), quit]).finally(() => cabinet.switchOff());
  if (result.ok) world.stdout.write(farewell(cabinet.theme));
  return result;
}
