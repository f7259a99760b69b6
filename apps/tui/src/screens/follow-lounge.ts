import type { Lobby, SomeTable } from '@crosscade/core/client';
import { catalog, challengesToMe, describeTerms } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import type { Offer } from '@crosscade/core/protocol';
import type { Arcade } from '../arcade.ts';
import type { Cabinet, Screen } from '../widgets/cabinet.ts';
import { openPicker, question } from '../widgets/dialogs.ts';
import { accentOf } from '../widgets/theme.ts';
import { lobbyScreen } from './lobby.ts';
import { matchScreen } from './match/match.ts';

function challengeDialog(arcade: Arcade, cabinet: Cabinet, { from, terms, code }: Offer): Screen {
  const report = (answer: Result<unknown>): void => {
    if (answer.ok) return;
    openPicker(cabinet, { title: 'No match', paragraphs: [answer.reason] }, () => [{ label: 'OK', run: () => null }]);
  };
  const starter = terms.first === 'toss' ? 'Coin toss' : terms.first === 0 ? `${from.name} starts` : 'You start';
  const heading = {
    title: 'A challenge',
    colour: accentOf(cabinet.theme, terms.game),
    paragraphs: [
      `${from.name} challenges you to ${catalog[terms.game].title}!`,
      [...describeTerms(terms.game, terms), ...(catalog[terms.game].modes ? [] : [starter])].join(' · '),
    ],
  };
  const accept = { label: 'Accept', run: () => void arcade.lounge?.accept(code).then(report) };
  const decline = { label: 'Decline', run: () => void arcade.lounge?.decline(code) };
  return question(heading, accept, decline, 'yes');
}

/** Lets the lounge lead: a challenge pops up, and a match is on screen for as long as the player has a seat. */
export function followLounge(arcade: Arcade, cabinet: Cabinet, menu: Screen): void {
  let seat: { readonly table: SomeTable; readonly screen: Screen } | null = null;
  let challenge: { readonly code: string; readonly dialog: Screen } | null = null;

  function followSeat({ table, connection }: Lobby): void {
    const open = connection === 'closed' ? null : table;
    if (open === (seat?.table ?? null)) return;
    if (seat) cabinet.close(seat.screen);
    seat = open && { table: open, screen: matchScreen(arcade, cabinet, open) };
    if (seat) cabinet.show(menu, lobbyScreen(arcade, cabinet), seat.screen);
  }

  function followChallenges(lobby: Lobby): void {
    const [offer] = lobby.connection === 'live' ? challengesToMe(lobby) : [];
    if (offer?.code === challenge?.code) return;
    challenge = offer ? { code: offer.code, dialog: challengeDialog(arcade, cabinet, offer) } : null;
    if (offer && arcade.settings.sound) cabinet.ring();
  }

  cabinet.popUp = () => challenge?.dialog ?? null;
  arcade.lobby.subscribe((lobby) => {
    if (!lobby) return;
    followSeat(lobby);
    followChallenges(lobby);
    cabinet.redraw();
  });
}
