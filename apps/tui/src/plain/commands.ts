import type { LoungeClient } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE } from '@crosscade/core/kernel';
import type { Arcade } from '../arcade.ts';
import type { Dialogue } from './dialogue.ts';

/** Where a player's lines to a lounge are taken. */
export interface CommandContext {
  readonly arcade: Arcade;
  readonly dialogue: Dialogue;
  readonly lounge: LoungeClient;
}

/** By their word. Each is given the rest of the line. */
export type Commands = Readonly<
  Record<string, (context: CommandContext, rest: string) => Result<unknown> | Promise<Result<unknown>>>
>;

/** Null outside a lounge, and for a word that is not among the commands. */
export async function runLoungeCommand(
  arcade: Arcade,
  dialogue: Dialogue,
  commandsIn: (lounge: LoungeClient) => Commands,
  [word, rest]: readonly [string, string],
): Promise<Result<unknown> | null> {
  const { lounge } = arcade;
  const commands = lounge ? commandsIn(lounge) : {};
  const command = Object.hasOwn(commands, word) ? commands[word] : undefined;
  return lounge && command ? command({ arcade, dialogue, lounge }, rest) : null;
}

export function reply({ dialogue }: CommandContext, ...lines: readonly string[]): Result<void> {
  dialogue.say(...lines);
  return DONE;
}
