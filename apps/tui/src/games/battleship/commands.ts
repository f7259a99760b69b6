import type { Command } from 'commander';
import * as read from '../../commands/arguments.ts';
import type { Finish } from '../../commands/subcommand.ts';
import { examples, FORCE } from '../../commands/subcommand.ts';
import type { World } from '../../platform/world.ts';
import type { ProofFlags } from './proof/command.ts';

export function addProof(program: Command, world: World, finish: Finish): void {
  program
    .command('proof')
    .description("play Battleship's levels against each other, and write the scores")
    .option('--rounds <n>', 'rounds for each pairing (default: 100)', read.wholeNumber('--rounds'))
    .option('--seed <seed>', 'the same seed gives the same result')
    .option('--out <file>', 'where the scores go (default: ai_proof.csv)')
    .option(...FORCE)
    .option('--separator <character>', 'between the fields, or "tab" (default: a comma)')
    .option('--workers <n>', 'threads to play on (default: one for each core)', read.wholeNumber('--workers'))
    .addHelpText('after', examples(['proof --rounds 10000 --seed 7', 'A long proof that anyone can repeat']))
    .action(async (flags: ProofFlags) => {
      const { proof } = await import('./proof/command.ts');
      finish(await proof(world, flags));
    });
}
