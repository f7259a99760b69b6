import type { Scene, Table } from '@crosscade/client';
import { catalog, describeDaily, describeTerms, runningScore, titleOf } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Seat } from '@crosscade/core/kernel';
import { SEATS } from '@crosscade/core/kernel';
import type { PlainGame } from '../games/board.ts';
import type { Dialogue } from './dialogue.ts';

/** "Tic-tac-toe: Ann v Computer (Hard). One round." */
export function matchHeading<K extends GameId>({ game, current: snapshot }: Table<K>): string {
  const players = SEATS.slice(0, snapshot.players.length).map((seat) => titleOf(snapshot, seat));
  const rules = describeDaily(game, snapshot) ?? describeTerms(game, snapshot.terms, snapshot.view);
  return `${catalog[game].title}: ${players.join(' v ')}. ${rules.join(', ')}.`;
}

/** Says what happens at a table, each thing once, and closes every round with its `Result:` line. */
export class Commentary<K extends GameId, Ui, Intent> {
  readonly #dialogue: Dialogue;
  readonly #game: PlainGame<K, Ui, Intent>;
  readonly #id: K;
  #before: Scene<K, Ui> | null = null;
  /** At one device, results are told for whoever started the first round. */
  #starter: Seat | null = null;
  #resultsUpTo = 0;
  readonly #toldTheStory = new Set<Seat | null>();

  constructor(dialogue: Dialogue, game: PlainGame<K, Ui, Intent>, id: K) {
    this.#id = id;
    this.#dialogue = dialogue;
    this.#game = game;
  }

  hear(scene: Scene<K, Ui>): void {
    const { snapshot, alert, rating, status } = scene;
    const before = this.#before;
    this.#before = scene;
    this.#starter ??= this.#game.presenter.starter(snapshot.view, snapshot.terms.options);
    this.#tellStory(scene);
    const news = before ? scene.news : scene.lines;
    this.#dialogue.say(...news.map(({ text }) => text));
    if (rating !== null && rating !== before?.rating) this.#dialogue.say(rating);
    if (alert !== null && alert !== before?.alert) this.#dialogue.say(alert);
    if (snapshot.ending) return this.#closeRound(scene);
    const waiting = !snapshot.actors.some((seat) => seat === snapshot.seat);
    const forPerson = snapshot.actors.some((seat) => !snapshot.players[seat]?.level);
    const held = snapshot.contest !== undefined && snapshot.paused;
    if ((held || (waiting && forPerson)) && status !== before?.status) this.#dialogue.say(status);
  }

  /** For a player who leaves when the lounge is not there to say how that ends the round. */
  quit({ snapshot }: Scene<K, Ui>): void {
    if (snapshot.round > this.#resultsUpTo) this.#dialogue.say('Result: quit');
  }

  #tellStory(scene: Scene<K, Ui>): void {
    const { seat } = scene.snapshot;
    const story = this.#toldTheStory.has(seat) ? [] : (this.#game.story?.(scene) ?? []);
    if (story.length > 0) this.#toldTheStory.add(seat);
    this.#dialogue.say(...story);
  }

  #closeRound(scene: Scene<K, Ui>): void {
    const { snapshot } = scene;
    const { round, ending, series, terms, oneDevice, seat } = snapshot;
    if (!ending || round <= this.#resultsUpTo) return;
    this.#resultsUpTo = round;
    if (ending.by === 'play') this.#dialogue.say(...this.#game.board(scene));
    const score = `Score: ${snapshot.players.map(({ name }, index) => `${name} ${series.wins[index]}`).join(', ')}.`;
    const local = (oneDevice ? this.#starter : seat) ?? (terms.first === 1 ? 1 : 0);
    // Two people at one device share its input, so when that ends, both have quit.
    const verdict = oneDevice && snapshot.left.includes(true) ? 'quit' : ending.verdicts[local];
    const running = runningScore(this.#id, snapshot);
    if (running && round > 1) this.#dialogue.say(`So far: ${running.won} won, ${running.missed} missed.`);
    if (scene.afterword !== null) this.#dialogue.say(scene.afterword);
    this.#dialogue.say(...(terms.rounds > 1 ? [score] : []), `Result: ${verdict}`);
  }
}
