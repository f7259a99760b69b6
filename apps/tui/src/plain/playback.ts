import type { Playback, Scene, Table } from '@crosscade/client';
import { MatchController } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Arcade } from '../arcade.ts';
import type { PlainGame } from '../games/board.ts';
import { matchHeading } from './commentary.ts';
import type { Dialogue } from './dialogue.ts';
import { commandIn, ENDED } from './dialogue.ts';

const HELP =
  "Press Enter for the next step. Also: back, a step's number, end, play, pause, board, moves, guide and quit.";

/** The step that a word asks for, and whether to run on from there. */
function seekFor({ step, steps, playing }: Playback, word: string): readonly [number, boolean] | null {
  if (/^\d+$/.test(word)) return [Number(word) - 1, false];
  switch (word) {
    case '':
    case 'next':
      return [step + 1, playing];
    case 'back':
      return [step - 1, false];
    case 'end':
      return [steps - 1, false];
    case 'play':
      return [step === steps - 1 ? 0 : step, true];
    case 'pause':
      return [step, false];
    default:
      return null;
  }
}

function stepLines<K extends GameId, Ui, Intent>(game: PlainGame<K, Ui, Intent>, scene: Scene<K, Ui>): string[] {
  const { playback, ending } = scene.snapshot;
  const said = scene.news.map(({ text }) => text);
  const board = ending || (playback?.kind === 'tutorial' && game.brief) ? game.board(scene) : [];
  return [...said, ...board];
}

async function readCommands<K extends GameId, Ui, Intent>(
  dialogue: Dialogue,
  controller: MatchController<K, Ui, Intent>,
  game: PlainGame<K, Ui, Intent>,
  free: () => boolean,
): Promise<void> {
  while (!dialogue.interrupted && free()) {
    const line = await dialogue.poll();
    if (line === null) continue;
    const scene = controller.current;
    const { playback } = scene.snapshot;
    const [word] = commandIn(line === ENDED ? 'quit' : line);
    if (!playback || word === 'quit') return;
    const wanted = seekFor(playback, word);
    if (wanted) controller.table.seek?.(...wanted);
    else if (word === 'board') dialogue.say(...game.board(scene));
    else if (word === 'moves') dialogue.say(...scene.lines.map(({ text }) => text));
    else if (word === 'guide') dialogue.say(...controller.guide().flatMap(({ paragraphs }) => paragraphs));
    else dialogue.say(HELP);
  }
}

/** A person steps through a replay or a tutorial, while they are `free` to. A script is given all of it at once. */
export async function showPlayback<K extends GameId, Ui, Intent>(
  { settings }: Arcade,
  dialogue: Dialogue,
  table: Table<K>,
  game: PlainGame<K, Ui, Intent>,
  free: () => boolean,
): Promise<void> {
  const controller = new MatchController(table, game.presenter, settings);
  const { kind, steps = 0 } = table.current.playback ?? {};
  dialogue.say(`${kind === 'replay' ? 'Replay' : 'Tutorial'} of ${matchHeading(table)}`);
  if (kind === 'tutorial') dialogue.say(`It tells of the keys on a screen. In plain mode: ${game.help}`);
  if (dialogue.interactive) dialogue.say(HELP);
  let heard = -1;
  const stopHearing = controller.subscribe((scene) => {
    const { step = 0, playing } = scene.snapshot.playback ?? {};
    const place = `Step ${step + 1} of ${steps}${step === steps - 1 ? ', the last' : ''}`;
    if (step === heard && dialogue.interactive) dialogue.say(`${place}: ${playing ? 'playing' : 'paused'}.`);
    if (step !== heard) dialogue.say(...(dialogue.interactive ? [`${place}.`] : []), ...stepLines(game, scene));
    heard = step;
  });
  if (dialogue.interactive) await readCommands(dialogue, controller, game, free);
  else for (let step = 1; step < steps; step++) controller.jump(step);
  stopHearing();
  controller.close();
}
