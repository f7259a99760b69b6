import type { LoungeClient } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE } from '@crosscade/core/kernel';
import type { Arcade } from '../arcade.ts';
import { themeFor } from '../widgets/theme.ts';
import type { Dialogue } from './dialogue.ts';

/** Where a player's lines to a lounge are taken. */
export interface CommandContext {
  readonly arcade: Arcade;
  readonly dialogue: Dialogue;
  readonly lounge: LoungeClient;
}

export type Answer = Promise<Result<unknown>>;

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

/** Says what an action has done, if it has anything to say. */
export const replyWith = (context: CommandContext, done: Result<string>): Result<unknown> =>
  done.ok && done.value !== '' ? reply(context, done.value) : done;

/** The first word after a command such as "class", as it was typed, and the rest. A comma may part them. */
export function subcommandIn(line: string): readonly [first: string, rest: string] {
  const [, first = '', rest = ''] = /^([^\s,]*)[\s,]*(.*)$/.exec(line) ?? [];
  return [first, rest];
}

/** On request only, since it is noise to a screen reader. */
export async function qrLines({ arcade }: CommandContext, link: string): Promise<string[]> {
  const { qrCode, qrRows } = await import('../widgets/qr-code.ts');
  const { shade, unicode } = themeFor(arcade.world.env, arcade.settings.colours);
  const code = unicode ? qrCode(link) : null;
  return code ? qrRows(code, shade === 'light') : ['No QR code can be drawn here: type the link instead.'];
}
