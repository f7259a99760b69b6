// A Four in a Row bot to build on: crosscade arena "node my-bot.js" medium --game fourinarow

// Math.random takes no seed, and with the arena's a run can be repeated.
let seed;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const choice = (items) => items[Math.floor(random() * items.length)];

const COLUMNS = [1, 2, 3, 4, 5, 6, 7];

/** Whether a disc of this player's, dropped in this column, would win. */
function makesFour(stacks, column, player) {
  function run(across, up) {
    let steps = 1;
    while (stacks[column + steps * across]?.[stacks[column].length + steps * up] === player) steps++;
    return steps - 1;
  }
  return run(0, -1) >= 3 || [-1, 0, 1].some((up) => run(1, up) + run(-1, -up) >= 3);
}

/** Wins if it can, blocks if it must, and otherwise stays near the middle. */
function choose({ moves }) {
  const stacks = Object.fromEntries(COLUMNS.map((column) => [column, []]));
  moves.forEach((column, turn) => stacks[column].push(turn % 2));
  const me = moves.length % 2;
  const free = COLUMNS.filter((column) => stacks[column].length < 6);
  const wins = free.filter((column) => makesFour(stacks, column, me));
  const blocks = free.filter((column) => makesFour(stacks, column, 1 - me));
  const middle = free.filter((column) => column >= 3 && column <= 5);
  return { column: choice([wins, blocks, middle, free].find((columns) => columns.length > 0)) };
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
