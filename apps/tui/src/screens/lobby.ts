import type { Choices, Lobby, Terms } from '@crosscade/core/client';
import { against, catalog, GAME_IDS, loadChoices, myOffer, othersIn, saveChoices, until } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { must } from '@crosscade/core/kernel';
import type { LobbyEntry } from '@crosscade/core/protocol';
import type { Arcade } from '../arcade.ts';
import type { Cabinet, Screen } from '../widgets/cabinet.ts';
import type { Canvas } from '../widgets/canvas.ts';
import { centredIn, inset } from '../widgets/canvas.ts';
import { drawFooter, drawFrame, drawHeader, drawNotice } from '../widgets/chrome.ts';
import { openPicker } from '../widgets/dialogs.ts';
import type { Item } from '../widgets/list.ts';
import { List } from '../widgets/list.ts';
import { accentOf } from '../widgets/theme.ts';
import { matchName, whereabouts } from '../wording.ts';
import { setupScreen } from './setup.ts';
import { drawWaiting } from './waiting.ts';

function drawRoom(canvas: Canvas, lobby: Lobby, list: List, agreed: Terms | undefined): void {
  const { theme } = canvas;
  const room = centredIn(canvas, { width: 76, height: Math.min(canvas.height - 4, 30) });
  const others = Math.max(0, lobby.total - 1);
  canvas.centre(canvas, room.y, [['Lounge: '], [lobby.url, { fg: theme.good, bold: true }]]);
  const advice = agreed
    ? `Who will play ${matchName(agreed)}?`
    : 'Others come in from a browser, or with "crosscade join".';
  canvas.centre(canvas, room.y + 1, [[advice, { fg: agreed ? theme.text : theme.dim }]]);
  const title = others === 0 ? 'Nobody else is here yet' : `${others} ${others === 1 ? 'other is' : 'others are'} here`;
  const frame = { ...room, y: room.y + 3, height: room.height - 4 };
  list.draw(canvas, inset(drawFrame(canvas, frame, { title }), 2, 1));
}

/** Who is in the lounge. With `agreed` terms, picking a player challenges them at once. */
export function lobbyScreen(arcade: Arcade, cabinet: Cabinet, agreed?: Terms): Screen {
  const lounge = must(arcade.lounge, 'a lounge');
  let refusal: string | null = null;
  const back = (): void => cabinet.close(screen);

  async function request(answer: Promise<Result<void>>): Promise<void> {
    const result = await answer;
    refusal = result.ok ? null : result.reason;
    cabinet.redraw();
  }

  function propose(rival: LobbyEntry | null): void {
    const verb = rival ? `Challenge ${rival.name}` : 'Make an invite link';
    const send = (terms: Terms): void => void request(rival ? lounge.challenge(rival.id, terms) : lounge.invite(terms));
    const setUp = async (game: GameId): Promise<void> => {
      const last = await loadChoices(arcade.shelf, game, arcade.opponents);
      const start = (choices: Choices, terms: Terms): void => {
        void saveChoices(arcade.shelf, against(choices, last.opponent));
        cabinet.close(form);
        send(terms);
      };
      const form = setupScreen(arcade, cabinet, {
        choices: against(last, 'lounge'),
        opponents: ['lounge'],
        verb,
        start,
      });
      cabinet.open(form);
    };
    if (agreed) return send(agreed);
    openPicker(cabinet, { title: verb, paragraphs: ['Which game?'] }, () =>
      GAME_IDS.map((game) => ({
        label: catalog[game].title,
        colour: accentOf(cabinet.theme, game),
        run: () => cabinet.holdInput(setUp(game)),
      })),
    );
  }

  const playerItem = (player: LobbyEntry): Item => ({
    id: `player ${player.id}`,
    label: player.status === 'free' ? `Challenge ${player.name}` : player.name,
    detail: whereabouts(player),
    colour: player.status === 'free' ? cabinet.theme.good : cabinet.theme.dim,
    run() {
      if (player.status === 'free') propose(player);
      else refusal = `${player.name} is in a match: try again when it is over.`;
    },
  });

  const list = new List(() => [
    ...othersIn(lounge.current).map(playerItem),
    { label: 'Make an invite link', detail: 'For whoever opens it first', run: () => propose(null) },
    { label: 'Back to the menu', run: back },
  ]);

  const screen: Screen = {
    shown: () => arcade.watchLobby(),
    key(key) {
      const offer = myOffer(lounge.current);
      refusal = null;
      arcade.dismissNotice();
      if (offer && key === 'escape') void request(lounge.withdraw(offer.code));
      else if (key === 'escape') back();
      else if (!offer) list.key(key);
    },
    draw(canvas) {
      const lobby = lounge.current;
      const offer = myOffer(lobby);
      const escape = (): void => screen.key('escape');
      drawHeader(canvas, 'The lounge', canvas.theme.good, `You are ${lobby.me.name}`);
      if (offer) drawWaiting(canvas, offer, lobby.url, escape);
      else drawRoom(canvas, lobby, list, agreed);
      drawNotice(canvas, refusal ?? arcade.notice);
      const choosing = [
        { keys: 'Arrows', does: 'choose' },
        { keys: 'Enter', does: 'select', run: () => list.key('enter') },
      ];
      drawFooter(canvas, [...(offer ? [] : choosing), { keys: 'Esc', does: offer ? 'withdraw' : 'back', run: escape }]);
    },
  };
  void until(lounge, ({ connection }) => connection === 'closed').then(back);
  return screen;
}
