import { readdirSync } from 'node:fs';
import { join } from 'node:path';

const GAMES = readdirSync(join(import.meta.dirname, '../packages/core/src/games'), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => name);

/**
 * However it is spelt: "tictactoe", "TicTacToe", "Tic-tac-toe" or "TIC_TAC_TOE".
 * @param {string} game
 */
const spellingsOf = (game) => new RegExp([...game].join('[-_ ]?'), 'gi');

/**
 * Also within camel case, but not as "nim" is in "animal".
 * @param {string} text
 * @param {number} index
 */
const startsWord = (text, index) =>
  index === 0 || /^(?:[^A-Za-z].|[a-z][A-Z])$/s.test(text.slice(index - 1, index + 1));

/**
 * A game is named only in its own folders. A comment may take one for an example.
 * @type {import('eslint').Rule.RuleModule}
 */
export const gameNames = {
  meta: {
    type: 'problem',
    messages: {
      named: '"{{name}}" belongs in a folder games/{{game}}/. Let its manifest or its registry entry say what differs.',
    },
  },
  create: ({ filename, sourceCode, report }) => ({
    Program() {
      const comments = sourceCode.getAllComments();
      const others = GAMES.filter((game) => !filename.replaceAll('\\', '/').includes(`/games/${game}/`));
      for (const game of others) {
        for (const { 0: name, index } of sourceCode.text.matchAll(spellingsOf(game))) {
          if (!startsWord(sourceCode.text, index)) continue;
          if (comments.some(({ range: [start, end] = [0, 0] }) => start <= index && index < end)) continue;
          report({ loc: sourceCode.getLocFromIndex(index), messageId: 'named', data: { name, game } });
        }
      }
    },
  }),
};
