// A hangman bot to build on: crosscade arena "node my-bot.js" medium --game hangman

// Math.random takes no seed, and with the arena's a run can be repeated.
let seed;
const random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
const choice = (items) => items[Math.floor(random() * items.length)];

const VOWELS = [...'eaoiu'];
const CONSONANTS = [...'rtnslcpdhmbgkfwyvzxjq'];

/** Tries vowels until the word shows enough of them, and then one of the commonest consonants. */
function choose({ places, guesses }) {
  const untried = (letter) => !guesses.some(({ text }) => text === letter);
  const [vowels, consonants] = [VOWELS.filter(untried), CONSONANTS.filter(untried)];
  const shown = places.filter((place) => VOWELS.includes(place?.toLowerCase())).length;
  if (vowels.length > 0 && (shown < places.length / 4 || consonants.length === 0))
    return { type: 'guess', text: vowels[0] };
  if (consonants.length > 0) return { type: 'guess', text: choice(consonants.slice(0, 2)) };
  return { type: 'miss' }; // The word has a letter that English lacks.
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
