// The host's commands. Each is the id of an action, and then what that action asks for.
import type { LobbyAction, LoungeClient } from '@crosscade/client';
import { absentPlayers, doorActions, hostControls, playerActions, playerCalled } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { must, refuse } from '@crosscade/core/kernel';
import { likenessOf } from '@crosscade/core/protocol';
import { pathOf } from '../platform/typed-path.ts';
import { loadWordFile, skippedLines } from '../platform/word-file.ts';
import type { CommandContext, Commands } from './commands.ts';
import { reply } from './commands.ts';
import type { Dialogue } from './dialogue.ts';
import { introduced } from './lobby-news.ts';

const roomActions = (lounge: LoungeClient): LobbyAction[] => hostControls(lounge).flatMap(({ actions }) => actions);

/** Any player will do for finding out which actions there are. */
const somePlayersActions = (lounge: LoungeClient): LobbyAction[] =>
  playerActions(lounge, { ...lounge.current.me, status: 'free' });

const withId = (actions: readonly LobbyAction[], word: string): LobbyAction =>
  must(
    actions.find(({ id }) => id === word),
    'an action',
  );

const usage = ({ id, asks }: LobbyAction): string => `/${id}${asks === 'words' ? ' FILE' : ''}`;

export const hostHelp = (lounge: LoungeClient): string[] => [
  `As the host, with a player's name: ${somePlayersActions(lounge).map(usage).join(', ')}. Two names go as in "/rename Bo to Robert" and "/merge Bo 2 into Bo". /who has the addresses, and /absent those who have left.`,
  `For the room: ${roomActions(lounge).map(usage).join(', ')}. /house shows how it stands, and /lan opens it to this network.`,
  'At the door: /admit or /refuse, with a name or for all.',
];

/** A number means what it did when the list was shown, whatever has happened since. */
const shownChoices = new WeakMap<Dialogue, { readonly id: string; readonly choices: readonly LobbyAction[] }>();

async function choose(
  context: CommandContext,
  action: LobbyAction & { asks: 'choice' },
  typed: string,
): Promise<Result<unknown>> {
  const shown = shownChoices.get(context.dialogue);
  const chosen = shown?.id === action.id ? shown.choices[Number(typed) - 1] : undefined;
  if (chosen) return perform(context, chosen, '');
  const choices = await action.choices();
  if (!choices.ok) return choices;
  if (choices.value.length === 0) return refuse(action.none);
  shownChoices.set(context.dialogue, { id: action.id, choices: choices.value });
  const lines = choices.value.map(({ label }, index) => `${index + 1}. ${label}`);
  return reply(context, ...lines, `${action.title} Type /${action.id} and its number.`);
}

async function outcomeOf(
  { arcade, dialogue }: CommandContext,
  action: Exclude<LobbyAction, { asks: 'choice' }>,
  typed: string,
): Promise<Result<string>> {
  if (action.asks === 'nothing' || action.asks === 'consent') return action.run();
  if (action.asks === 'text') {
    const text = typed || (action.secret ? await dialogue.askUnseen(`Type the ${action.field.toLowerCase()}.`) : null);
    return text === null ? refuse(`End the line with the ${action.field.toLowerCase()}.`) : action.run(text);
  }
  if (typed === '') return refuse('End the line with the path of a word list, or with off.');
  const file = await loadWordFile(pathOf(typed, arcade.world.env));
  if (!file.ok) return file;
  dialogue.say(...skippedLines(file.value));
  return action.run(file.value);
}

async function perform(context: CommandContext, action: LobbyAction, typed: string): Promise<Result<unknown>> {
  if (action.asks === 'choice') return choose(context, action, typed);
  const done = await outcomeOf(context, action, typed);
  return done.ok ? reply(context, done.value) : done;
}

function aboutRoom(context: CommandContext, word: string, rest: string): Promise<Result<unknown>> | Result<unknown> {
  const family = roomActions(context.lounge).filter(({ id }) => id.split(' ')[0] === word);
  const named = family.find(({ id }) => id === `${word} ${rest}`.toLowerCase());
  const bare = family.find(({ id }) => id === word);
  if (named) return perform(context, named, '');
  return bare ? perform(context, bare, rest) : refuse(`Type ${family.map(usage).join(' or ')}.`);
}

async function aboutPlayer(context: CommandContext, word: string, rest: string): Promise<Result<unknown>> {
  const { lounge } = context;
  const twoNames = withId(somePlayersActions(lounge), word).asks === 'text';
  const [, name, more = ''] = (twoNames ? /^(.+?)\s+(?:in)?to\s+(.+)$/i : /^(.+)$/).exec(rest) ?? [];
  if (name === undefined)
    return refuse(twoNames ? `Give both names, as in "${word} Bo to Robert".` : "End the line with a player's name.");
  const player = await playerCalled(lounge, name);
  return player.ok ? perform(context, withId(playerActions(lounge, player.value), word), more) : player;
}

function atDoor(context: CommandContext, word: string, name: string): Promise<Result<unknown>> | Result<unknown> {
  const { waiting } = context.lounge.current.door;
  const knock = waiting.find((one) => likenessOf(one.name) === likenessOf(name));
  if (waiting.length === 0) return refuse('Nobody is waiting at the door.');
  if (name !== '' && !knock) return refuse(`Nobody at the door is called "${name}": /house lists them.`);
  return perform(context, withId(doorActions(context.lounge, knock), word), '');
}

const OWN: Commands = {
  house(context) {
    const { waiting } = context.lounge.current.door;
    const controls = hostControls(context.lounge).map(
      ({ label, status }) => `${label}: ${status.replace(/\.?$/, '.')}`,
    );
    return reply(context, ...controls, ...waiting.map(({ name, address }) => `At the door: ${name} (${address}).`));
  },
  async absent(context, part) {
    const absent = await absentPlayers(context.lounge, part);
    return reply(
      context,
      absent.length > 0 ? `Not here now: ${absent.map(introduced).join('; ')}.` : 'Nobody has come and gone.',
    );
  },
  async lan(context) {
    const opened = await context.arcade.ownLounge?.openToLan();
    if (!opened) return refuse('This lounge runs elsewhere: start it there with --lan.');
    return opened.ok ? reply(context, `Others join at: ${opened.value}`) : opened;
  },
};

export function hostCommands(lounge: LoungeClient): Commands {
  const forRoom = roomActions(lounge).map(({ id }) => id.split(' ')[0] ?? id);
  const forPlayer = somePlayersActions(lounge).map(({ id }) => id);
  const commands: Record<string, Commands[string]> = { ...OWN };
  for (const { id } of doorActions(lounge)) commands[id] = (context, name) => atDoor(context, id, name);
  for (const word of [...forRoom, ...forPlayer]) {
    const namesPlayer = (rest: string): boolean => forPlayer.includes(word) && (rest !== '' || !forRoom.includes(word));
    commands[word] = (context, rest) => (namesPlayer(rest) ? aboutPlayer : aboutRoom)(context, word, rest);
  }
  return commands;
}
