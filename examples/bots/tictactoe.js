// A tic-tac-toe bot to build on: crosscade arena "node my-bot.js" medium --game tictactoe

// Math.random takes no seed, and with the arena's a run can be repeated.
let seed;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const choice = (items) => items[Math.floor(random() * items.length)];

const LINES = ['123', '456', '789', '147', '258', '369', '159', '357'].map((line) => [...line].map(Number));

const hasLine = (cells) => LINES.some((line) => line.every((cell) => cells.includes(cell)));

/** Wins if it can, blocks if it must, and otherwise marks any cell. */
function choose({ moves }) {
  const mine = moves.filter((_cell, turn) => turn % 2 === moves.length % 2);
  const theirs = moves.filter((cell) => !mine.includes(cell));
  const free = [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((cell) => !moves.includes(cell));
  const wins = free.filter((cell) => hasLine([...mine, cell]));
  const blocks = free.filter((cell) => hasLine([...theirs, cell]));
  return { cell: choice([wins, blocks, free].find((cells) => cells.length > 0)) };
}

const reply = (fields) => console.log(JSON.stringify(fields)); // Debug with console.error.

function answer(message) {
  if (message.type === 'hello') {
    seed = message.seed;
    reply({ name: 'starter.js' });
  } else if (message.type === 'move') reply({ move: choose(message.view) });
}

// Imported this way, the file runs wherever it is copied: as an ES module or as CommonJS.
import('node:readline').then(({ createInterface }) =>
  createInterface({ input: process.stdin }).on('line', (line) => answer(JSON.parse(line))),
);
