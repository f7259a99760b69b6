import type { Result } from '@crosscade/core/kernel';
import { DONE, unwrap } from '@crosscade/core/kernel';
import type { Arcade, Opening } from '../arcade.ts';
import { arrive, introduce, needsIntroducing } from '../arrival.ts';
import { stopped } from '../platform/world.ts';
import { drawFooter } from '../widgets/chrome.ts';
import type { Screen } from '../widgets/screen-stack.ts';
import { ScreenStack } from '../widgets/screen-stack.ts';
import { themeFor } from '../widgets/theme.ts';
import { drawGreeting, greetingHeight } from './greeting.ts';
import { openHelp, showTutorial } from './learning.ts';
import { menuScreen } from './menu.ts';
import { screenPrompts } from './prompts.ts';
import { askBeforeQuitting, farewell } from './quitting.ts';

const enteringScreen = (screens: ScreenStack, url: string): Screen => ({
  key: (key) => key === 'escape' && screens.end(),
  draw(canvas) {
    drawGreeting(canvas, 1);
    canvas.centre(canvas, greetingHeight(canvas) + 4, [[`Entering the lounge at ${url}…`]]);
    drawFooter(canvas, [{ keys: 'Esc', does: 'quit', run: () => screens.end() }]);
  },
});

/** Reads what the opening takes from storage, and gives what opens it. */
type OverMenu = (screens: ScreenStack) => Promise<() => Result<unknown>>;

const alwaysDone = (open: () => void) => (): Result<void> => {
  open();
  return DONE;
};

const BLANK: Screen = { key: () => undefined, draw: () => undefined };

/** The menu needs none of a match's code. An opening that does has it loaded first, so that no menu flashes by. */
async function loadOpening(arcade: Arcade, opening: Opening): Promise<OverMenu | null> {
  if (opening.at === 'menu' || opening.at === 'lounge') return null;
  if (opening.at === 'daily') {
    const { prepareDailies } = await import('./daily/index.ts');
    return async (screens) => alwaysDone(await prepareDailies(arcade, screens, opening));
  }
  const [{ localMatchScreen, openAnnotated, openViewer }, { newMatch }] = await Promise.all([
    import('./match/index.ts'),
    import('../new-match.ts'),
  ]);
  return async (screens) => {
    if (opening.at === 'tutorial') return alwaysDone(() => showTutorial(arcade, screens, opening.game));
    if (opening.at === 'replay')
      return () =>
        opening.annotated
          ? openAnnotated(arcade, screens, opening.annotated)
          : openViewer(arcade, screens, opening.replay);
    const match = await newMatch(arcade, opening.choices, opening.seed);
    return alwaysDone(() => screens.open(unwrap(localMatchScreen(arcade, screens, match))));
  };
}

function openOverMenu(screens: ScreenStack, overMenu: OverMenu): Promise<Result<unknown>> {
  screens.open(BLANK);
  const opened = overMenu(screens).then((open) => {
    screens.close(BLANK);
    return open();
  });
  screens.holdInput(Promise.allSettled([opened]).then(() => undefined));
  return opened;
}

async function begin(
  arcade: Arcade,
  screens: ScreenStack,
  opening: Opening,
  overMenu: OverMenu | null,
): Promise<Result<unknown>> {
  const menu = menuScreen(arcade, screens);
  if ('address' in opening && opening.address) {
    screens.show(enteringScreen(screens, opening.address.url));
    const invite = opening.at === 'lounge' ? opening.invite : undefined;
    const [arrival, lounge] = await Promise.all([
      arrive(arcade, opening.address, screenPrompts(screens), invite),
      menu.lounge(),
    ]);
    if (!arrival.ok) return arrival;
    screens.show(menu);
    if (opening.at === 'lounge') lounge.showLobby();
    else if (arcade.hosted?.lan) lounge.showAddress();
    if (opening.address.tournament !== undefined) lounge.showTournament(opening.address.tournament);
    lounge.follow();
  } else screens.show(menu);
  if (opening.at === 'table' && needsIntroducing(arcade, opening.choices))
    await introduce(arcade, screenPrompts(screens));
  const opened = overMenu ? await openOverMenu(screens, overMenu) : DONE;
  if (!opened.ok) return opened;
  await screens.off;
  return DONE;
}

/** Runs the arcade on the whole screen, until the player leaves it or the opening fails. */
export async function runArcade(arcade: Arcade, opening: Opening): Promise<Result<unknown>> {
  const { world, settings, documents } = arcade;
  const overMenu = await loadOpening(arcade, opening);
  const screens = new ScreenStack(world, themeFor(world.env, settings.colours));
  askBeforeQuitting(arcade, screens);
  screens.help = () => openHelp(arcade, screens);
  documents.warning.subscribe(() => screens.redraw());
  void stopped(world).then(() => screens.end());
  const quit = screens.off.then(() => DONE);
  const stay = begin(arcade, screens, opening, overMenu);
  const result = await Promise.race([stay, quit]).finally(() => screens.end());
  if (result.ok) world.stdout.write(farewell(screens.theme));
  return result;
}
