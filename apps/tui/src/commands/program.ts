import type { Address } from '@crosscade/client';
import { FIRST_GAME, GAME_IDS } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import { printable } from '@crosscade/core/protocol';
import { Command, CommanderError } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { addressIn } from '../arrival.ts';
import { isVisiting } from '../capabilities.ts';
import { terminalGames } from '../games/registry.ts';
import { capabilitiesOf } from '../own-machine.ts';
import { logFile, userFolders } from '../platform/folders.ts';
import type { World } from '../platform/world.ts';
import * as read from './arguments.ts';
import { addArena, addBot, addNewBot } from './bot-commands.ts';
import { addExport, addImport, addReplay, addStats } from './history-commands.ts';
import { addBackup, addCopyLounge, addHost, addHostLink, addResults } from './host-commands.ts';
import type { PlayerFlags } from './launch.ts';
import { launch } from './launch.ts';
import { addDaily, addPlay } from './play-commands.ts';
import type { Finish } from './subcommand.ts';
import { examples, forPlayer } from './subcommand.ts';

const EXIT = { done: 0, failure: 1, usage: 2 } as const;

function addTutorial(program: Command, world: World, finish: Finish): void {
  forPlayer(program.command('tutorial'))
    .description('watch a round that explains itself')
    .argument('<game>', GAME_IDS.join(' or '), read.game)
    .addHelpText('after', examples([`tutorial ${FIRST_GAME}`, 'Space pauses, and the arrows go back and on']))
    .action(async (game: GameId, flags: PlayerFlags) => finish(await launch(world, flags, { at: 'tutorial', game })));
}

function addJoin(program: Command, world: World, finish: Finish): void {
  forPlayer(program.command('join'))
    .description("enter a lounge's lobby, or an invited match")
    .argument(
      '<address>',
      'host, host:port, a URL, or a link: an invite, a host link or one from another device',
      read.address,
    )
    .addHelpText(
      'after',
      examples(
        ['join 192.168.1.20 --name Ann', 'See who is there'],
        ["join 'http://192.168.1.20:7777/#/join/CODE'", 'Take up an invite'],
        ["join 'http://192.168.1.20:7777/#/resume/CODE'", 'Carry on here from another device'],
      ) + "\n\nA script gives a lounge's password in CROSSCADE_PASSWORD.",
    )
    .action(async (address: Address, flags: PlayerFlags) =>
      finish(await launch(world, flags, { at: 'lounge', address })),
    );
}

function addJoinAtHome(program: Command, world: World, finish: Finish): void {
  const { home } = capabilitiesOf(world);
  forPlayer(program.command('join'))
    .description('enter the lobby, or an invited match')
    .argument('[code-or-link...]', "an invite's code, or a link of this lounge")
    .action(async (words: string[], flags: PlayerFlags) => {
      const address = read.usable(addressIn(words.join(' '), home));
      finish(await launch(world, flags, { at: 'lounge', address }));
    });
}

const ownHelp = ({ env }: World): string =>
  examples(
    ['', 'Open the menu'],
    [`play ${FIRST_GAME} --level hard`, 'Play the computer'],
    ['host --lan', 'Open a lounge for terminals and browsers on this network'],
    ['join 192.168.1.20', "Enter a friend's lounge"],
  ) +
  `\n\nSettings and history are in ${userFolders(env).player}\nThe log of the last run is ${logFile(env)}\nSet CROSSCADE_HOME to keep them elsewhere.`;

const VISITORS_HELP = `\nOver ssh, leave out "crosscade": ssh -t HOST play ${FIRST_GAME}`;

/** These take all that they need from `capabilitiesOf(world)`, so a visitor over ssh has them too. */
const FOR_ANYBODY = [addPlay, addDaily, addTutorial, addStats, addReplay];

function programFor(world: World, finish: Finish): Command {
  const program = new Command('crosscade')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => world.stdout.write(text),
      writeErr: (text) => world.stderr.write(text),
      outputError: () => undefined,
    })
    .addHelpText('after', isVisiting(world) ? VISITORS_HELP : ownHelp(world));
  forPlayer(program.command('menu'))
    .description("the arcade's menu, which opens no port (the default)")
    .addHelpText('after', examples(['menu --name Ann', 'Play as Ann'], ['menu --plain', 'For a screen reader']))
    .action(async (flags: PlayerFlags) => finish(await launch(world, flags, { at: 'menu' })));
  const ofGames = GAME_IDS.flatMap((game) => terminalGames[game].commands ?? []);
  const ofMachine = isVisiting(world)
    ? [addJoinAtHome]
    : [
        addHost,
        addJoin,
        addHostLink,
        addResults,
        addBackup,
        addCopyLounge,
        addExport,
        addImport,
        ...ofGames,
        addArena,
        addBot,
        addNewBot,
      ];
  for (const add of [...FOR_ANYBODY, ...ofMachine]) add(program, world, finish);
  return program;
}

/** Commander's complaint, as one sentence with a remedy. */
function reworded({ message }: CommanderError, command: string): string {
  const [cause = '', suggestion] = message.replace(/^error: /, '').split('\n');
  const remedy = suggestion?.replace(/^\(D(.*)\)$/, 'd$1') ?? `see "${command} --help".`;
  return `${cause.charAt(0).toUpperCase()}${cause.slice(1).replace(/\. .*|\.$/, '')}: ${remedy}`;
}

/** Runs `crosscade` with these arguments, and gives its exit code. */
export async function run(args: readonly string[], world: World): Promise<number> {
  let exitCode: number = EXIT.done;
  const fail = (code: number, sentence: string): void => {
    world.stderr.write(`${printable(sentence)}\n`);
    exitCode = code;
  };
  const program = programFor(world, (result) => result.ok || fail(EXIT.failure, result.reason));
  // As commander's default command, the menu would swallow a mistyped command that deserves a suggestion.
  const words = /^(--plain|--name(=.*)?)$/.test(args[0] ?? '--plain') ? ['menu', ...args] : args;
  try {
    await program.parseAsync(words, { from: 'user' });
  } catch (error) {
    const known = program.commands.some((command) => command.name() === args[0]);
    const called = isVisiting(world) ? 'ssh HOST --' : 'crosscade';
    if (error instanceof read.UsageError) fail(EXIT.usage, error.message);
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.code === 'commander.help' && error.exitCode !== 0) exitCode = EXIT.usage;
    else if (error.exitCode !== 0) fail(EXIT.usage, reworded(error, known ? `${called} ${args[0]}` : called));
  }
  return exitCode;
}
