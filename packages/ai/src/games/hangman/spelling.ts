import type { Pattern } from './pattern.ts';
import { BLANK, codeAt, LETTERS } from './pattern.ts';

/** Stands before the first letter and after the last. */
const EDGE = LETTERS;
const SYMBOLS = LETTERS + 1;

const ORDER = 4;

/** How far a context's own counts give way to the shorter context's, for each different letter seen after it. */
const CAUTION = 2;

/** Steps for one word. A pattern with long runs of blanks is judged by shorter contexts, to stay within them. */
const MOST_STEPS = 120_000;

export interface Reading {
  /** The chance that a made-up word fits the pattern. */
  readonly likelihood: number;
  /** For each letter, the chance that a blank of such a word holds it. */
  readonly chances: readonly number[];
}

function countRuns(groups: readonly (readonly string[])[]): Float32Array {
  const counts = new Float32Array(SYMBOLS ** ORDER);
  const contexts = SYMBOLS ** (ORDER - 1);
  groups.forEach((words) => {
    for (const word of words)
      for (let place = 0, context = contexts - 1; place <= word.length; place++) {
        const run = context * SYMBOLS + (place < word.length ? codeAt(word, place) : EDGE);
        counts[run] = (counts[run] ?? 0) + 1;
        context = run % contexts;
      }
  });
  return counts;
}

/** Turns counts of runs into each last letter's chance, for runs of this length and all shorter (Witten–Bell). */
function smoothed(counts: Float32Array): Float32Array[] {
  if (counts.length === 1) return [Float32Array.of(1 / SYMBOLS)];
  const size = counts.length / SYMBOLS;
  const shorter = new Float32Array(size);
  for (let start = 0; start < counts.length; start += size)
    for (let run = 0; run < size; run++) shorter[run] = (shorter[run] ?? 0) + (counts[start + run] ?? 0);
  const tables = smoothed(shorter);
  for (let start = 0; start < counts.length; start += SYMBOLS) {
    let total = 0;
    let weight = 0;
    for (let run = start; run < start + SYMBOLS; run++) {
      total += counts[run] ?? 0;
      if (counts[run]) weight += CAUTION;
    }
    weight ||= 1;
    for (let next = 0, like = start % size; next < SYMBOLS; next++)
      counts[start + next] =
        ((counts[start + next] ?? 0) + weight * (shorter[like + next] ?? 1 / SYMBOLS)) / (total + weight);
  }
  return [...tables, counts];
}

type Choices = readonly (readonly number[])[];

const stepsFor = (choices: Choices, order: number): number =>
  choices.reduce(
    (sum, _, end) =>
      sum + choices.slice(Math.max(0, end + 1 - order), end + 1).reduce((ways, { length }) => ways * length, 1),
    0,
  );

/** One place of a word, with every context that can come before it. */
interface Step {
  readonly codes: readonly number[];
  readonly contexts: Int32Array;
  /** Of reaching each context. */
  readonly chances: Float64Array;
  /** How many contexts are left once their oldest letter is dropped. Those that then agree lie this far apart. */
  readonly kept: number;
}

function forward(table: Float32Array, choices: Choices, order: number): Step[] {
  const span = SYMBOLS ** (order - 1);
  let [contexts, chances] = [Int32Array.of(span - 1), Float64Array.of(1)];
  return choices.map((codes, place) => {
    const kept = contexts.length / (choices[place + 1 - order]?.length ?? 1);
    const step = { codes, contexts, chances, kept };
    [contexts, chances] = [new Int32Array(kept * codes.length), new Float64Array(kept * codes.length)];
    for (let from = 0; from < step.contexts.length; from++) {
      const start = (step.contexts[from] ?? 0) * SYMBOLS;
      const shifted = start % span;
      for (let choice = 0, to = (from % kept) * codes.length; choice < codes.length; choice++, to++) {
        const code = codes[choice] ?? 0;
        contexts[to] = shifted + code;
        chances[to] = (chances[to] ?? 0) + (step.chances[from] ?? 0) * (table[start + code] ?? 0);
      }
    }
    return step;
  });
}

/** The chance of the rest of the word from each context, and of the whole word through each choice of letter. */
function backward(
  table: Float32Array,
  { codes, contexts, chances, kept }: Step,
  onward: Float64Array | null,
): Record<'rests' | 'through', Float64Array> {
  const [rests, through] = [new Float64Array(contexts.length), new Float64Array(codes.length)];
  for (let from = 0; from < contexts.length; from++) {
    const start = (contexts[from] ?? 0) * SYMBOLS;
    for (let choice = 0, to = (from % kept) * codes.length; choice < codes.length; choice++, to++) {
      const rest = (table[start + (codes[choice] ?? 0)] ?? 0) * (onward?.[to] ?? 1);
      rests[from] = (rests[from] ?? 0) + rest;
      through[choice] = (through[choice] ?? 0) + (chances[from] ?? 0) * rest;
    }
  }
  return { rests, through };
}

/** How English is spelled: the chance of each letter after the three before it. It serves for words never seen. */
export class Spelling {
  /** By the length of the run. */
  readonly #tables: readonly Float32Array[];

  constructor(groups: readonly (readonly string[])[]) {
    this.#tables = smoothed(countRuns(groups));
  }

  /** Sums over every way to fill the blanks, by the forward–backward algorithm. */
  read({ places, open }: Pattern, words = 1): Reading {
    const choices = [...places.map((code) => (code === BLANK ? open : [code])), [EDGE]];
    let order = ORDER;
    while (order > 2 && stepsFor(choices, order) * words > MOST_STEPS) order--;
    const table = this.#tables[order] ?? new Float32Array();
    const steps = forward(table, choices, order);
    const absent = new Array<number>(LETTERS).fill(1);
    let onward: Float64Array | null = null;
    let likelihood = 0;
    for (const [place, step] of [...steps.entries()].reverse()) {
      const { rests, through } = backward(table, step, onward);
      onward = rests;
      likelihood = through.reduce((sum, chance) => sum + chance);
      // Blanks are taken as independent here, which is close, and spares a pass for each letter.
      if (places[place] === BLANK)
        open.forEach(
          (code, choice) => (absent[code] = (absent[code] ?? 1) * (1 - (through[choice] ?? 0) / likelihood)),
        );
    }
    return { likelihood, chances: absent.map((chance) => 1 - chance) };
  }
}
