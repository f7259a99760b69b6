import type { Choices, Key, Lobby, LocalMatch, SavedMatch, Terms } from '@crosscade/client';
import {
  catalog,
  DAILY_TITLE,
  describeTerms,
  GAME_IDS,
  hasSavedMatches,
  LEFT_ELSEWHERE,
  MENU_QUESTION,
  othersIn,
  pagesFrom,
  sshCommand,
  yourMoveLabel,
} from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Cancel } from '@crosscade/core/kernel';
import type { Arcade } from '../arcade.ts';
import { introduce, needsIntroducing } from '../arrival.ts';
import { pageButtons } from '../games/pages.ts';
import type { Canvas, Span } from '../widgets/canvas.ts';
import { drawFooter, drawNotice } from '../widgets/chrome.ts';
import { openPicker } from '../widgets/dialogs.ts';
import type { Item } from '../widgets/list.ts';
import { detailColumn, List } from '../widgets/list.ts';
import type { Screen, ScreenStack } from '../widgets/screen-stack.ts';
import { widthOf } from '../widgets/text.ts';
import { accentOf } from '../widgets/theme.ts';
import { drawGreeting, greetingHeight } from './greeting.ts';
import { openHelp, pickTutorial } from './learning.ts';
import type { LoungeScreens } from './lounge/index.ts';
import { screenPrompts } from './prompts.ts';

const NEXT_LETTER = 500;
const LIST_WIDTH = 66;
/** The games, today's puzzles, and a match to continue. */
const GAME_ROWS = GAME_IDS.length + 2;
/** The rest of the menu stands under them in short columns, so that all of it fits a small terminal. */
const OTHER_ROWS = 2;
const OTHER_WIDTHS = [17, 14, 13, 13, 9];

function drawLounge(canvas: Canvas, y: number, lobby: Lobby): void {
  const { theme } = canvas;
  const names = othersIn(lobby).map(({ name }) => name);
  const company =
    names.length > 0 ? `Here with you: ${names.join(', ')}` : 'Open it in a browser, or "crosscade join" it.';
  const { ssh } = lobby.house;
  const bySsh: Span[] = ssh ? [['  or  '], [sshCommand(ssh), { fg: theme.good, bold: true }]] : [];
  canvas.centre(canvas, y, [['Lounge: '], [lobby.url, { fg: theme.good, bold: true }], ...bySsh]);
  canvas.centre(canvas, y + 1, [[company, { fg: names.length > 0 ? theme.text : theme.dim }]]);
}

export interface Menu extends Screen {
  /** Loads the lounge's screens, which a player alone never needs. */
  lounge(): Promise<LoungeScreens>;
}

export function menuScreen(arcade: Arcade, screens: ScreenStack): Menu {
  let loungeScreens: Promise<LoungeScreens> | undefined;
  let saved: readonly SavedMatch[] = [];
  let dailies = '';
  let inView = false;
  let cancelMidnight: Cancel | undefined;

  async function openMatch(match: LocalMatch, id?: string): Promise<void> {
    const { localMatchScreen } = await import('./match/index.ts');
    const opened = localMatchScreen(arcade, screens, match, id);
    if (!opened.ok) arcade.announce(opened.reason);
    screens.show(screen, ...(opened.ok ? [opened.value] : []));
  }

  const withLounge = (use: (lounge: LoungeScreens) => void): void => screens.holdInput(screen.lounge().then(use));

  async function setUp(game: GameId): Promise<void> {
    const { opponents, documents } = arcade;
    const [{ setupScreen }, { loadChoices, newMatch, saveChoices }] = await Promise.all([
      import('./setup.ts'),
      import('../new-match.ts'),
    ]);
    function start(choices: Choices, terms: Terms): void {
      void saveChoices(documents, choices);
      if (choices.opponent === 'lounge') withLounge((lounge) => lounge.showLobby(terms));
      else if (needsIntroducing(arcade, choices))
        void introduce(arcade, screenPrompts(screens)).then(() => start(choices, terms));
      else screens.holdInput(newMatch(arcade, { ...choices, terms }).then(openMatch));
    }
    const choices = await loadChoices(documents, game, opponents);
    screens.open(setupScreen(arcade, screens, { choices, opponents, verb: 'Start', start }));
  }

  async function findSaved(): Promise<void> {
    await arcade.documents.settled();
    if (!(await hasSavedMatches(arcade.documents))) return void (saved = []);
    const { unfinishedMatches } = await import('../new-match.ts');
    saved = await unfinishedMatches(arcade.documents);
    screens.redraw();
  }

  const itemFor = ({ match: { terms, players }, id }: SavedMatch): Item => ({
    id,
    label: `${catalog[terms.game].title}: ${players.map(({ name }) => name).join(' v ')}`,
    detail: describeTerms(terms.game, terms).join(', '),
    run: () => screens.holdInput(resume(id)),
  });

  /** Another terminal may have played on since the menu read the match. */
  async function resume(id: string): Promise<void> {
    await findSaved();
    const found = saved.find((match) => match.id === id);
    if (found) await openMatch(found.match, id);
    else arcade.announce(LEFT_ELSEWHERE);
  }

  function continuing(): Item[] {
    const [newest, ...older] = saved.map(itemFor);
    if (!newest) return [];
    if (older.length === 0) return [{ label: 'Continue', detail: newest.label, run: newest.run }];
    const pick = (): void => openPicker(screens, { title: 'Continue' }, () => [newest, ...older]);
    return [{ label: 'Continue', detail: `${newest.label}, or ${older.length} more`, run: pick }];
  }

  async function findDailies(): Promise<void> {
    const { clock } = arcade.world;
    const { text, lasts } = await (await import('./daily/summary.ts')).dailySummary(arcade.documents, clock.now());
    dailies = text;
    cancelMidnight?.();
    cancelMidnight = inView ? clock.after(lasts, () => void findDailies()) : undefined;
    screens.redraw();
  }

  async function showDailies(): Promise<void> {
    const open = await (await import('./daily/index.ts')).prepareDailies(arcade, screens);
    open();
  }

  const games = (): Item[] => [
    ...GAME_IDS.map((game) => ({
      label: catalog[game].title,
      detail: catalog[game].blurb,
      colour: accentOf(screens.theme, game),
      run: () => screens.holdInput(setUp(game)),
    })),
    ...continuing(),
    { label: DAILY_TITLE, detail: dailies, colour: screens.theme.brand, run: () => screens.holdInput(showDailies()) },
  ];

  const showStats = async (): Promise<void> => (await import('../history/stats-screen.ts')).openStats(arcade, screens);

  const showSettings = async (): Promise<void> =>
    screens.open((await import('./settings.ts')).settingsScreen(arcade, screens));
  const showMatches = async (): Promise<void> =>
    (await import('../history/matches-screen.ts')).openMatches(arcade, screens);

  const others = (): Item[] => [
    {
      id: 'lounge',
      label: arcade.lounge ? (yourMoveLabel(arcade.lounge.current) ?? 'The lounge') : 'Join a lounge',
      detail: arcade.lounge ? 'Chat, challenge, invite and watch' : 'Play a friend, in a terminal or browser',
      run: () => withLounge((lounge) => lounge.visit()),
    },
    ...(arcade.can.openLounge || arcade.lounge?.current.me.host
      ? [
          {
            id: 'host',
            label: arcade.lounge?.current.me.host ? 'Host controls' : 'Host a lounge',
            detail: arcade.lounge?.current.me.host
              ? 'The address, the house rules and the players'
              : 'Open a room for terminals and browsers',
            run: () => withLounge((lounge) => lounge.host()),
          },
        ]
      : []),
    { label: 'Tutorials', detail: 'Watch a round that explains itself', run: () => pickTutorial(arcade, screens) },
    { label: 'Stats', detail: 'Your wins, streaks and best times', run: () => screens.holdInput(showStats()) },
    { label: 'Replays', detail: 'Step through a past match', run: () => screens.holdInput(showMatches()) },
    ...pagesFrom('menu').flatMap((page) => pageButtons(arcade, screens, page)),
    {
      label: 'Settings',
      detail: 'Your name, rows, drawing, bell and colours',
      run: () => screens.holdInput(showSettings()),
    },
    { label: 'Help', detail: 'How the arcade works', run: () => openHelp(arcade, screens) },
    { label: 'Quit', run: () => screens.quit() },
  ];

  const list = new List(() => [...games(), ...others()]);

  const focusedOther = (): number => list.focusAmong(others());

  function move(key: Key): void {
    const [items, other] = [others(), focusedOther()];
    if (key !== 'left' && key !== 'right') list.key(key === 'escape' ? 'end' : key);
    else if (other >= 0) {
      const places = OTHER_WIDTHS.length * OTHER_ROWS;
      list.focusOn(items[(other + places + (key === 'left' ? -1 : 1) * OTHER_ROWS) % places] ?? items.at(-1));
    }
  }

  /** Gives the row under it. */
  function drawItems(canvas: Canvas, top: number, spacing: number): number {
    const left = Math.floor((canvas.width - LIST_WIDTH) / 2);
    const column = detailColumn(games(), LIST_WIDTH);
    for (const [index, item] of games().entries())
      list.drawItem(canvas, { x: left, y: top + index * spacing, width: LIST_WIDTH, height: 1 }, item, column);
    const y = top + GAME_ROWS * spacing;
    for (const [index, item] of others().entries()) {
      const place = Math.floor(index / OTHER_ROWS);
      const x = OTHER_WIDTHS.slice(0, place).reduce((sum, width) => sum + width, left);
      list.drawItem(
        canvas,
        { x, y: y + (index % OTHER_ROWS) * spacing, width: OTHER_WIDTHS[place] ?? 0, height: 1 },
        item,
      );
    }
    const below = y + OTHER_ROWS * spacing;
    canvas.centre(canvas, below, [[others()[focusedOther()]?.detail ?? '', { fg: canvas.theme.dim }]]);
    return below + 1;
  }

  /** Quitting at once would leave the rest of a typed "quit" to the shell. */
  function quitUnlessTyping(): void {
    const cancel = arcade.world.clock.after(
      NEXT_LETTER,
      () => screens.wordBegun ?? (screens.top === screen && screens.quit()),
    );
    void screens.off.then(cancel);
  }

  const screen: Menu = {
    lounge: () =>
      (loungeScreens ??= import('./lounge/index.ts').then((loaded) => loaded.loungeScreens(arcade, screens, screen))),
    shown() {
      saved = [];
      void findSaved();
      inView = true;
      void findDailies();
      const stopWatching = arcade.session.watchLobby();
      return () => {
        inView = false;
        cancelMidnight?.();
        stopWatching();
      };
    },
    onInput: () => arcade.dismissNotice(),
    key(key) {
      if (/^q$/i.test(key)) quitUnlessTyping();
      else if (key === '?') openHelp(arcade, screens);
      else move(key);
    },
    draw(canvas) {
      const spacing = canvas.height >= 44 ? 2 : 1;
      const height = (GAME_ROWS + OTHER_ROWS) * spacing + 1;
      const top = Math.max(1, Math.floor((canvas.height - greetingHeight(canvas) - height - 8) / 2));
      const usual = top + greetingHeight(canvas) + spacing;
      // The lounge's two rows come before the gaps around the question.
      const crowded = arcade.lounge !== null && usual + 2 + height > canvas.height - 3;
      const y = crowded && usual + 1 + height > canvas.height - 3 ? usual - 1 : usual;
      drawGreeting(canvas, top);
      canvas.centre(canvas, y, [[MENU_QUESTION, { bold: true }]]);
      const below = drawItems(canvas, y + (crowded ? 1 : 2), spacing);
      const you = `You are ${arcade.lounge?.current.me.name ?? arcade.name} `;
      canvas.write(canvas.width - widthOf(you), 0, [[you, { fg: canvas.theme.dim }]]);
      if (arcade.lounge) drawLounge(canvas, Math.min(below + 1, canvas.height - 3), arcade.lounge.current);
      drawNotice(canvas, arcade.notice);
      drawFooter(canvas, [
        { keys: 'Arrows', does: 'choose' },
        { keys: 'Enter', does: 'select', run: () => list.key('enter') },
        { keys: '?', does: 'help', run: () => openHelp(arcade, screens) },
        { keys: 'Q', does: 'quit', run: () => screens.quit() },
      ]);
    },
  };
  return screen;
}
