import type { Day, SomeTable } from '@crosscade/client';
import {
  ABOUT_DAILIES,
  ABOUT_STREAK,
  catalog,
  DAILY_GAMES,
  DAILY_TITLE,
  dailyTry,
  dayAt,
  dayHeading,
  daysAfter,
  linesToShare,
  loadDailies,
  monthAround,
  parseDay,
  puzzlesOn,
  streakInWords,
  todayInLounge,
} from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { Arcade } from '../arcade.ts';
import { openTable } from '../local-table.ts';
import type { Dialogue } from './dialogue.ts';
import { NEEDS_A_SCREEN, needsAScreen } from './games.ts';

const PLAYABLE = DAILY_GAMES.filter((game) => !needsAScreen(game));

export const DAILY_HINT = `${DAILY_TITLE}: type daily to see them, or ${PLAYABLE.map((game) => `daily ${game}`).join(' or ')} to play.`;

const todayAt = ({ world }: Arcade): Day => dayAt(world.clock.now());

export async function openDaily(arcade: Arcade, game: GameId, day = todayAt(arcade)): Promise<Result<SomeTable>> {
  if (needsAScreen(game)) return refuse(NEEDS_A_SCREEN);
  const { match, id } = await dailyTry(arcade.documents, game, day, arcade.name);
  return openTable(arcade, match, id);
}

export async function sayDay(arcade: Arcade, dialogue: Dialogue, day = todayAt(arcade)): Promise<void> {
  const [record, today] = [await loadDailies(arcade.documents), todayAt(arcade)];
  const shared = linesToShare(record, day, today);
  const rankings = arcade.lounge && day === today ? await todayInLounge(arcade.lounge) : [];
  dialogue.say(
    `${DAILY_TITLE}. ${dayHeading(day, today)}. ${ABOUT_DAILIES}`,
    ...puzzlesOn(record, day).map(
      ({ game, label, standing }) => `${label} (${game}${needsAScreen(game) ? ', needs a screen' : ''}): ${standing}.`,
    ),
    streakInWords(record, today)?.concat('.') ?? ABOUT_STREAK,
    ...rankings.flatMap(({ caption, rows }) => [
      `${caption} in the lounge:`,
      ...rows.map(({ name, sentence }, index) => `${index + 1}. ${name}: ${sentence}.`),
    ]),
    ...(shared.length > 0 ? ['To copy and share:', ...shared] : []),
  );
  if (dialogue.interactive)
    dialogue.say(
      `Type daily GAME${day === today ? '' : ` ${day}`} to play, daily YYYY-MM-DD for another day, or daily calendar.`,
    );
}

async function sayMonth(arcade: Arcade, dialogue: Dialogue, day: Day): Promise<void> {
  const { title, weeks } = monthAround(await loadDailies(arcade.documents), day, todayAt(arcade));
  const played = weeks.flat().flatMap((cell) => (cell && cell.played > 0 ? `${cell.inWords}.` : []));
  dialogue.say(...(played.length > 0 ? played : [`Nothing is played in ${title}.`]));
}

/** `daily`, and then in any order a game or `calendar`, and a date. */
export async function dailyCommand(
  arcade: Arcade,
  dialogue: Dialogue,
  rest: string,
): Promise<Result<SomeTable | null>> {
  let day = todayAt(arcade);
  let wanted: GameId | 'calendar' | undefined;
  for (const word of rest.toLowerCase().match(/\S+/g) ?? []) {
    const named =
      word === 'calendar' ? word : DAILY_GAMES.find((game) => [game, catalog[game].daily?.item].includes(word));
    const date = word === 'yesterday' ? ok(daysAfter(day, -1)) : parseDay(word);
    if (named) wanted = named;
    else if (date.ok) day = date.value;
    else
      return /^\d/.test(word)
        ? date
        : refuse(`There is no daily puzzle "${word}": choose from ${DAILY_GAMES.join(', ')}.`);
  }
  if (wanted && wanted !== 'calendar') return openDaily(arcade, wanted, day);
  await (wanted ? sayMonth : sayDay)(arcade, dialogue, day);
  return ok(null);
}
