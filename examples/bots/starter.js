// A Battleship bot to build on: crosscade arena "node my-bot.js" medium
const CELLS = Array.from({ length: 100 }, (_, index) => ({ x: index % 10, y: Math.floor(index / 10) }));
const name = ({ x, y }) => `${'ABCDEFGHIJ'[x]}${y + 1}`;
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

// Math.random takes no seed, and with the arena's a run can be repeated.
let rules, seed;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const choice = (items) => items[Math.floor(random() * items.length)];

/** Drops each ship at random until it lies clear of the others. */
function place() {
  const [ships, taken, gap] = [[], [], rules.touching ? 1 : 2];
  const clear = (cell) => cell.x < 10 && cell.y < 10 && taken.every((other) => distance(cell, other) >= gap);
  while (ships.length < rules.fleet.length) {
    const [ship, { x, y }, direction] = [rules.fleet[ships.length], choice(CELLS), choice(['across', 'down'])];
    const cells = Array.from({ length: ship.length }, (_, i) =>
      direction === 'across' ? { x: x + i, y } : { x, y: y + i },
    );
    if (!cells.every(clear)) continue;
    ships.push({ name: ship.name, at: name({ x, y }), direction });
    taken.push(...cells);
  }
  return ships;
}

/** Next to a hit if there is room, and otherwise anywhere new. */
function shoot(shots) {
  const results = new Map(shots.map(({ at, result }) => [at, result]));
  const hits = CELLS.filter((cell) => results.get(name(cell)) === 'hit');
  const fresh = CELLS.filter((cell) => !results.has(name(cell)));
  const promising = fresh.filter((cell) => hits.some((hit) => distance(cell, hit) === 1));
  return name(choice(promising.length > 0 ? promising : fresh));
}

const reply = (fields) => console.log(JSON.stringify(fields)); // Debug with console.error.

function answer(message) {
  if (message.type === 'hello') {
    ({ rules, seed } = message);
    reply({ name: 'starter.js' });
  } else if (message.type === 'place') reply({ ships: place() });
  else if (message.type === 'shoot') reply({ at: shoot(message.shots) });
}

// Imported this way, the file runs wherever it is copied: as an ES module or as CommonJS.
import('node:readline').then(({ createInterface }) =>
  createInterface({ input: process.stdin }).on('line', (line) => answer(JSON.parse(line))),
);
