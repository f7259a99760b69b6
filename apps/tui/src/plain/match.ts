import type { Command, Scene, SomeLocalTable, SomeTable, Table } from '@crosscade/client';
import { holdsSeat, isSlowMatch, MatchController, questionBefore, timeToGo, traceTable } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { DONE, refuse } from '@crosscade/core/kernel';
import type { Arcade } from '../arcade.ts';
import type { PlainGame } from '../games/board.ts';
import { terminalGames } from '../games/registry.ts';
import { runLoungeCommand } from './commands.ts';
import { Commentary, matchHeading } from './commentary.ts';
import { sayDay } from './daily.ts';
import type { Dialogue } from './dialogue.ts';
import { commandIn, ENDED } from './dialogue.ts';
import { NEEDS_A_SCREEN, needsAScreen } from './games.ts';
import { atTable, tableHelp } from './lobby.ts';
import { showPlayback } from './playback.ts';

const HELP = 'Also: /board, /moves, /guide, /help and /quit.';
const UNSEEN = 'What you type now is not shown.';
const WATCHING = 'You are watching.';
const ANALYSIS = 'Type /analysis to see how good each move was.';

const COMMANDS: Readonly<Record<string, Command>> = {
  next: 'ready',
  rematch: 'rematch',
  undo: 'undo',
  claim: 'claim',
  resign: 'resign',
};

/** One player's part in a match, from its first line until they leave the table. */
class PlainMatch<K extends GameId, Ui, Intent> {
  readonly #arcade: Arcade;
  readonly #dialogue: Dialogue;
  readonly #game: PlainGame<K, Ui, Intent>;
  readonly #controller: MatchController<K, Ui, Intent>;
  readonly #commentary: Commentary<K, Ui, Intent>;
  /** What has been asked of the player, or done for them, so that neither is repeated while it is awaited. */
  #prompted: string | null = null;
  #noticed: string | null = null;
  /** The end of the latest round, which can still be analysed during the next. */
  #ended: Scene<K, Ui> | null = null;
  #done = false;

  constructor(arcade: Arcade, dialogue: Dialogue, table: Table<K>, game: PlainGame<K, Ui, Intent>) {
    this.#arcade = arcade;
    this.#dialogue = dialogue;
    this.#game = game;
    // A script's lines mean the same every time, so it is given nothing that was prepared before.
    const drafts = dialogue.interactive ? arcade.documents : undefined;
    this.#controller = new MatchController(table, game.presenter, arcade.tableSettings, drafts);
    this.#commentary = new Commentary(dialogue, game, table.game);
  }

  /** `seated` says whether the table is still the player's. */
  async play(seated: () => boolean): Promise<void> {
    const dialogue = this.#dialogue;
    const { table } = this.#controller;
    dialogue.say(matchHeading(table));
    dialogue.say(`${table.current.seat === null ? WATCHING : this.#game.help} ${HELP}`);
    const stopHearing = this.#controller.subscribe((scene) => this.#hear(scene));
    while (!this.#done && !dialogue.interrupted && seated()) {
      await (dialogue.interactive ? this.#stepForPerson() : this.#stepForScript());
    }
    dialogue.conceal(false);
    stopHearing();
    this.#controller.close();
  }

  #hear(scene: Scene<K, Ui>): void {
    this.#commentary.hear(scene);
    if (scene.snapshot.ending) this.#ended = scene;
    if (scene.notice !== null && scene.notice !== this.#noticed) this.#dialogue.say(scene.notice);
    this.#noticed = scene.notice;
    this.#done ||= scene.leaving && scene.snapshot.caughtUp === true;
    this.#dialogue.wake();
  }

  /** Whether this is the first time that it comes up, as the table stands. */
  #isNew(occasion: string): boolean {
    const { round, counter, seat } = this.#controller.current.snapshot;
    const before = this.#prompted;
    this.#prompted = `${occasion} ${round} ${counter} ${seat}`;
    return this.#prompted !== before;
  }

  /** A script only moves. What a person would confirm or claim is done for it. */
  #stepForScript(): Promise<void> {
    const scene = this.#controller.current;
    const { series, commands } = scene.snapshot;
    if (series.over) return this.#leave();
    if (scene.myMove) {
      if (this.#isNew('move')) this.#dialogue.say(...this.#game.prompt(scene));
      return this.#read();
    }
    const due = commands.find((command) => command === 'ready' || command === 'claim');
    if (!due && isSlowMatch(scene.snapshot) && scene.snapshot.seat !== null) return this.#leave();
    if (!due || !this.#isNew(due)) return this.#dialogue.wait();
    this.#controller.command(due);
    return Promise.resolve();
  }

  #stepForPerson(): Promise<void> {
    const scene = this.#controller.current;
    const prompt = scene.myMove ? this.#game.prompt(scene) : waitingPrompt(scene);
    const secret = scene.myMove && this.#game.asksForSecret?.(scene) === true;
    this.#dialogue.conceal(secret);
    const offer = scene.snapshot.ending && this.#game.analysis ? [ANALYSIS] : [];
    if (this.#isNew(prompt.join()))
      this.#dialogue.say(...offer, ...prompt, ...this.#timeLeft(scene), ...(secret ? [UNSEEN] : []));
    return this.#read();
  }

  #timeLeft({ myMove, snapshot: { deadline, startedAt, terms } }: Scene<K, Ui>): string[] {
    if (!myMove || deadline === null) return [];
    const left = Math.max(0, startedAt + deadline - this.#arcade.world.clock.now());
    return [`You have ${terms.days ? timeToGo(left) : `${Math.ceil(left / 1000)} s`}.`];
  }

  async #read(): Promise<void> {
    const line = await this.#dialogue.poll();
    if (line === null) return;
    if (line === ENDED) return this.#leave();
    const controller = this.#controller;
    const scene = controller.current;
    const isMove = this.#game.takesWords && scene.myMove && !line.startsWith('/');
    const [word, rest] = commandIn(isMove ? '' : line);
    const command = Object.hasOwn(COMMANDS, word) ? COMMANDS[word] : undefined;
    this.#prompted = this.#noticed = null;
    if (word === 'quit') return this.#confirm('leave');
    if (command) return this.#confirm(command);
    if (word === 'analysis' && this.#game.analysis) {
      const lines = this.#ended && (await this.#game.analysis(this.#ended, rest));
      return this.#dialogue.say(...(lines ?? ['The analysis comes when the round is over.']));
    }
    const inLounge = await runLoungeCommand(this.#arcade, this.#dialogue, atTable, [word, rest]);
    if (inLounge) return inLounge.ok ? undefined : this.#dialogue.say(inLounge.reason);
    const answer = this.#answerTo(word, scene);
    if (answer) this.#dialogue.say(...answer);
    else if (line.startsWith('/')) this.#dialogue.say(`There is no command ${line}. ${HELP}`);
    else if (line === '') scene.actions.find((action) => action.command === 'ready')?.run();
    else if (scene.myMove) controller.line(line);
    else if (!scene.snapshot.ending)
      this.#dialogue.say(scene.snapshot.seat === null ? WATCHING : 'It is not your turn.');
  }

  #answerTo(word: string, scene: Scene<K, Ui>): readonly string[] | null {
    switch (word) {
      case 'help': {
        const offered = Object.entries(COMMANDS).filter(([, command]) => scene.snapshot.commands.includes(command));
        const analysis = this.#ended && this.#game.analysis ? [ANALYSIS] : [];
        return [
          this.#game.help,
          HELP,
          ...analysis,
          ...(this.#arcade.lounge ? tableHelp(this.#arcade.lounge) : []),
          ...offered.map(([name, command]) => `/${name}: ${labelOf(scene, command)}.`),
        ];
      }
      case 'guide':
        return this.#controller.guide().flatMap(({ title, paragraphs }) => [`${title}:`, ...paragraphs]);
      case 'moves':
        return scene.lines.length > 0 ? scene.lines.map(({ text }) => text) : ['No moves yet.'];
      case 'board':
        return this.#game.board(scene);
      default:
        return null;
    }
  }

  /** Only a person is asked whether they mean to give something up for good. */
  async #confirm(command: Command): Promise<void> {
    const question = this.#dialogue.interactive ? questionBefore(this.#controller.current.snapshot, command) : null;
    this.#dialogue.conceal(false);
    if (question && !/^y/i.test((await this.#dialogue.ask(`${question} (yes or no)`)) ?? 'no')) return;
    if (command === 'leave') return this.#leave();
    const answer = await this.#controller.table.command(command);
    if (!answer.ok) this.#dialogue.say(answer.reason);
  }

  async #leave(): Promise<void> {
    this.#done = true;
    const confirmed = await this.#arcade.session.leaveTable(this.#controller.table);
    if (!confirmed)
      this.#dialogue.say('The lounge has not heard that you left, so it may keep your seat until you join it again.');
    const { snapshot } = this.#controller.current;
    if (holdsSeat(snapshot) || 'close' in this.#controller.table) this.#commentary.quit(this.#controller.current);
  }
}

const labelOf = <K extends GameId>({ actions }: Scene<K, unknown>, command: Command): string =>
  actions.find((action) => action.command === command)?.label ?? command;

function waitingPrompt<K extends GameId>({
  snapshot: { curtain, commands, ending },
  status,
}: Scene<K, unknown>): string[] {
  if (curtain) return [`${status} Then press Enter.`];
  if (commands.includes('ready')) return ['Press Enter for the next round, or type /quit.'];
  if (commands.includes('rematch')) return ['Type /rematch or /quit.'];
  if (commands.includes('claim')) return ['Type /claim to take the win, or wait.'];
  return ending ? ['Type /quit to leave.'] : [];
}

export async function playMatch(
  arcade: Arcade,
  dialogue: Dialogue,
  table: SomeTable | SomeLocalTable,
): Promise<Result<unknown>> {
  const inLounge = arcade.lounge?.current.table;
  // A match that starts in the lounge fetches its player, and one on this device is then put away.
  const seated = (): boolean =>
    'close' in table ? (arcade.lounge?.current.table ?? inLounge) === inLounge : arcade.lounge?.current.table === table;
  async function playAt<K extends GameId>(typed: Table<K>): Promise<void> {
    const game = await terminalGames[typed.game].plain();
    const stopTracing = traceTable(typed, arcade.trace);
    if (typed.current.playback) await showPlayback(arcade, dialogue, typed, game, seated);
    else await new PlainMatch(arcade, dialogue, typed, game).play(seated);
    stopTracing();
  }
  // A match that was under way before may be open in another window, so its seat is left as it is.
  if (needsAScreen(table.game) && !table.current.playback) return refuse(NEEDS_A_SCREEN);
  await playAt(table);
  if ('close' in table) table.close();
  const { daily, ending } = table.current;
  // A script's output ends with its `Result:` line.
  if (daily && ending && dialogue.interactive) await sayDay(arcade, dialogue, daily.day);
  return DONE;
}
