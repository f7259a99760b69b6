import type { Action, Key, Replay, Scene, Table } from '@crosscade/client';
import {
  againstPerson,
  beforeLanding,
  catalog,
  challengesToMe,
  keyName,
  LEFT_ELSEWHERE,
  loadReplay,
  MatchController,
  matchIdOf,
  traceTable,
  until,
} from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Cancel, Result } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import type { Board, WholeBoard } from '../../games/board.ts';
import type { Canvas, Size } from '../../widgets/canvas.ts';
import type { FooterKey } from '../../widgets/chrome.ts';
import { drawFooter } from '../../widgets/chrome.ts';
import { openPicker, question, tell } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import type { Screen, ScreenStack } from '../../widgets/screen-stack.ts';
import { accentOf } from '../../widgets/theme.ts';
import { ButtonFocus } from './buttons.ts';
import { drawCurtain } from './curtain.ts';
import { openGuide, openMoves } from './guide.ts';
import type { LoungeExtras } from './lounge-extras.ts';
import type { Annotated } from './margin.ts';
import { drawLastNote, drawMargin, MARGIN_COLUMNS, openNotes } from './margin.ts';
import { drawPlayback, playbackKeys } from './playback.ts';
import { drawSurround, layOut } from './surround.ts';
import { drawToss, isSpinning, SPINNING } from './toss.ts';

/** Letters that come closer together than this are being typed, and not pressed one by one. */
const TYPING_PAUSE = 350;

interface MatchContext {
  readonly arcade: Arcade;
  readonly screens: ScreenStack;
  /** More to do here than the table and the game know of. */
  readonly extras: readonly Action[];
  readonly loungeExtras?: LoungeExtras;
  /** Takes the place of the list of moves. */
  readonly margin?: Annotated;
  /** Opens a replay over the match. */
  readonly view: (replay: Replay) => Result<void>;
}

/** `close` is given for a match on this device, which is saved and can be put away. */
export function screenFor<K extends GameId, Ui, Intent>(
  { arcade, screens, extras, loungeExtras, margin, view }: MatchContext,
  table: Table<K> & { close?(): void },
  board: Board<K, Ui, Intent> | WholeBoard<K, Ui, Intent>,
  standIn: Screen,
): Screen {
  const controller = new MatchController(table, board.presenter, arcade.tableSettings, arcade.documents);
  const { clock } = arcade.world;
  const colour = accentOf(screens.theme, table.game);
  const { title } = catalog[table.game];
  let movedAt = -Infinity;
  let tossedAt = -Infinity;
  let endedAt = -Infinity;
  /** Drawn until the coin lands, since a quick first move would tell who won it too. */
  let atToss: Scene<K, Ui> | null = null;
  let cancelBell: Cancel | null = null;
  let touched = false;
  const focus = new ButtonFocus();
  let asking: Screen | null = null;
  let heard: Scene<K, Ui> | null = null;
  /** What was skipped of the player's own words, say. It shows until the first key or click. */
  let opening = 'drawWhole' in board ? null : arcade.takeNotice();

  const close = (): void => screens.close(standIn);

  async function showReplay(): Promise<void> {
    const { round } = table.current;
    const replay = await loadReplay(arcade.documents, arcade.name, matchIdOf(table, table.current));
    if (table.current.round !== round) return;
    const opened = replay.ok ? view(replay.value) : replay;
    if (!opened.ok) tell(screens, 'No replay', opened.reason);
  }

  function pages(): Action[] {
    const { transcript, seat, playback } = controller.current.snapshot;
    const replay = { label: 'Replay', key: 'v', run: () => screens.holdInput(showReplay()) };
    const own = ('pages' in board && board.pages?.(controller.current)) || [];
    const notes = margin
      ? [{ label: 'Log', key: 'l', run: () => openNotes(screens, margin, playback?.step ?? 0) }]
      : [];
    return [...own, ...(transcript && seat !== null ? [replay] : []), ...notes, ...extras];
  }

  const takesText = (): boolean => 'takesText' in board && board.takesText?.(controller.current) === true;

  /** Somebody who types on has not seen the end yet, so the wait lasts until they pause. */
  function isLateLetter(key: Key): boolean {
    const wait = ('lateLetters' in board && board.lateLetters) || 0;
    const late = controller.current.snapshot.ending !== null && /^\p{L}$/u.test(key) && clock.now() - endedAt < wait;
    if (late) endedAt = Math.max(endedAt, clock.now() - wait + TYPING_PAUSE);
    return late;
  }

  /** The last action is the way out, and stays last. */
  const currentScene = (): Scene<K, Ui> => ({
    ...controller.current,
    actions: controller.current.actions.toSpliced(-1, 0, ...pages()),
  });

  function followQuestion(text: string | null): void {
    if (asking && text === null) screens.close(asking);
    if (text === null) asking = null;
    if (text === null || asking) return;
    const yes = { label: 'Yes', run: () => controller.answer(true) };
    const no = { label: 'No', run: () => controller.answer(false) };
    asking = question({ title: 'Are you sure?', colour, paragraphs: [text] }, yes, no);
    screens.open(asking);
  }

  /** Only the winner of a toss is rung for, so the bell waits for the coin. */
  function ring({ tossing }: Scene<K, Ui>): void {
    if (tossing) cancelBell = clock.after(SPINNING, () => screens.ring());
    else screens.ring();
  }

  function hear(scene: Scene<K, Ui>): void {
    const { snapshot, news, myMove } = scene;
    // A new round does not wait for a replay of the last, or for the guide.
    if (heard && !snapshot.playback && heard.snapshot.round !== snapshot.round) screens.uncover(standIn);
    if (scene.tossing) [tossedAt, atToss] = [clock.now(), beforeLanding(scene)];
    else if (heard && news.length > 0) movedAt = clock.now();
    if (heard && !heard.snapshot.ending && snapshot.ending && !snapshot.playback) endedAt = clock.now();
    const turnCame = myMove && !heard?.snapshot.actors.some((seat) => seat === snapshot.seat);
    if (turnCame && againstPerson(snapshot) && !snapshot.oneDevice && arcade.settings.sound) ring(scene);
    if (snapshot.playback) touched = snapshot.playback.step > 0;
    else if (heard?.snapshot.curtain) touched = false;
    else if (heard && scene.ui !== heard.ui) touched = true;
    if (scene.situation !== heard?.situation) focus.chosen = null;
    if (scene.leaving && snapshot.caughtUp) arcade.announce(LEFT_ELSEWHERE);
    heard = scene;
    followQuestion(scene.question);
    screens.redraw();
  }

  const showGuide = (): void => openGuide(screens, { title, colour }, controller.guide());

  const showMoves = (): void => openMoves(screens, { title, colour }, () => controller.current.lines);

  function menuItems({ actions, snapshot }: Scene<K, Ui>): Item[] {
    const putAway = { label: 'Save for later', detail: 'Continue it from the menu', run: close };
    const itemFor = ({ label, key, run }: Action): Item => ({
      label,
      detail: key ? keyName(key) : undefined,
      shortcut: key ?? undefined,
      run,
    });
    return [
      { label: 'Back to the game', detail: 'Esc', run: () => undefined },
      { label: 'Guide', detail: '?', shortcut: '?', run: showGuide },
      { label: 'Moves so far', detail: '/', shortcut: '/', run: showMoves },
      ...(table.close && !snapshot.series.over ? [putAway] : []),
      ...(loungeExtras?.items() ?? []),
      ...actions.map(itemFor),
    ];
  }

  /** The menu itself pauses a race on this device, so it lists what can be done once it has closed. */
  function showMenu(): void {
    const before = currentScene();
    openPicker(screens, { title, colour }, () => menuItems(table.close ? before : currentScene()));
  }

  function takesLetters(): boolean {
    const { ending, curtain, paused, playback, seat } = controller.current.snapshot;
    const playing = !ending && !curtain && !paused && !playback && seat !== null;
    return (playing && board.lettersAreMoves === true) || loungeExtras?.typing() === true;
  }

  const workButtons = (key: Key): boolean =>
    focus.key(currentScene(), key, 'buttons' in board ? board.buttons?.(controller.current) : undefined);

  function footerKeys({ hints, actions, snapshot: { playback } }: Scene<K, Ui>, tossing = false): FooterKey[] {
    const reading = [
      { keys: '?', does: 'guide', run: showGuide },
      { keys: '/', does: 'moves', run: showMoves },
    ];
    if (playback) {
      const quit = { keys: 'Esc', does: 'quit', run: close };
      return [...playbackKeys(playback, currentScene().actions), ...reading.toReversed(), quit];
    }
    if (takesText() && !tossing) {
      const closesField = board.presenter.onKey(controller.current.ui, controller.current, 'escape') !== null;
      const escape = { keys: 'Esc', does: closesField ? 'back' : 'menu', run: () => screen.key('escape') };
      return [...hints, ...(loungeExtras?.keys() ?? []), escape];
    }
    // Enter is for whichever button has the focus.
    const keyed = actions.flatMap(({ key, label, run }) =>
      key && !(key === 'enter' && (focus.chosen ?? label) !== label)
        ? [{ keys: keyName(key), does: label.toLowerCase(), run }]
        : [],
    );
    const escape = loungeExtras?.exit ?? { keys: 'Esc', does: 'menu', run: showMenu };
    // In hangman, the keys depend on who has won the toss.
    return [...(tossing ? [] : [...hints, ...keyed]), ...(loungeExtras?.keys() ?? []), ...reading, escape];
  }

  /** A challenge waits until the match is put away, but the player should know of it. */
  function aside(canvas: Canvas): string | null {
    const [challenge] = arcade.lounge ? challengesToMe(arcade.lounge.current) : [];
    return challenge
      ? `${challenge.from.name} challenges you: answer from the ${loungeExtras ? 'lobby' : 'menu'}.`
      : (loungeExtras?.remark(canvas) ?? arcade.documents.warning.current ?? opening);
  }

  const screen: Screen = {
    kind: 'match',
    shown() {
      const stopHearing = controller.subscribe(hear);
      const stopTracing = traceTable(table, arcade.trace);
      const hide = 'shown' in board ? board.shown(() => screens.redraw()) : undefined;
      void until(controller, ({ leaving }) => leaving).then(close);
      return () => {
        hide?.();
        cancelBell?.();
        stopTracing();
        stopHearing();
        controller.close();
        table.close?.();
      };
    },
    situation: () => controller.current.situation,
    takesLetters,
    help() {
      // Its H may have begun a coordinate.
      controller.key('escape');
      showGuide();
    },
    cover: (covered) => controller.cover(covered),
    onInput: () => void (opening = null),
    paste(text) {
      if (!loungeExtras?.paste(text) && 'pasted' in board && board.pasted) controller.intend(board.pasted(text));
    },
    key(key: Key) {
      if (loungeExtras?.key(key) || isLateLetter(key)) return;
      tossedAt = -Infinity;
      touched = true;
      if (workButtons(key)) return;
      const { playback } = controller.current.snapshot;
      const page = pages().find((offered) => offered.key === key.toLowerCase());
      if (key === '?' && !takesText()) showGuide();
      else if (key === '/' && !takesText()) showMoves();
      else if (page) page.run();
      else if (playback && /^(escape|q)$/i.test(key)) close();
      else if (controller.key(key) || playback) return;
      else if (key === 'escape') showMenu();
    },
    draw(canvas) {
      const suspense = isSpinning(canvas.now - tossedAt) ? atToss : null;
      const [scene, tossing] = [suspense ?? currentScene(), suspense !== null];
      const intend = (intent: Intent): void => {
        [tossedAt, focus.chosen] = [-Infinity, null];
        controller.intend(intent);
      };
      const row = focus.row(scene);
      const play = { scene, row, chosen: focus.chosen, intend, touched, tossing, age: canvas.now - movedAt };
      canvas.target(canvas, { press: () => (touched = true) });
      const { playback } = scene.snapshot;
      const playbackBar = playback && { playback, colour, jump: (step: number) => controller.jump(step) };
      if ('drawWhole' in board) {
        board.drawWhole(canvas, play, aside(canvas));
        if (playbackBar) drawPlayback(canvas, canvas.height - 3, playbackBar);
        drawFooter(canvas, footerKeys(board.forFooter(scene)));
        return loungeExtras?.draw(canvas, null);
      }
      const reserved = margin ? MARGIN_COLUMNS : 0;
      const sizeIn = ({ width, height }: Size): Size => board.size(canvas, { width: width - reserved, height });
      const layout = layOut(canvas, sizeIn, loungeExtras?.talks);
      if (scene.snapshot.curtain) drawCurtain(canvas, layout.board, scene, colour);
      else board.draw(canvas, layout.board, play);
      drawSurround(canvas, margin ? { ...layout, moves: null } : layout, {
        game: table.game,
        scene,
        row,
        typed: board.typed?.(scene.ui) ?? '',
        aside: aside(canvas),
      });
      if (playbackBar) drawPlayback(canvas, layout.board.y + layout.board.height + 2, playbackBar);
      if (margin && layout.moves) drawMargin(canvas, layout.moves, margin, playback?.step ?? 0);
      else if (margin) drawLastNote(canvas, layout.board.y + layout.board.height + 2, margin, playback?.step ?? 0);
      drawToss(canvas, layout.board, scene, canvas.now - tossedAt);
      drawFooter(canvas, footerKeys(scene, tossing));
      loungeExtras?.draw(canvas, layout.chat);
    },
  };
  return screen;
}
