import type { Choices, SetupPlace, SomeTable } from '@crosscade/client';
import {
  ARCADE_HELP,
  catalog,
  choiceLines,
  computerInstead,
  FIRST_GAME,
  GAME_IDS,
  LEVELS,
  loadChoices,
  MENU_QUESTION,
  myOffer,
  saveChoices,
  unfinishedMatches,
  withWords,
} from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { parseName } from '@crosscade/core/protocol';
import type { Arcade } from '../arcade.ts';
import { addressIn, changeTo, introduce, needsIntroducing } from '../arrival.ts';
import { terminalGames } from '../games/registry.ts';
import { openTable } from '../local-table.ts';
import { newMatch } from '../new-match.ts';
import { tutorialTable } from '../tutorials.ts';
import { DAILY_HINT, dailyCommand } from './daily.ts';
import type { Dialogue } from './dialogue.ts';
import { gameIn, NEEDS_A_SCREEN, needsAScreen } from './games.ts';
import { host, join, linePrompts } from './joining.ts';
import { LOBBY_WELCOME, lobbyHelp } from './lobby.ts';
import { moveData, settingsCommand } from './settings.ts';
import { slowReminder } from './slow-matches.ts';

const HERE: SetupPlace = { reach: ['computer', 'device'] };

const GAME_COMMANDS = GAME_IDS.flatMap((game) => terminalGames[game].plainCommands ?? []);
const GAME_OPENERS = GAME_IDS.flatMap((game) => terminalGames[game].plainOpeners ?? []);

const gameCommands = ({ can }: Arcade): typeof GAME_COMMANDS =>
  GAME_COMMANDS.filter(({ needsFiles }) => can.files !== null || !needsFiles);

function furtherCommands(arcade: Arcade): string[] {
  const { home, openLounge, files } = arcade.can;
  return [
    home ? 'join LINK' : 'join ADDRESS',
    ...(openLounge ? ['host or host PORT'] : []),
    ...gameCommands(arcade).map(({ usage }) => usage),
    ...GAME_OPENERS.map(({ usage, usageWithoutFiles = usage }) => (files ? usage : usageWithoutFiles)),
  ];
}

export const menuLines = (arcade: Arcade, { inFull = false } = {}): string[] => [
  MENU_QUESTION,
  ...GAME_IDS.map(
    (game, index) =>
      `${index + 1}. ${catalog[game].title}: ${catalog[game].blurb}${needsAScreen(game) ? ' (needs a screen)' : ''}.`,
  ),
  `Type a game's number or name, and after it a level (${LEVELS.join(', ')}) or "friend" if you like.`,
  ...GAME_IDS.flatMap((game) => terminalGames[game].plainHint ?? []),
  DAILY_HINT,
  ...(inFull
    ? [
        `Choices may follow, as in "${FIRST_GAME} hard, best of 3": options GAME lists them.`,
        `A friend with a name has a history of their own: "${FIRST_GAME} friend, with Bo".`,
      ]
    : []),
  ...(arcade.lounge ? (inFull ? lobbyHelp(arcade.lounge) : LOBBY_WELCOME) : []),
  ...(arcade.lounge ? slowReminder(arcade.lounge.current) : []),
  'To learn and look back: tutorial GAME, stats, replays, replay ID, and clear for your history.',
  `Also: continue, ${furtherCommands(arcade).join(', ')}, name NAME, settings, help and quit.`,
];

async function openNew(arcade: Arcade, dialogue: Dialogue, choices: Choices): Promise<Result<SomeTable>> {
  if (needsIntroducing(arcade, choices)) await introduce(arcade, linePrompts(dialogue));
  return openTable(arcade, await newMatch(arcade, choices));
}

/** Gives up any wait for a quick match. A game and a level can follow in any order, and else they are those waited for. */
async function playComputer(arcade: Arcade, dialogue: Dialogue, rest: string): Promise<Result<SomeTable | null>> {
  const offer = arcade.lounge && myOffer(arcade.lounge.current);
  const named = gameIn(rest);
  const [game, others] = [named?.game, named ? named.before + named.after : rest];
  const waited =
    offer?.quick && (game ?? offer.terms.game) === offer.terms.game && (await computerInstead(arcade.documents, offer));
  const last = waited || (game && (await loadChoices(arcade.documents, game, HERE.reach)));
  if (!last) return refuse("You are not waiting for a quick match: type a game's name to play the computer.");
  if (needsAScreen(last.terms.game)) return refuse(NEEDS_A_SCREEN);
  const choices = withWords(last, others, { ...HERE, player: arcade.name });
  if (!choices.ok) return choices;
  if (offer?.quick) await arcade.lounge?.withdraw(offer.code);
  if (arcade.lounge?.current.table) return ok(null);
  return openNew(arcade, dialogue, choices.value);
}

async function startMatch(arcade: Arcade, dialogue: Dialogue, game: GameId, words: string): Promise<Result<SomeTable>> {
  if (needsAScreen(game)) return refuse(NEEDS_A_SCREEN);
  const choices = withWords(await loadChoices(arcade.documents, game, HERE.reach), words, {
    ...HERE,
    player: arcade.name,
  });
  if (!choices.ok) return choices;
  void saveChoices(arcade.documents, choices.value);
  return openNew(arcade, dialogue, choices.value);
}

/** The newest that plain mode can show, or the one with this number. */
async function continueMatch(arcade: Arcade, dialogue: Dialogue, number: string): Promise<Result<SomeTable>> {
  const all = await unfinishedMatches(arcade.documents);
  const matches = all.filter(({ match }) => !needsAScreen(match.terms.game));
  if (matches.length === 0)
    return refuse(all.length > 0 ? NEEDS_A_SCREEN : 'There is no unfinished match to continue.');
  const saved = matches[Number(number || 1) - 1];
  if (!saved) {
    for (const [index, { match }] of matches.entries())
      dialogue.say(
        `${index + 1}. ${catalog[match.terms.game].title}: ${match.players.map(({ name }) => name).join(' v ')}.`,
      );
    return refuse('Type continue and the number of one of these.');
  }
  if (matches.length > 1)
    dialogue.say(`${matches.length} matches are unfinished: "continue list" in the menu shows them.`);
  return openTable(arcade, saved.match, saved.id);
}

export const noTable = (result: Result<unknown>): Result<null> => (result.ok ? ok(null) : result);

/** Gives the table that the command has opened, if it has opened one. */
export async function runMenuCommand(
  arcade: Arcade,
  dialogue: Dialogue,
  [command, rest]: readonly [string, string],
): Promise<Result<SomeTable | null>> {
  const picked = gameIn(`${command} ${rest}`);
  if (picked?.before === '') return startMatch(arcade, dialogue, picked.game, picked.after);
  const own = gameCommands(arcade).find(({ word }) => word === command);
  if (own) return noTable(await own.run(arcade.world, dialogue, rest));
  const opened = await GAME_OPENERS.find(({ word }) => word === command)?.run(arcade, dialogue, rest);
  if (opened)
    return opened.ok && opened.value ? openTable(arcade, await newMatch(arcade, opened.value)) : noTable(opened);
  switch (command) {
    case 'continue':
      return continueMatch(arcade, dialogue, rest);
    case 'daily':
      return dailyCommand(arcade, dialogue, rest);
    case 'join': {
      const address = addressIn(rest, arcade.can.home);
      return address.ok ? noTable(await join(arcade, dialogue, address.value)) : address;
    }
    case 'host':
      return noTable(await host(arcade, dialogue, rest));
    case 'computer':
      return playComputer(arcade, dialogue, rest);
    case 'name': {
      const name = parseName(rest);
      const renamed = name.ok ? await changeTo(arcade, name.value, linePrompts(dialogue)) : name;
      if (renamed.ok) dialogue.say(`You are ${arcade.name}.`);
      return noTable(renamed);
    }
    case 'settings': {
      const answer = settingsCommand(arcade, rest);
      if (answer.ok) dialogue.say(...answer.value);
      return noTable(answer);
    }
    case 'export':
    case 'import': {
      const answer = await moveData(arcade, command, rest);
      if (answer.ok) dialogue.say(answer.value);
      return noTable(answer);
    }
    case 'tutorial':
    case 'options': {
      const named = gameIn(rest)?.game;
      if (!named) return refuse(`End the line with a game: ${GAME_IDS.join(', ')}.`);
      if (command === 'tutorial') return ok(await tutorialTable(arcade, named));
      dialogue.say(...choiceLines(await loadChoices(arcade.documents, named, HERE.reach), HERE));
      return ok(null);
    }
    case 'stats':
    case 'replays':
    case 'replay':
    case 'clear':
      return (await import('./history.ts')).historyCommand(arcade, dialogue, [command, rest]);
    case 'moves':
      return refuse('There are no moves yet: start a game first.');
    case 'guide':
      for (const { title, paragraphs } of [...ARCADE_HELP, arcade.can.about]) dialogue.say(`${title}:`, ...paragraphs);
      return ok(null);
    case 'help':
      dialogue.say(
        ...menuLines(arcade, { inFull: true }),
        'Type guide for how the arcade works. In a game, /guide gives its rules.',
      );
      return ok(null);
    default:
      return command === '' ? ok(null) : refuse(`There is no "${command}" here: type help for what there is.`);
  }
}
