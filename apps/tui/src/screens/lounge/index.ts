import type { Choices, Lobby, LobbyScreen, SomeTable, Terms } from '@crosscade/client';
import { classNotice, incomingChallenge, inTournament, isSlowMatch } from '@crosscade/client';
import type { Arcade } from '../../arcade.ts';
import { tell } from '../../widgets/dialogs.ts';
import type { Screen, ScreenStack } from '../../widgets/screen-stack.ts';
import { matchScreen, playOver } from '../match/index.ts';
import { joinLounge } from '../prompts.ts';
import { challengeDialog } from './challenge.ts';
import { countdownDialog, openClass } from './class/index.ts';
import type { LoungeContext } from './context.ts';
import { hostScreen } from './host-controls.ts';
import { enterOwnLounge, offerToHost } from './hosting.ts';
import { openLeaderboards } from './leaderboards.ts';
import { openAddress, openHandover } from './links.ts';
import { lobbyScreen } from './lobby.ts';
import { extrasAt } from './match-extras.ts';
import { openProfile } from './profile.ts';
import { openSlowMatches } from './slow-matches.ts';
import { openTournament, openTournaments } from './tournament/index.ts';

const SCREENS: Readonly<Record<LobbyScreen, (context: LoungeContext) => void>> = {
  leaders: openLeaderboards,
  profile: openProfile,
  address: openAddress,
  handover: openHandover,
  class: (context) => openClass(context),
  tournaments: openTournaments,
  slow: openSlowMatches,
  host: (context) => context.screens.open(hostScreen(context)),
};

export interface LoungeScreens {
  /** From now on the lounge leads: a challenge pops up, and a match is on screen for as long as its table is mine. */
  follow(): void;
  /** With `agreed` terms, all that is left to choose there is the opponent. */
  showLobby(agreed?: Terms): void;
  showAddress(): void;
  showTournament(id: string): void;
  /** Shows the lobby, after joining a lounge if need be. */
  visit(): void;
  /** Shows a host the controls, and offers anybody else a lounge of their own. */
  host(): void;
}

export function loungeScreens(arcade: Arcade, screens: ScreenStack, menu: Screen): LoungeScreens {
  let seat: { readonly table: SomeTable; readonly screen: Screen } | null = null;
  let challenge: { readonly code: string; readonly dialog: Screen } | null = null;
  /** The screen over the menu that is of no use once the lounge has sent the player away. */
  let base: Screen | null = null;
  let connection: Lobby['connection'] | null = null;
  let following = false;
  let countdown: Screen | null = null;
  let classNews: string | null = null;
  let nameNotice: string | null = null;

  function context(): LoungeContext | null {
    const { lounge } = arcade;
    const here: LoungeContext | null = lounge && { arcade, screens, lounge, open: (id) => here && SCREENS[id](here) };
    return here;
  }

  const playHere = (choices: Choices): void => playOver(arcade, screens, choices);

  function showOverMenu(screenFor: (here: LoungeContext) => Screen): void {
    const here = context();
    if (!here) return;
    base = screenFor(here);
    screens.show(menu, base, ...(seat ? [seat.screen] : []));
  }

  const showLobby = (agreed?: Terms): void => showOverMenu((here) => lobbyScreen(here, playHere, agreed));

  function showAddress(): void {
    const here = context();
    showLobby();
    if (here && !seat) openAddress(here);
  }

  function followSeat({ table }: Lobby): void {
    const here = context();
    if ((here && table) === (seat?.table ?? null)) return;
    const left = seat?.table.current;
    if (seat) screens.close(seat.screen);
    seat = here && table && { table, screen: matchScreen(arcade, screens, table, [], extrasAt(here, table)) };
    if (seat) showLobby();
    else if (here && left && isSlowMatch(left) && left.seat !== null) openSlowMatches(here);
    else if (here && left?.contest !== undefined && inTournament(left)) openTournament(here, left.contest);
    else if (here && left?.contest !== undefined) openClass(here, left.contest, false);
  }

  function followClass(): void {
    const notice = arcade.lounge && classNotice(arcade.lounge);
    countdown = notice?.contest.phase === 'countdown' && !notice.action ? countdownDialog(notice) : null;
    const news = notice && notice.action?.asks !== 'screen' && !countdown ? `${notice.title}: ${notice.status}` : null;
    if (news !== null && news !== classNews)
      arcade.announce(notice?.action ? `${news} Join it from the lounge.` : news);
    else if (news === null && classNews !== null) arcade.dismissNotice();
    classNews = news;
  }

  function followChallenges(): void {
    const here = context();
    const incoming = here && incomingChallenge(here.lounge);
    if (incoming?.offer.code === challenge?.code) return;
    challenge = incoming && { code: incoming.offer.code, dialog: challengeDialog(here, incoming) };
    if (incoming && arcade.settings.sound) screens.ring();
  }

  function followDismissal(lobby: Lobby): void {
    const sentAway = lobby.connection === 'closed' && connection !== 'closed';
    connection = lobby.connection;
    if (!sentAway) return;
    if (base) screens.close(base);
    const reason = arcade.takeNotice();
    if (reason !== null) tell(screens, 'Out of the lounge', reason);
  }

  /** Not over a match, whose clock may be running. */
  function followName(lobby: Lobby): void {
    if (lobby.table || lobby.nameNotice === nameNotice) return;
    nameNotice = lobby.nameNotice;
    if (nameNotice !== null) tell(screens, `You are ${lobby.me.name}`, nameNotice);
  }

  function follow(): void {
    if (following) return;
    following = true;
    // Nothing pops up over a match, unless it is the lounge's own and there is nothing left to play.
    const free = (screen: Screen | undefined): boolean =>
      screen?.kind !== 'match' || (screen === seat?.screen && seat.table.current.series.over);
    screens.popUp = (screen) => countdown ?? (free(screen) ? (challenge?.dialog ?? null) : null);
    arcade.session.subscribe(({ lobby }) => {
      if (!lobby) return;
      followSeat(lobby);
      followChallenges();
      followClass();
      followDismissal(lobby);
      followName(lobby);
      screens.redraw();
    });
  }

  function afterEntering(entered: boolean): void {
    if (entered && arcade.ownLounge) showAddress();
    else if (entered) showLobby();
    // Also after Esc, since a slow lounge may yet let the player in.
    follow();
  }

  return {
    follow,
    showLobby,
    showAddress,
    showTournament(id) {
      const here = context();
      if (here && !here.lounge.current.table) openTournament(here, id);
    },
    visit: () => (arcade.lounge ? showLobby() : void joinLounge(arcade, screens).then(afterEntering)),
    host() {
      if (arcade.lounge?.current.me.host) showOverMenu(hostScreen);
      else if (arcade.hosted) void enterOwnLounge(arcade, screens, arcade.hosted).then(afterEntering);
      else offerToHost(arcade, screens, afterEntering);
    },
  };
}
