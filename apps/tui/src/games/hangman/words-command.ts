import { counted } from '@crosscade/client';
import type { ReadList } from '@crosscade/client/word-list';
import { DONE, printable } from '@crosscade/core/kernel';
import type { Command } from 'commander';
import type { Finish } from '../../commands/subcommand.ts';
import { examples } from '../../commands/subcommand.ts';
import type { World } from '../../platform/world.ts';

const wordLines = ({ words }: ReadList): string[] =>
  words.map(({ text, clue }) => printable(clue === null ? text : `${text}  (clue: ${clue})`));

const total = ({ words, skipped }: ReadList): string =>
  `${counted(words.length, 'word')} read, ${skipped.length} skipped.`;

export function addWords(program: Command, world: World, finish: Finish): void {
  program
    .command('words')
    .description('show how a list of hangman words is read')
    .argument('<file>', 'one word to a line, words with commas between, or a CSV or TSV with clues')
    .option('--json', 'for a script to read')
    .addHelpText('after', examples(['words spelling.csv', 'See the words and clues, and what is skipped']))
    .action(async (path: string, { json = false }: { readonly json?: boolean }) => {
      const { loadWordFile, skippedLines } = await import('../../platform/word-file.ts');
      const file = await loadWordFile(path);
      if (!file.ok) return finish(file);
      const { words, skipped } = file.value;
      const lines = json
        ? [JSON.stringify({ words, skipped })]
        : [...wordLines(file.value), ...skippedLines(file.value), total(file.value)];
      world.stdout.write(`${lines.join('\n')}\n`);
      finish(DONE);
    });
}
