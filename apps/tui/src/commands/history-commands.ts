import type { Command } from 'commander';
import { Option } from 'commander';
import { capabilitiesOf } from '../own-machine.ts';
import type { World } from '../platform/world.ts';
import * as read from './arguments.ts';
import type { ReplayFlags, StatsFlags } from './history.ts';
import type { Finish } from './subcommand.ts';
import { examples, FORCE } from './subcommand.ts';

export function addStats(program: Command, world: World, finish: Finish): void {
  program
    .command('stats')
    .description('print what you have won and lost, and your last matches')
    .option('--name <name>', "another player's of this device", read.name)
    .addOption(new Option('--json', 'for a script to read').conflicts('csv'))
    .option('--csv', 'for a spreadsheet: a row for each game, opponent and level')
    .addHelpText('after', examples(['stats --name Bo --csv > bo.csv', "Save Bo's results"]))
    .action(async (flags: StatsFlags) => finish(await (await import('./history.ts')).stats(world, flags)));
}

export function addReplay(program: Command, world: World, finish: Finish): void {
  const command = program
    .command('replay')
    .description('step through a past match')
    .option('--name <name>', "another player's last match", read.name)
    .option('--plain', 'in lines, for screen readers and scripts')
    .action(async (which: string | undefined, flags: ReplayFlags) =>
      finish(await (await import('./history.ts')).replay(world, which, flags)),
    );
  if (!capabilitiesOf(world).files) return void command.argument('[id]', 'from "stats" (default: your last match)');
  command
    .argument('[id-or-file]', 'an id from "crosscade stats", or an exported file (default: your last match)')
    .option('--export <file>', 'write it to a file instead, which opens in a browser too')
    .option(...FORCE)
    .addHelpText(
      'after',
      examples(['replay --export final.json', 'Keep your last match'], ['replay final.json', 'Watch it again']),
    );
}

export function addExport(program: Command, world: World, finish: Finish): void {
  program
    .command('export')
    .description('save all that this device keeps of its players to one file')
    .argument('<file>', 'to import in another terminal, or in a browser under Settings')
    .option(...FORCE)
    .addHelpText('after', examples(['export arcade.json', 'Take your history and seats along']))
    .action(async (file: string, { force }: { force?: true }) =>
      finish(await (await import('./history.ts')).moveData(world, 'export', file, force)),
    );
}

export function addImport(program: Command, world: World, finish: Finish): void {
  program
    .command('import')
    .description('add an exported file to what this device keeps, replacing nothing')
    .argument('<file>', 'from a terminal or a browser')
    .addHelpText('after', examples(['import crosscade-data.json', 'Carry on from a browser']))
    .action(async (file: string) => finish(await (await import('./history.ts')).moveData(world, 'import', file)));
}
