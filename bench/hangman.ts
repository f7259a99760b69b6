// How often the computer finds a word, what a move costs it, and how fast a long list is read.
//   npx tsx bench/hangman.ts [speed|list|junk|known|unknown|themes] [SEED] [WORDS]
import { candidates, hangmanBot } from '../packages/ai/src/games/hangman/bot.ts';
import { Dictionary, plainSpelling } from '../packages/ai/src/games/hangman/dictionary.ts';
import { MOST_LIST_BYTES, openListFile, readWordList } from '../packages/client/src/games/hangman/word-list/index.ts';
import type { Level, Turn } from '../packages/client/src/index.ts';
import { LEVELS } from '../packages/client/src/index.ts';
import type { HangmanView } from '../packages/core/src/games/hangman/index.ts';
import { THEMES, wordsOf } from '../packages/core/src/games/hangman/index.ts';
import { hangman } from '../packages/core/src/games/hangman/rules.ts';
import { pick, seededRng, shuffled, unwrap } from '../packages/core/src/kernel/index.ts';

const [only, seed = 'bench', most = 'Infinity'] = process.argv.slice(2);

const report = (row: object): void => console.log(JSON.stringify(row));
const rounded = (value: number): number => Number(value.toFixed(2));
const themeWords = THEMES.flatMap(wordsOf).map(({ text }) => text);

/** One round under the real rules. */
async function finds(text: string, guess: (view: HangmanView) => string | Promise<string>): Promise<boolean> {
  let state = hangman.start({ players: 1, guesser: 0, language: 'en', dealt: { text, clue: null, theme: '' } });
  while (!hangman.outcome(state))
    state = unwrap(hangman.apply(state, 0, { type: 'guess', text: await guess(hangman.view(state, 0)) }, 0));
  return hangman.outcome(state)?.verdicts[0] === 'won';
}

async function winRate(level: Level, dictionary: Dictionary, secrets: readonly string[]): Promise<object> {
  const rng = seededRng(`${seed}/${level}`);
  // Rounds open alike, so each position is thought about once.
  const thought = new Map<string, string[]>();
  const guess = (view: HangmanView): string => {
    if (level === 'beginner' || level === 'medium') return pick(rng, candidates(level, view, null));
    const key = `${view.places.join()}/${view.guesses.map(({ text }) => text).join('')}`;
    const letters = thought.get(key) ?? candidates(level, view, dictionary);
    thought.set(key, letters);
    return pick(rng, letters);
  };
  let wins = 0;
  for (const secret of secrets) if (await finds(secret, guess)) wins++;
  const share = wins / secrets.length;
  const error = Math.sqrt((share * (1 - share)) / secrets.length);
  return { level, words: secrets.length, percent: rounded(100 * share), error: rounded(100 * error) };
}

async function winRates(part: string, known: readonly string[], secrets: readonly string[]): Promise<void> {
  const dictionary = new Dictionary(known);
  for (const level of LEVELS) report({ part, ...(await winRate(level, dictionary, secrets.slice(0, Number(most)))) });
}

const scowl = async (): Promise<readonly string[]> => (await import('../packages/ai/src/games/hangman/scowl.ts')).SCOWL;

/** Each spelling once, so that no word held out is also kept under another accent or capital. */
const mixed = async (): Promise<string[]> =>
  shuffled(seededRng(seed), [...new Set((await scowl()).map(plainSpelling))]);

const isLong = (word: string): boolean => word.length >= 4;

const parts: Readonly<Record<string, () => Promise<void> | void>> = {
  // It comes first, to meet cold code. Loading is left out: here it would measure tsx, which compiles the JSON.
  async speed() {
    await scowl();
    const bot = hangmanBot('expert', seed);
    const times: number[] = [];
    for (const secret of [...themeWords, 'x'.repeat(40), 'the quick brown fox jumps over a lazy dog'.slice(0, 40)])
      await finds(secret, async (view) => {
        const start = performance.now();
        const move = await bot.move({ view, round: 1 } as Turn<'hangman'>);
        times.push(performance.now() - start);
        return move.type === 'guess' ? move.text : '';
      });
    const [firstMs, secondMs] = times.map(rounded);
    const meanMs = rounded(times.reduce((sum, time) => sum + time) / times.length);
    report({ part: 'speed', moves: times.length, firstMs, secondMs, meanMs, worstMs: rounded(Math.max(...times)) });
  },
  async list() {
    const rng = seededRng(seed);
    const word = (): string => String.fromCharCode(...Array.from({ length: 9 }, () => 97 + rng.below(26)));
    const words = Array.from({ length: 500_000 }, word);
    const files = {
      lines: words.join('\n'),
      commas: words.join(', '),
      numbered: words.map((text, index) => `${index + 1}. ${text}`).join('\r\n'),
      csv: ['word,clue', ...words.map((text) => `${text},"a, b"`)].join('\r\n'),
    };
    for (const [form, text] of Object.entries(files)) {
      const bytes = Buffer.from(text);
      const start = performance.now();
      const { length } = unwrap(readWordList(unwrap(await openListFile(bytes)).text)).words;
      report({ part: 'list', form, words: length, ms: Math.round(performance.now() - start) });
    }
  },
  /** Files of the greatest size that are no lists, against a good one. */
  junk() {
    const rng = seededRng(seed);
    const filled = (unit: string): string => unit.repeat(Math.floor(MOST_LIST_BYTES / Buffer.byteLength(unit)));
    const word = (): string => String.fromCharCode(...Array.from({ length: 9 }, () => 97 + rng.below(26)));
    const timed = (text: string): number => {
      const start = performance.now();
      readWordList(text);
      return performance.now() - start;
    };
    const good = timed(Array.from({ length: MOST_LIST_BYTES / 10 }, word).join('\n'));
    report({ part: 'junk', goodMs: Math.round(good) });
    const units = [
      '1\n',
      '1234\n',
      '\n',
      '    \n',
      'a',
      'a ',
      ' ',
      ',',
      'abcd,',
      '"',
      '"a"b',
      '"abc\n',
      'a,"b"c\n',
      '(',
      '- a:\n',
      '# ab\n',
      '**a',
      'я、',
      '<b>a</b>\tb\n',
      ',,,,,,,,\n',
      'a - b\n',
      'a\u0301',
    ];
    for (const unit of units) report({ part: 'junk', unit, timesGood: rounded(timed(filled(unit)) / good) });
  },
  known: async () => winRates('known', await scowl(), (await mixed()).filter(isLong)),
  async unknown() {
    const words = await mixed();
    const tenth = Math.floor(words.length / 10);
    await winRates('unknown', words.slice(tenth), words.slice(0, tenth).filter(isLong));
  },
  themes: async () => winRates('themes', await scowl(), themeWords),
};

if (only !== undefined && !(only in parts)) throw new Error(`Choose a part from ${Object.keys(parts).join(', ')}.`);
for (const [name, run] of Object.entries(parts)) if (only === undefined || only === name) await run();
