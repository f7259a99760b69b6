import { printable } from '@crosscade/core/protocol';
import type { Address } from '@crosscade/core/client';
import { GAME_IDS, LEVELS } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';
import { Command, CommanderError } from 'commander';
import manifest from '../../../../package.json' with { type: 'json' };
import { logFile, userFolders } from '../platform/folders.ts';
import type { World } from '../platform/world.ts';
import * as read from './arguments.ts';
import { addArena, addBot } from '../games/battleship/commands.ts';
import { addReplay, addStats } from './history-commands.ts';
import { addBackup, addHost } from './hosting.ts';
import type { PlayerFlags } from './launch.ts';
import { launch } from './launch.ts';
import type { PlayFlags } from './play.ts';
import type { ProofFlags } from '../games/battleship/proof/command.ts';
import type { Finish } from './subcommand.ts';
import { examples, forPlayer } from './subcommand.ts';
import { addWords } from '../games/hangman/words-command.ts';

const EXIT = { done: 0, failure: 1, usage: 2 } as const;

function addPlay(program: Command, world: World, finish: Finish): void {
  forPlayer(program.command('play'))
    .description('start a match at once')
    .argument('<game>', GAME_IDS.join(' or '), read.game)
    .option('--level <level>', `play the computer: ${LEVELS.join(', ')} (default: medium)`, read.level)
    .option('--two-players', 'play a friend at this keyboard')
    .option('--lounge <address>', 'print an invite link from that lounge, and wait', read.address)
    .option('--rounds <n>', 'play this many rounds', read.wholeNumber('--rounds'))
    .option('--best-of <n>', 'stop once the series is decided', read.wholeNumber('--best-of'))
    .option('--first <who>', 'who starts: me, them or toss (default: toss)', read.first)
    .option('--seed <seed>', 'the same seed gives the same match')
    .option('--clock <seconds>', 'time for each move, in a lounge', read.wholeNumber('--clock'))
    .optionsGroup('Battleship:')
    .option('--rules <rules>', 'classic or quick (default: classic)', read.rules)
    .option('--fleet <lengths>', 'the ships, such as 5,4,3', read.fleet)
    .option('--shoot-again', 'a hit earns another shot')
    .option('--no-shoot-again', 'the turn passes after a hit')
    .option('--no-touching', 'ships may not touch, not even at a corner')
    .optionsGroup('Tangram (alone, unless --level or --lounge names an opponent):')
    .option('--figure <name>', 'the figure to make; give it again for several', read.each)
    .option('--figures <file>', 'your own figures, in our notation or from gTans')
    .option('--fastest <n>', 'a round of this many figures, from 1 to 20', read.wholeNumber('--fastest'))
    .option('--weapons', 'Wind, Bang Table and Blackout in a race (the default)')
    .option('--no-weapons', 'a race without them')
    .optionsGroup('Hangman (alone, where --level picks easier or harder words):')
    .option('--theme <name>', 'where the words come from, such as animals (default: any)')
    .option('--words <file>', 'your own words: a list, or a CSV with clues')
    .option('--reverse', 'you set the word, and the computer guesses')
    .addHelpText(
      'after',
      examples(
        ['play battleship --level hard --rules quick', 'A quick battle with the computer'],
        ['play tictactoe --two-players --best-of 5', 'A series for two at one keyboard'],
        ['play tangram --fastest 5 --level medium', 'Race the computer through five figures'],
        ['play hangman --words spelling.csv --rounds 10', 'Practise your own words'],
        ['play battleship --lounge 192.168.1.20 --clock 30', 'Invite a friend, with 30 seconds a move'],
      ),
    )
    .action(async (game: GameId, flags: PlayFlags) => {
      const { play } = await import('./play.ts');
      finish(await play(world, game, flags));
    });
}

function addTutorial(program: Command, world: World, finish: Finish): void {
  forPlayer(program.command('tutorial'))
    .description('watch a round that explains itself')
    .argument('<game>', GAME_IDS.join(' or '), read.game)
    .addHelpText('after', examples(['tutorial tangram', 'Space pauses, and the arrows go back and on']))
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

function addFigures(program: Command, world: World, finish: Finish): void {
  program
    .command('figures')
    .description('check and solve a file of tangram figures, or the built-in ones')
    .argument('[file]', 'in our notation, or from gTans')
    .option('--json', 'with a solution of each, for a script to read')
    .addHelpText(
      'after',
      examples(
        ['figures', 'List the names that --figure takes'],
        ['figures mine.figures', 'See what is skipped, and why'],
      ),
    )
    .action(async (file: string | undefined, { json = false }: { readonly json?: boolean }) => {
      const { figures } = await import('../games/tangram/figures-command.ts');
      finish(await figures(world, file, json));
    });
}

function addProof(program: Command, world: World, finish: Finish): void {
  program
    .command('proof')
    .description("play Battleship's levels against each other, and write the scores")
    .option('--rounds <n>', 'rounds for each pairing (default: 100)', read.wholeNumber('--rounds'))
    .option('--seed <seed>', 'the same seed gives the same result')
    .option('--out <file>', 'where the scores go (default: ai_proof.csv)')
    .option('--separator <character>', 'between the fields, or "tab" (default: a comma)')
    .option('--workers <n>', 'threads to play on (default: one for each core)', read.wholeNumber('--workers'))
    .addHelpText('after', examples(['proof --rounds 10000 --seed 7', 'A long proof that anyone can repeat']))
    .action(async (flags: ProofFlags) => {
      const { proof } = await import('../games/battleship/proof/command.ts');
      finish(await proof(world, flags));
    });
}

function programFor(world: World, finish: Finish): Command {
  const { player } = userFolders(world.env);
  const program = new Command('crosscade')
    .description(manifest.description)
    .version(manifest.version)
    .exitOverride()
    .configureOutput({
      writeOut: (text) => world.stdout.write(text),
      writeErr: (text) => world.stderr.write(text),
      outputError: () => undefined,
    })
    .addHelpText(
      'after',
      examples(
        ['', 'Open the menu'],
        ['play battleship --level hard', 'Play the computer'],
        ['host --lan', 'Open a lounge for terminals and browsers on this network'],
        ['join 192.168.1.20', "Enter a friend's lounge"],
      ) +
        `\n\nSettings and history are in ${player}\nThe log of the last run is ${logFile(world.env)}\nSet CROSSCADE_HOME to keep them elsewhere.`,
    );
  forPlayer(program.command('menu'))
    .description("the arcade's menu, which opens no port (the default)")
    .addHelpText('after', examples(['menu --name Ann', 'Play as Ann'], ['menu --plain', 'For a screen reader']))
    .action(async (flags: PlayerFlags) => finish(await launch(world, flags, { at: 'menu' })));
  const forPlayers = [addPlay, addHost, addJoin, addBackup, addTutorial, addStats, addReplay];
  for (const add of [...forPlayers, addWords, addFigures, addProof, addArena, addBot]) add(program, world, finish);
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
    if (error instanceof read.UsageError) fail(EXIT.usage, error.message);
    else if (!(error instanceof CommanderError)) throw error;
    else if (error.code === 'commander.help' && error.exitCode !== 0) exitCode = EXIT.usage;
    else if (error.exitCode !== 0) fail(EXIT.usage, reworded(error, known ? `crosscade ${args[0]}` : 'crosscade'));
  }
  return exitCode;
}
