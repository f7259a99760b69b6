import type { GameId, Shapes } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import type { Cancel, Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import type { Command } from '@crosscade/core/match';
import { dailyAfterword } from '../daily/day-model.ts';
import { afterwordOf } from '../local/afterword.ts';
import type { Watchable } from '../signal.ts';
import { Signal } from '../signal.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import type { Snapshot, Table } from '../table.ts';
import { commandWords, questionBefore } from './commands.ts';
import { KeptDrafts } from './kept-drafts.ts';
import { jumpFor, playbackButtons, playbackHints } from './playback-controls.ts';
import type { GuideSection, Key, Presenter, Stage, Step } from './presenter.ts';
import type { Action, Scene } from './scene.ts';
import { isTossing, narration, newsOf, statusOf } from './scene.ts';
import { alertOf, CAUGHT_UP, isOtherLayout, LEFT_ELSEWHERE, OTHER_LAYOUT, ratingNews, wasTossed } from './wording.ts';

/** A command that crossed with a change at the table needs no words, since the screen shows that change. */
const OVERTAKEN: readonly (string | undefined)[] = ['not-on-offer', 'wrong-round'];

/** A person at a table. A screen passes it input and draws its scenes, and needs nothing else. */
export class MatchController<K extends GameId, Ui, Intent> implements Watchable<Scene<K, Ui>> {
  readonly table: Table<K>;
  readonly #presenter: Presenter<K, Ui, Intent>;
  readonly #settings: Stage<K>['settings'];
  readonly #scenes: Signal<Scene<K, Ui>>;
  readonly #stopWatching: Cancel;
  /** What each seat has in hand in this round, by the stage's seed. Two people at one device each keep their own. */
  readonly #uis = new Map<string, Ui>();
  readonly #drafts: KeptDrafts | null;
  #snapshot: Snapshot<K>;
  #covered = false;
  #notice: string | null = null;
  #asking: Command | null = null;
  #pending: readonly Shapes[K]['move'][] = [];
  #leaving = false;

  /** With `documents`, what the player has prepared outlives this controller. */
  constructor(
    table: Table<K>,
    presenter: Presenter<K, Ui, Intent>,
    settings: Stage<K>['settings'],
    documents?: DocumentStore,
  ) {
    this.table = table;
    this.#presenter = presenter;
    this.#settings = settings;
    this.#snapshot = table.current;
    this.#drafts = documents && !table.current.playback ? new KeptDrafts(documents, table.id) : null;
    this.#scenes = new Signal(this.#compose(null));
    this.#keepDraft();
    this.#stopWatching = table.subscribe((snapshot) => this.#see(snapshot));
  }

  get current(): Scene<K, Ui> {
    return this.#scenes.current;
  }

  subscribe(listener: (scene: Scene<K, Ui>) => void): Cancel {
    return this.#scenes.subscribe(listener);
  }

  /** Whether the key meant something. */
  key(key: Key): boolean {
    const scene = this.current;
    const jump = scene.snapshot.playback && jumpFor(scene.snapshot.playback, key);
    if (jump !== null) this.jump(jump);
    const step = this.#takesInput() ? this.#presenter.onKey(scene.ui, scene, key) : null;
    if (step) this.#take(step);
    const action = step ? undefined : scene.actions.find((offered) => offered.key === key.toLowerCase());
    action?.run();
    if (jump === null && !step && !action && isOtherLayout(key)) this.#hearAnswer(refuse(OTHER_LAYOUT));
    return jump !== null || step !== null || action !== undefined;
  }

  intend(intent: Intent): void {
    if (this.#takesInput()) this.#take(this.#presenter.onIntent(this.current.ui, this.current, intent));
  }

  line(text: string): void {
    if (this.#takesInput()) this.#take(this.#presenter.onLine(this.current.ui, this.current, text));
  }

  /** Takes a replay or a tutorial to this step, and stops it there. */
  jump(step: number): void {
    this.table.seek?.(step, false);
  }

  /** Says whether something lies over the board. On one device, nothing happens there for as long as it does. */
  cover(covered: boolean): void {
    if (covered === this.#covered) return;
    this.#covered = covered;
    const { playback } = this.#snapshot;
    if (covered && playback?.playing) this.jump(playback.step);
    this.table.cover?.(covered);
  }

  /** A command that gives something up for good becomes the scene's `question` first. */
  command(command: Command): void {
    this.#asking = command;
    if (questionBefore(this.#snapshot, command) === null) this.answer(true);
    else this.#show();
  }

  answer(yes: boolean): void {
    const command = yes ? this.#asking : null;
    this.#asking = null;
    this.#notice = null;
    this.#leaving ||= command === 'leave';
    if (command) void this.table.command(command).then((answer) => this.#hearAnswer(answer));
    this.#show();
  }

  guide(): readonly GuideSection[] {
    return this.#presenter.guide(this.current);
  }

  /** Stops following the table, without leaving it. */
  close(): void {
    this.#stopWatching();
  }

  #inPlay(): boolean {
    const { ending, curtain, paused, seat } = this.#snapshot;
    return !ending && !curtain && !paused && seat !== null;
  }

  #takesInput(): boolean {
    return this.#inPlay() && !this.#snapshot.playback;
  }

  #take({ ui, move, gesture, notice }: Step<K, Ui>): void {
    const { myMove, seed } = this.current;
    this.#uis.set(seed, ui);
    this.#notice = notice ?? null;
    if (gesture !== undefined) this.table.gesture(gesture);
    const ahead = this.#pending.length > 0 && this.#presenter.playsAhead?.(this.#snapshot.view);
    if (move !== undefined && (myMove || ahead)) {
      this.#pending = [...this.#pending, move];
      void this.table.play(move).then((answer) => {
        this.#pending = this.#pending.filter((sent) => sent !== move);
        if (!answer.ok && !this.#snapshot.ending) this.#notice = answer.reason;
        this.#show();
      });
    } else if (move !== undefined && this.#pending.length === 0) {
      this.#notice = 'It is not your turn.';
    }
    this.#show();
  }

  #hearAnswer(answer: Result<void>): void {
    if (answer.ok || OVERTAKEN.includes(answer.code)) return;
    this.#notice = answer.reason;
    this.#show();
  }

  #see(snapshot: Snapshot<K>): void {
    const before = this.#snapshot;
    if (snapshot === before) return;
    this.#snapshot = snapshot;
    if (snapshot.round !== before.round) this.#uis.clear();
    // The snapshot that shows a move comes a moment before the move's answer.
    if (snapshot.counter !== before.counter || snapshot.seat !== before.seat) this.#pending = this.#pending.slice(1);
    if (snapshot.round !== before.round || String(snapshot.actors) !== String(before.actors)) this.#notice = null;
    if (snapshot.caughtUp) this.#notice = snapshot.left[0] ? LEFT_ELSEWHERE : CAUGHT_UP;
    if (this.#asking && !snapshot.commands.includes(this.#asking)) this.#asking = null;
    this.#show();
  }

  #show(): void {
    this.#scenes.publish(this.#compose(this.current));
    this.#keepDraft();
  }

  #keepDraft(): void {
    const [scene, { draft }] = [this.current, this.#presenter];
    if (scene.leaving) return this.#drafts?.forget();
    if (!draft || scene.snapshot.curtain) return;
    this.#drafts?.follow(scene.snapshot, draft.of(scene.ui, scene), (stored) => {
      const untouched = this.#uis.get(scene.seed) === scene.ui;
      if (stored === null || !untouched) return this.#keepDraft();
      this.#uis.set(scene.seed, draft.restore(scene.ui, scene, stored));
      this.#show();
    });
  }

  #compose(before: Scene<K, Ui> | null): Scene<K, Ui> {
    const presenter = this.#presenter;
    const snapshot = this.#snapshot;
    const { round, seat, actors, view, playback } = snapshot;
    const seed = `${this.table.seed}/seat/${seat}/${round}`;
    const pending = this.#pending;
    // Without the wait, the second half of a double tap would be sent before the first is answered.
    const waiting = pending.length > 0 && !games[this.table.game].realTime;
    const myMove = this.#inPlay() && !waiting && actors.some((actor) => actor === seat);
    const stage = { snapshot, settings: this.#settings, seed, myMove, pending };
    // A tutorial's hand came from this same presenter.
    const ui = (playback?.hand as Ui | null) ?? this.#uis.get(seed) ?? presenter.begin(stage);
    this.#uis.set(seed, ui);
    const lines = before?.snapshot === snapshot ? before.lines : narration(presenter, stage);
    const news = newsOf(before, snapshot, lines);
    return {
      ...stage,
      ui,
      status: (myMove ? presenter.progress?.(ui, stage) : null) ?? statusOf(presenter, stage),
      notice: this.#notice,
      alert: alertOf(snapshot),
      rating: ratingNews(snapshot),
      afterword: dailyAfterword(this.table.game, snapshot) ?? afterwordOf(this.table.game, snapshot),
      question: this.#asking && questionBefore(snapshot, this.#asking),
      toss: wasTossed(snapshot) ? presenter.starter(view, snapshot.terms.options) : null,
      tossing: isTossing(before === null, snapshot, news),
      lines,
      news,
      actions: this.#actions(ui, stage),
      hints: playback ? playbackHints(playback) : this.#inPlay() ? presenter.hints(ui, stage) : [],
      situation: this.#situation(stage),
      leaving: this.#leaving || (seat !== null && snapshot.left[seat]),
    };
  }

  #situation(stage: Stage<K>): string {
    const { round, ending, curtain, playback } = stage.snapshot;
    if (playback) return '';
    return `${round} ${ending ? 'over' : curtain ? 'curtain' : (this.#presenter.phase?.(stage) ?? 'in play')}`;
  }

  #actions(ui: Ui, stage: Stage<K>): Action[] {
    const { playback } = stage.snapshot;
    if (playback) {
      return [
        ...playbackButtons(playback).map(({ label, key, step, playing }) => ({
          label,
          key,
          run: () => this.table.seek?.(step, playing),
        })),
        { label: 'Quit', key: 'q', command: 'leave', run: () => this.command('leave') },
      ];
    }
    const own = this.#inPlay() ? this.#presenter.actions(ui, stage) : [];
    return [
      ...own.map(({ label, key, intent }) => ({ label, key, run: () => this.intend(intent) })),
      ...stage.snapshot.commands.map((command) => ({
        ...commandWords(stage.snapshot, command),
        command,
        run: () => this.command(command),
      })),
    ];
  }
}
