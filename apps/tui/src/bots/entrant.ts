// What `arena` and `bot` share: how a BOT is read, and how its faults are told.
import type { Entrant, Evidence } from '@crosscade/ai/arena';
import { botGame, commandEntrant, levelEntrant } from '@crosscade/ai/arena';
import { catalog, LEVELS, oneOf, parseLevel } from '@crosscade/client';
import type { GameId, Shapes } from '@crosscade/core/games';
import type { Refusal } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import { printable } from '@crosscade/core/protocol';
import { usable, UsageError } from '../commands/arguments.ts';
import { launcher } from '../platform/bot-process.ts';
import type { World } from '../platform/world.ts';

const ERROR_LINES = 10;

export const WHAT_A_BOT_IS = `a level (${LEVELS.join(', ')}) or a command that speaks the bot protocol`;

/** With `speaker`, a command's standard error is shown as it comes, after the name that this gives. */
export function entrantFor(bot: string, world: World, speaker?: () => string): Entrant {
  const level = parseLevel(bot);
  const show = speaker && ((line: string) => void world.stderr.write(`[${speaker()}] ${shownLine(line)}\n`));
  return level.ok ? levelEntrant(level.value) : commandEntrant(launcher(bot, world, show), world.clock);
}

const shownLine = (line: string): string => printable(line.replaceAll('\t', '  '));

export const linesIn = (errors: string): string[] =>
  errors
    .split(/\r?\n/)
    .filter((line) => line.trim() !== '')
    .map(shownLine);

/** The options that `--rules` names, with that name. A game with only one set has no name for it. */
export function rulesCalled<K extends GameId>(
  game: K,
  wanted: string | null | undefined,
): { readonly rules: string | null; readonly options: Shapes[K]['options'] } {
  const { rules: sets = {}, options } = botGame(game);
  const names = Object.keys(sets);
  if (typeof wanted !== 'string') return { rules: names[0] ?? null, options };
  if (names.length === 0) throw new UsageError(`${catalog[game].title} has one set of rules: leave out --rules.`);
  const rules = usable(oneOf('set of rules', names, wanted));
  return { rules, options: sets[rules] ?? options };
}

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
