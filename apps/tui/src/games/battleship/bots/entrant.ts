// What `arena` and `bot` share: how a BOT is read, and how its faults are told.
import type { Entrant, Evidence } from '@crosscade/ai/arena';
import { commandEntrant, levelEntrant } from '@crosscade/ai/arena';
import { LEVELS, parseLevel } from '@crosscade/client';
import type { Refusal } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import { printable } from '@crosscade/core/protocol';
import { launcher } from '../../../platform/bot-process.ts';
import type { World } from '../../../platform/world.ts';

const ERROR_LINES = 10;

export const WHAT_A_BOT_IS = `a level (${LEVELS.join(', ')}) or a command that speaks the bot protocol`;

export function entrantFor(bot: string, world: World): Entrant {
  const level = parseLevel(bot);
  return level.ok ? levelEntrant(level.value) : commandEntrant(launcher(bot, world), world.clock);
}

const linesIn = (errors: string): string[] =>
  errors
    .replaceAll('\t', '  ')
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '');

export function cannotStart(bot: string, { reason, errors }: Evidence): Refusal {
  const lines = linesIn(errors);
  // The very last line is often just the runtime's version, or the bottom of a stack.
  const telling = lines.findLast((line) => /^\S.*(error|not found)|^error/i.test(line)) ?? lines.at(-1);
  const said = telling ? ` It said "${telling.trim()}".` : '';
  return refuse(`"${bot}" could not start as ${WHAT_A_BOT_IS}. ${reason}${said}`);
}

/** Indented, to stand under a line that says whose fault it was. */
export function evidenceLines({ reason, line, errors }: Evidence): string[] {
  const labelled = (label: string, lines: readonly string[]): string[] =>
    lines.map((text, index) => `  ${(index === 0 ? label : '').padEnd(16)}${printable(text)}`);
  return [
    ...labelled('Reason:', [reason]),
    ...labelled('Its line:', line === null ? [] : [line || '(empty)']),
    ...labelled('Standard error:', linesIn(errors).slice(-ERROR_LINES)),
  ];
}
