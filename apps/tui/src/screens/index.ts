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

type OverMenu = (cabinet: Cabinet) => Result<unknown>;

/** The menu needs none of a match's code. An opening that does has it loaded first, so that no menu flashes by. */
async function loadOpening(arcade: Arcade, opening: Opening): Promise<OverMenu> {
  if (opening.at === 'menu' || opening.at === 'lounge') return () => DONE;
  const [{ localMatchScreen, openViewer }, { newMatch }] = await Promise.all([
    import('./match/index.ts'),
    import('../new-match.ts'),
  ]);
  return (cabinet) => {
    if (opening.at === 'replay') return openViewer(arcade, cabinet, opening.replay);
    if (opening.at === 'tutorial') showTutorial(arcade, cabinet, opening.game);
    else cabinet.open(unwrap(localMatchScreen(arcade, cabinet, newMatch(arcade, opening.choices, opening.seed))));
    return DONE;
  };
}

async function begin(arcade: Arcade, cabinet: Cabinet, opening: Opening, overMenu: OverMenu): Promise<Result<unknown>> {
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
  const opened = overMenu(cabinet);
  if (!opened.ok) return opened;
  await cabinet.off;
  return DONE;
}

/** Runs the arcade on the whole screen, until the player leaves it or the opening fails. */
export async function attend(arcade: Arcade, opening: Opening): Promise<Result<unknown>> {
  const { world, settings, shelf } = arcade;
  const overMenu = await loadOpening(arcade, opening);
  const cabinet = new Cabinet(world, themeFor(world.env, settings.colours));
  askBeforeQuitting(arcade, cabinet);
  shelf.warning.subscribe(() => cabinet.redraw());
  void stopped(world).then(() => cabinet.switchOff());
  const quit = cabinet.off.then(() => DONE);
  const stay = begin(arcade, cabinet, opening, overMenu);
  const result = await Promise.race([stay, quit]).finally(() => cabinet.switchOff());
  if (result.ok) world.stdout.write(farewell(cabinet.theme));
  return result;
}
