import type { SomeTable } from '@crosscade/client';
import { clearAction, loadReplay, loadStats, openReplay } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { Arcade } from '../arcade.ts';
import { matchLines, statsLines } from '../history/lines.ts';
import { findReplay } from '../replay-file.ts';
import type { Dialogue } from './dialogue.ts';
import { replayFromProfile } from './profile.ts';

const LISTED_MATCHES = 20;

async function clear({ documents, name }: Arcade, dialogue: Dialogue, words: string): Promise<Result<null>> {
  const action = clearAction(documents, name);
  const answer = dialogue.interactive ? await dialogue.ask(`${action.question} (yes or no)`) : words;
  if (!/^y(es)?$/i.test(answer ?? ''))
    return refuse(`The history is kept.${dialogue.interactive ? '' : ' A script confirms with "clear yes".'}`);
  const cleared = await action.run();
  if (cleared.ok) dialogue.say(cleared.value);
  return cleared.ok ? ok(null) : cleared;
}

/** Gives the replay that the command has opened, if it has opened one. */
export async function historyCommand(
  arcade: Arcade,
  dialogue: Dialogue,
  [command, rest]: readonly [string, string],
): Promise<Result<SomeTable | null>> {
  const { documents, world } = arcade;
  if (command === 'clear') return clear(arcade, dialogue, rest);
  if (command === 'replay') {
    const [{ files }, which] = [arcade.can, rest || undefined];
    const inLounge = /^lounge(?:\s+(.*))?$/i.exec(rest);
    const replay = await (inLounge
      ? replayFromProfile(arcade, dialogue, inLounge[1] ?? '')
      : files && which
        ? findReplay(documents, arcade.name, files.path(which))
        : loadReplay(documents, arcade.name, which));
    return replay.ok ? openReplay(replay.value, world.clock) : replay;
  }
  const stats = await loadStats(documents, arcade.name, rest || arcade.name);
  if (command === 'replays' && !stats.empty) {
    dialogue.say('Type "replay" and an id:', ...matchLines(stats, LISTED_MATCHES));
    return ok(null);
  }
  dialogue.say(...statsLines(stats));
  if (stats.known.length > 1) dialogue.say(`On this device, for "stats NAME": ${stats.known.join(', ')}.`);
  return ok(null);
}
