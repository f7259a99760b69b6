import type { Action, Key, Scene, SomeLocalTable, SomeTable, Table } from '@crosscade/core/client';
import { againstPerson, catalog, challengesToMe, keyName, Sitting, until } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';
import type { Arcade } from '../../arcade.ts';
import { battleshipBoard } from '../../games/battleship/board.ts';
import type { Board, WholeBoard } from '../../games/board.ts';
import { tictactoeBoard } from '../../games/tictactoe/board.ts';
import type { Cabinet, Screen } from '../../widgets/cabinet.ts';
import type { FooterKey } from '../../widgets/chrome.ts';
import { drawFooter } from '../../widgets/chrome.ts';
import { openPicker, question } from '../../widgets/dialogs.ts';
import { lazyMatch } from '../../widgets/lazy-screen.ts';
import type { Item } from '../../widgets/list.ts';
import { accentOf } from '../../widgets/theme.ts';
import { drawCurtain } from './curtain.ts';
import { openGuide } from './guide.ts';
import { drawSurround, layOut } from './surround.ts';
import { drawToss } from './toss.ts';

/** `close` is given for a match on this device, which is saved and can be put away. */
function screenFor<K extends GameId, Ui, Intent>(
  arcade: Arcade,
  cabinet: Cabinet,
  table: Table<K> & { close?(): void },
  board: Board<K, Ui, Intent> | WholeBoard<K, Ui, Intent>,
  standIn?: Screen,
): Screen {
  const sitting = new Sitting(table, board.presenter, arcade.settings);
  const { clock } = arcade.world;
  const colour = accentOf(cabinet.theme, table.game);
  const { title } = catalog[table.game];
  let movedAt = -Infinity;
  let tossedAt = -Infinity;
  let touched = false;
  let asking: Screen | null = null;
  let heard: Scene<K, Ui> | null = null;

  const close = (): void => cabinet.close(standIn ?? screen);

  const pages = (): Action[] => ('pages' in board && board.pages?.(sitting.current)) || [];

  /** The last action is the way out, and stays last. */
  const currentScene = (): Scene<K, Ui> => ({
    ...sitting.current,
    actions: sitting.current.actions.toSpliced(-1, 0, ...pages()),
  });

  function followQuestion(text: string | null): void {
    if (asking && text === null) cabinet.close(asking);
    if (text === null) asking = null;
    if (text === null || asking) return;
    const yes = { label: 'Yes', run: () => sitting.answer(true) };
    const no = { label: 'No', run: () => sitting.answer(false) };
    asking = question({ title: 'Are you sure?', colour, paragraphs: [text] }, yes, no, 'no');
    cabinet.open(asking);
  }

  function hear(scene: Scene<K, Ui>): void {
    const { snapshot, news, myMove } = scene;
    if (news.at(-1)?.cue === 'toss') tossedAt = clock.now();
    else if (heard && news.length > 0) movedAt = clock.now();
    const turnCame = myMove && !heard?.snapshot.actors.some((seat) => seat === snapshot.seat);
    if (turnCame && againstPerson(snapshot) && !snapshot.oneDevice && arcade.settings.sound) cabinet.ring();
    if (heard?.snapshot.curtain) touched = false;
    else if (heard && scene.ui !== heard.ui) touched = true;
    heard = scene;
    followQuestion(scene.question);
    cabinet.redraw();
  }

  const showGuide = (): void => openGuide(cabinet, { title, colour }, sitting.guide());

  function menuItems(): Item[] {
    const { actions, snapshot } = currentScene();
    const putAway = { label: 'Save for later', detail: 'Continue it from the menu', run: close };
    const itemFor = ({ label, key, run }: Action): Item => ({ label, detail: key ? keyName(key) : undefined, run });
    return [
      { label: 'Back to the game', detail: 'Esc', run: () => undefined },
      { label: 'Guide', detail: '?', run: showGuide },
      ...(table.close && !snapshot.series.over ? [putAway] : []),
      ...actions.map(itemFor),
    ];
  }

  const showMenu = (): void => openPicker(cabinet, { title, colour }, menuItems);

  function footerKeys({ hints, actions }: Scene<K, Ui>): FooterKey[] {
    const keyed = actions.flatMap(({ key, label, run }) =>
      key ? [{ keys: keyName(key), does: label.toLowerCase(), run }] : [],
    );
    return [
      ...hints,
      ...keyed,
      { keys: '?', does: 'guide', run: showGuide },
      { keys: 'Esc', does: 'menu', run: showMenu },
    ];
  }

  /** A challenge waits until the match is put away, but the player should know of it. */
  function aside(): string | null {
    const [challenge] = arcade.lounge ? challengesToMe(arcade.lounge.current) : [];
    return challenge ? `${challenge.from.name} challenges you: answer from the menu.` : arcade.shelf.warning.current;
  }

  const screen: Screen = {
    kind: 'match',
    shown() {
      const stopHearing = sitting.subscribe(hear);
      const hide = 'shown' in board ? board.shown(() => cabinet.redraw()) : undefined;
      void until(sitting, ({ leaving }) => leaving).then(close);
      return () => {
        hide?.();
        stopHearing();
        sitting.close();
        table.close?.();
      };
    },
    key(key: Key) {
      tossedAt = -Infinity;
      touched = true;
      const page = pages().find((offered) => offered.key === key.toLowerCase());
      if (key === '?') showGuide();
      else if (page) page.run();
      else if (sitting.key(key)) return;
      else if (key === 'escape' || (key === 'enter' && sitting.current.snapshot.ending)) showMenu();
    },
    draw(canvas) {
      const scene = currentScene();
      const intend = (intent: Intent): void => {
        tossedAt = -Infinity;
        sitting.intend(intent);
      };
      const play = { scene, intend, touched, age: canvas.now - movedAt };
      canvas.target(canvas, { press: () => (touched = true) });
      if ('drawWhole' in board) {
        board.drawWhole(canvas, play, aside());
        return drawFooter(canvas, footerKeys(board.forFooter(scene)));
      }
      const layout = layOut(canvas, (room) => board.size(canvas, room));
      if (scene.snapshot.curtain) drawCurtain(canvas, layout.board, scene, colour);
      else board.draw(canvas, layout.board, play);
      drawSurround(canvas, layout, { game: table.game, scene, typed: board.typed?.(scene.ui) ?? '', aside: aside() });
      drawToss(canvas, layout.board, scene, canvas.now - tossedAt);
      drawFooter(canvas, footerKeys(scene));
    },
  };
  return screen;
}

export function matchScreen(arcade: Arcade, cabinet: Cabinet, table: SomeTable | SomeLocalTable): Screen {
  switch (table.game) {
    case 'battleship':
      return screenFor(arcade, cabinet, table, battleshipBoard(cabinet, table));
    case 'tangram':
      return lazyMatch(cabinet, async (standIn) => {
        const { tangramBoard } = await import('../../games/tangram/board.ts');
        return screenFor(arcade, cabinet, table, tangramBoard(arcade, table), standIn);
      });
    case 'tictactoe':
      return screenFor(arcade, cabinet, table, tictactoeBoard);
  }
}
