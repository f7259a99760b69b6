import type { Choices, Lobby, LocalMatch, SavedMatch, Terms } from '@crosscade/core/client';
import {
  catalog,
  GAME_IDS,
  loadChoices,
  MENU_QUESTION,
  othersIn,
  saveChoices,
  unfinishedMatches,
} from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';
import type { Arcade } from '../arcade.ts';
import type { Cabinet, Screen } from '../widgets/cabinet.ts';
import type { Canvas } from '../widgets/canvas.ts';
import { drawFooter, drawNotice } from '../widgets/chrome.ts';
import type { Item } from '../widgets/list.ts';
import { List } from '../widgets/list.ts';
import { accentOf } from '../widgets/theme.ts';
import { drawGreeting, greetingHeight } from './greeting.ts';
import { lobbyScreen } from './lobby.ts';
import { matchScreen } from './match/match.ts';
import { joinLounge } from './prompts.ts';
import { settingsScreen } from './settings.ts';
import { setupScreen } from './setup.ts';

const LIST_WIDTH = 64;
const MOST_ITEMS = GAME_IDS.length + 5;

function drawLounge(canvas: Canvas, y: number, lobby: Lobby): void {
  const { theme } = canvas;
  const names = othersIn(lobby).map(({ name }) => name);
  const company =
    names.length > 0 ? `Here with you: ${names.join(', ')}` : 'Open it in a browser, or "crosscade join" it.';
  canvas.centre(canvas, y, [['Lounge: '], [lobby.url, { fg: theme.good, bold: true }]]);
  canvas.centre(canvas, y + 1, [[company, { fg: names.length > 0 ? theme.text : theme.dim }]]);
}

export function menuScreen(arcade: Arcade, cabinet: Cabinet): Screen {
  let saved: SavedMatch | undefined;
  let notice: string | null = null;

  function play(match: LocalMatch, id?: string): void {
    const table = arcade.openTable(match, id);
    if (table.ok) cabinet.show(screen, matchScreen(arcade, cabinet, table.value));
    else notice = table.reason;
  }

  function start(choices: Choices, terms: Terms): void {
    void saveChoices(arcade.shelf, choices);
    if (choices.opponent === 'lounge') cabinet.show(screen, lobbyScreen(arcade, cabinet, terms));
    else play(arcade.newMatch({ ...choices, terms }));
  }

  async function setUp(game: GameId): Promise<void> {
    const { opponents, shelf } = arcade;
    const choices = await loadChoices(shelf, game, opponents);
    cabinet.open(setupScreen(arcade, cabinet, { choices, opponents, verb: 'Start', start }));
  }

  async function visitLounge(): Promise<void> {
    const inside = arcade.lounge !== null || (await joinLounge(arcade, cabinet));
    if (inside && !arcade.lounge?.current.table) cabinet.show(screen, lobbyScreen(arcade, cabinet));
  }

  async function openProof(): Promise<void> {
    const { proofScreen } = await import('../proof/screen.ts');
    cabinet.open(proofScreen(arcade, cabinet));
  }

  const continuing = ({ match, id }: SavedMatch): Item => ({
    label: 'Continue',
    detail: `${catalog[match.terms.game].title}: ${match.players.map(({ name }) => name).join(' v ')}`,
    run: () => play(match, id),
  });

  const list = new List(() => [
    ...GAME_IDS.map((game) => ({
      label: catalog[game].title,
      detail: catalog[game].blurb,
      colour: accentOf(cabinet.theme, game),
      run: () => cabinet.holdInput(setUp(game)),
    })),
    ...(saved ? [continuing(saved)] : []),
    {
      id: 'lounge',
      label: arcade.lounge ? 'The lounge' : 'Join a lounge',
      detail: arcade.lounge ? 'Challenge someone, or make an invite' : 'Play a friend, in a terminal or browser',
      run: () => void visitLounge(),
    },
    { label: 'AI proof', detail: "Battleship's levels play each other", run: () => cabinet.holdInput(openProof()) },
    {
      label: 'Settings',
      detail: `You are ${arcade.name} · rows, bell, colours`,
      run: () => cabinet.open(settingsScreen(arcade, cabinet)),
    },
    { label: 'Quit', run: () => cabinet.switchOff() },
  ]);

  const screen: Screen = {
    shown() {
      saved = undefined;
      void unfinishedMatches(arcade.shelf).then((matches) => {
        [saved] = matches;
        cabinet.redraw();
      });
      return arcade.watchLobby();
    },
    key(key) {
      notice = null;
      arcade.dismissNotice();
      if (/^q$/i.test(key)) cabinet.switchOff();
      else list.key(key === 'escape' ? 'end' : key);
    },
    draw(canvas) {
      const spacing = canvas.height >= 44 ? 2 : 1;
      const height = MOST_ITEMS * spacing;
      const top = Math.max(1, Math.floor((canvas.height - greetingHeight(canvas) - height - 8) / 2));
      const y = top + greetingHeight(canvas) + spacing;
      drawGreeting(canvas, top);
      canvas.centre(canvas, y, [[MENU_QUESTION, { bold: true }]]);
      const x = Math.floor((canvas.width - LIST_WIDTH) / 2);
      list.draw(canvas, { x, y: y + 2, width: LIST_WIDTH, height }, spacing);
      if (arcade.lounge) drawLounge(canvas, Math.min(y + height + 3, canvas.height - 3), arcade.lounge.current);
      drawNotice(canvas, notice ?? arcade.notice);
      drawFooter(canvas, [
        { keys: 'Arrows', does: 'choose' },
        { keys: 'Enter', does: 'select', run: () => list.key('enter') },
        { keys: 'Q', does: 'quit', run: () => cabinet.switchOff() },
      ]);
    },
  };
  return screen;
}
