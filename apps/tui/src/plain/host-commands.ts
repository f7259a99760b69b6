// The host's commands. Each is the id of an action, and then what that action asks for.
import type { LobbyAction, LoungeClient } from '@crosscade/client';
import { absentPlayers, doorActions, hostControls, playerActions, playerCalled } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { must, refuse } from '@crosscade/core/kernel';
import { likenessOf } from '@crosscade/core/protocol';
import { DEFAULT_SSH_PORT, isPort } from '../own-lounge.ts';
import { perform } from './actions.ts';
import type { CommandContext, Commands } from './commands.ts';
import { reply } from './commands.ts';
import { introduced } from './lobby-news.ts';
import { SCREENS } from './screens.ts';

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
  `For the room: ${roomActions(lounge).map(usage).join(', ')}. /house shows how it stands, /lan opens it to this network, and /ssh to ssh.`,
  'At the door: /admit or /refuse, with a name or for all.',
];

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
  house: SCREENS.host,
  async absent(context, part) {
    const absent = await absentPlayers(context.lounge, part);
    return reply(
      context,
      absent.length > 0 ? `Not here now: ${absent.map(introduced).join('; ')}.` : 'Nobody has come and gone.',
    );
  },
  async ssh(context, port) {
    if (port !== '' && !isPort(port)) return refuse('End the line with a port from 0 to 65535, or with nothing.');
    const opened = await context.arcade.ownLounge?.openSsh(port === '' ? DEFAULT_SSH_PORT : Number(port));
    if (!opened) return refuse('This lounge runs elsewhere: start it there with --ssh PORT.');
    return opened.ok ? reply(context, `SSH host key: ${opened.value.fingerprint}`) : opened;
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
