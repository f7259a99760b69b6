import type { ProfileSeries, Replay } from '@crosscade/client';
import { dateInWords, profileCalled, profileOf } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import type { Arcade } from '../arcade.ts';
import type { CommandContext } from './commands.ts';
import { reply } from './commands.ts';
import type { Dialogue } from './dialogue.ts';
import { NEEDS_A_SCREEN, needsAScreen } from './games.ts';

/** Each line is read aloud, so fewer are listed than on a screen. */
const LISTED = 10;

/** A number means what it did when the list was shown. */
const shownSeries = new WeakMap<Dialogue, readonly ProfileSeries[]>();

const listed = ({ title, result, rival, change, date }: ProfileSeries, index: number): string =>
  `${index + 1}. ${title}: ${result} v ${rival}${change ? `, ${change}` : ''}. ${dateInWords(date)}.`;

export async function profileCommand(context: CommandContext, typed: string): Promise<Result<unknown>> {
  const profile = await profileCalled(context.lounge, typed);
  if (!profile.ok) return profile;
  const { name, empty, games, rivals, series } = profileOf(profile.value, context.lounge.current.me);
  const latest = series.slice(0, LISTED);
  shownSeries.set(context.dialogue, latest);
  if (empty !== null) return reply(context, empty);
  return reply(
    context,
    `Profile of ${name}:`,
    ...games.map(({ title, tally, rating, plot }) =>
      [`${title}: ${tally}.`, rating && `Rating ${rating.words}.`, plot?.sentence].filter(Boolean).join(' '),
    ),
    ...rivals.slice(0, LISTED).map((rival) => `Against ${rival.name}: ${rival.tally}.`),
    ...latest.map(listed),
    ...(latest.length > 0 ? ['To see one again, type "replay lounge" and its number.'] : []),
  );
}

export async function replayFromProfile(
  { lounge }: Arcade,
  dialogue: Dialogue,
  number: string,
): Promise<Result<Replay>> {
  const series = shownSeries.get(dialogue)?.[Number(number) - 1];
  if (!lounge || !series)
    return refuse('Type profile in a lounge, and then "replay lounge" with a number from its list.');
  return needsAScreen(series.game) ? refuse(NEEDS_A_SCREEN) : lounge.replay(series);
}
