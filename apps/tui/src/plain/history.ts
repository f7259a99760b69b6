import type { SomeTable } from '@crosscade/core/client';
import { clearHistory, clearQuestion, loadHistory, openReplay, playersHere } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { Arcade } from '../arcade.ts';
import { matchLines, statsLines } from '../history/lines.ts';
import { pathOf } from '../platform/typed-path.ts';
import { findReplay } from '../replay-file.ts';
import type { Dialogue } from './dialogue.ts';

const LISTED_MATCHES = 20;

async function clear({ shelf, name }: Arcade, dialogue: Dialogue, words: string): Promise<Result<null>> {
  const answer = dialogue.interactive ? await dialogue.ask(`${clearQuestion(name)} (yes or no)`) : words;
  if (!/^y(es)?$/i.test(answer ?? ''))
    return refuse(`The history is kept.${dialogue.interactive ? '' : ' A script confirms with "clear yes".'}`);
  const cleared = await clearHistory(shelf, name);
  if (cleared.ok) dialogue.say(`The history of ${name} is cleared.`);
  return cleared.ok ? ok(null) : cleared;
}

/** Gives the replay that the command has opened, if it has opened one. */
export async function obeyInHistory(
  arcade: Arcade,
  dialogue: Dialogue,
  [command, rest]: readonly [string, string],
): Promise<Result<SomeTable | null>> {
  const { shelf, world } = arcade;
  if (command === 'clear') return clear(arcade, dialogue, rest);
  if (command === 'replay') {
    const replay = await findReplay(shelf, arcade.name, rest === '' ? undefined : pathOf(rest, world.env));
    return replay.ok ? openReplay(replay.value, world.clock) : replay;
  }
  const name = rest || arcade.name;
  const history = await loadHistory(shelf, name);
  if (command === 'replays' && history.length > 0) {
    dialogue.say('Type "replay" and an id:', ...matchLines(history, LISTED_MATCHES));
    return ok(null);
  }
  const players = await playersHere(shelf);
  dialogue.say(...statsLines(name, history));
  if (players.length > 1) dialogue.say(`On this device, for "stats NAME": ${players.join(', ')}.`);
  return ok(null);
}
