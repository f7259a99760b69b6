import type { Address } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { DEFAULT_PORT } from '@crosscade/core/protocol';
import type { Command } from 'commander';
import { Option } from 'commander';
import { hostAddress } from '../arrival.ts';
import type { World } from '../platform/world.ts';
import { hasTerminal } from '../platform/world.ts';
import * as read from './arguments.ts';
import type { LoungeFlags } from './host.ts';
import type { PlayerFlags } from './launch.ts';
import { launch } from './launch.ts';
import type { ResultsFlags } from './results.ts';
import type { Finish } from './subcommand.ts';
import { examples, forPlayer } from './subcommand.ts';

const DATA = ['--data <dir>', "the lounge's folder (default: in your user folder)"] as const;

const databaseOption = (): Option =>
  new Option('--database <url>', 'a PostgreSQL database, which several nodes can share').conflicts('data');

interface HostFlags extends PlayerFlags, LoungeFlags {
  readonly headless?: true;
}

async function host(world: World, flags: HostFlags): Promise<Result<unknown>> {
  const { openLounge, serveOnly, sshLines } = await import('./host.ts');
  if (flags.headless ?? !hasTerminal(world)) return serveOnly(world, flags);
  const lounge = await openLounge(world, flags);
  // "npm start" comes here, and must still give a game to somebody whose machine can host none.
  if (!lounge.ok && lounge.code === 'no-sqlite')
    return launch(world, flags, { at: 'menu' }, (arcade) => arcade.announce(lounge.reason));
  if (!lounge.ok) return lounge;
  world.stdout.write(sshLines(lounge.value.ssh));
  const address = await hostAddress(lounge.value);
  return launch(world, flags, { at: 'menu', address }, (arcade) => (arcade.hosted = lounge.value));
}

export function addHost(program: Command, world: World, finish: Finish): void {
  forPlayer(program.command('host'))
    .description('open a lounge, which also serves the browser arcade')
    .option('--port <port>', 'the port to listen on; 0 picks a free one', read.port, DEFAULT_PORT)
    .option('--lan', 'let in other machines, not only this one')
    .option('--ssh <port>', 'also serve the terminal arcade over ssh; 0 picks a free port', read.port)
    .option('--headless', 'only serve, with no arcade in this terminal')
    .option(...DATA)
    .addOption(databaseOption())
    .option('--public-url <url>', 'where players reach the lounge through a proxy', read.publicUrl)
    .option('--trust-proxy', "take players' addresses from the proxy's X-Forwarded-For")
    .option('--keep-days <days>', 'drop the replays of older matches, and keep their results', read.days)
    .option('--limit <name=value>', 'set a limit; can be repeated', read.limit)
    .addHelpText(
      'after',
      examples(
        ['host --lan', 'Play with anyone on this network'],
        ['host --lan --ssh 2222', 'Let them in by ssh too, with nothing to install'],
        ['host --headless --public-url https://example.org/arcade/ --trust-proxy', 'Serve behind a proxy'],
        ['host --headless --database postgres://crosscade@db/crosscade', 'Be one node of several'],
        ['host --lan --limit graceSeconds=180', 'Wait longer for players who drop'],
      ),
    )
    .action(async (flags: HostFlags) => finish(await host(world, flags)));
}

export function addBackup(program: Command, world: World, finish: Finish): void {
  program
    .command('backup')
    .description("copy a lounge's data, while it runs or not")
    .argument('<dir>', 'a new folder, which "host --data" can then name')
    .option(...DATA)
    .addHelpText('after', examples(['backup lounge-monday', 'Copy the usual lounge']))
    .action(async (to: string, { data }: Pick<HostFlags, 'data'>) =>
      finish(await (await import('./host.ts')).backUp(world, to, data)),
    );
}

export function addCopyLounge(program: Command, world: World, finish: Finish): void {
  program
    .command('copy-lounge')
    .description('copy a stopped SQLite lounge into an empty PostgreSQL database')
    .option(...DATA)
    .requiredOption('--database <url>', 'the database to fill')
    .addHelpText(
      'after',
      examples(['copy-lounge --database postgres://crosscade@db/crosscade', 'Move the usual lounge']),
    )
    .action(async ({ data, database }: { data?: string; database: string }) =>
      finish(await (await import('./host.ts')).copyToPostgres(world, database, data)),
    );
}

export function addHostLink(program: Command, world: World, finish: Finish): void {
  program
    .command('host-link')
    .description('print a fresh host link for a lounge, and void the unused ones')
    .option(...DATA)
    .addOption(databaseOption())
    .addHelpText('after', examples(['host-link', 'Become a host of the usual lounge, while it runs or not']))
    .action(async (flags: HostFlags) => finish(await (await import('./host.ts')).printHostLink(world, flags)));
}

export function addResults(program: Command, world: World, finish: Finish): void {
  program
    .command('results')
    .description("print the results of a lounge's class round or tournament")
    .argument('<address>', "the lounge's, or a host link", read.address)
    .argument('[contest]', 'its id (default: the last one)')
    .option('--name <name>', 'the name under which you are its host on this device', read.name)
    .addOption(new Option('--json', 'for a script to read').conflicts('csv'))
    .option('--csv', 'for a spreadsheet: a row for each player and round')
    .addHelpText('after', examples(['results localhost --csv > week-3.csv', 'Take the last round home']))
    .action(async (address: Address, id: string | undefined, flags: ResultsFlags) =>
      finish(await (await import('./results.ts')).printResults(world, address, id, flags)),
    );
}
