import { counted } from '@crosscade/client';
import { DONE, printable } from '@crosscade/core/kernel';
import type { Command } from 'commander';
import type { Finish } from '../../commands/subcommand.ts';
import { examples } from '../../commands/subcommand.ts';
import type { World } from '../../platform/world.ts';
import type { ListFlags } from './list-flags.ts';

export function addWords(program: Command, world: World, finish: Finish): void {
  program
    .command('words')
    .description('show how a list of hangman words is read')
    .argument('<file>', "a text list, a CSV, an .xlsx workbook, Anki's or Quizlet's text export, or KVTML")
    .option('--language <tag>', 'of the words, such as es (default: by the header, or the script and your locale)')
    .option('--encoding <label>', 'of a file that is not UTF-8, such as windows-1252')
    .option('--columns <list>', 'the columns of words and clues, such as 2,1; or all')
    .option('--header', 'the first row names the columns')
    .option('--no-header', 'the first row is words')
    .option('--json', 'for a script to read')
    .addHelpText('after', examples(['words spelling.csv', 'See the words and clues, and what is skipped']))
    .action(async (path: string, flags: ListFlags & { readonly json?: boolean }) => {
      const list = await (await import('./list-flags.ts')).readByFlags(world, path, flags);
      if (!list.ok) return finish(list);
      const { aboutLines, skippedLines, wordLines } = await import('../../platform/word-file.ts');
      const { ownTitle: title, language, words, header, remarks } = list.value;
      const skipped = list.value.skipped.map(({ line, reason }) => ({ line, reason }));
      const total = `${counted(words.length, 'word', 'words')} read, ${skipped.length} skipped.`;
      const lines = flags.json
        ? [JSON.stringify({ title, language, words, skipped, header, remarks })]
        : [...wordLines(words), ...skippedLines(list.value.skipped), ...aboutLines(list.value), ...remarks, total].map(
            printable,
          );
      world.stdout.write(`${lines.join('\n')}\n`);
      finish(DONE);
    });
}
