import type { Command } from 'commander';
import type { Finish } from '../../commands/subcommand.ts';
import { examples } from '../../commands/subcommand.ts';
import type { World } from '../../platform/world.ts';
import type { TerminalGame } from '../terminal-game.ts';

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
      const { figures } = await import('./figures-command.ts');
      finish(await figures(world, file, json));
    });
}

export const tangram: TerminalGame<'tangram'> = {
  emblem: [
    '#                            ',
    '##                           ',
    '###       oooooo       ------',
    '####      oooooo      ------ ',
    '#####     oooooo     ------  ',
    '######    oooooo    ------   ',
    '#######   oooooo   ------    ',
    '########  oooooo  ------     ',
  ],
  board: async (...all) => (await import('./board.ts')).tangramBoard(...all),
  pages: {
    gallery: async (...all) => (await import('./pages.ts')).openGallery(...all),
    editor: async (...all) => (await import('./pages.ts')).openEditor(...all),
    scores: async (...all) => (await import('./pages.ts')).openHighScores(...all),
  },
  watching: (name) => ` The large board is ${name}'s.`,
  plain: async () => (await import('./plain.ts')).plainTangram,
  needsAScreen: true,
  flagsNote: 'alone, unless --level or --lounge names an opponent',
  examples: [['play tangram --fastest 5 --level medium', 'Race the computer through five figures']],
  deal: async (...all) => (await import('./deal.ts')).dealFigures(...all),
  commands: [addFigures],
};
