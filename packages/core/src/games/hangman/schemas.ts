import * as z from 'zod/mini';
import type { Schema } from '../../kernel/index.ts';
import { checked, LEVELS, printable, seatSchema, wholeNumber } from '../../kernel/index.ts';
import type { Setup } from './deal.ts';
import { parseLanguage } from './language.ts';
import { THEMES } from './themes.ts';
import type { HangmanMove, HangmanOptions, HangmanView } from './view.ts';
import { MOST_OWN_WORDS } from './view.ts';
import type { Word } from './word.ts';
import { flawIn, tidy } from './word.ts';

const players = z.literal([1, 2]);

/** Far beyond any word or clue, so that the rules can say what the limit is. */
const typed = z.string().check(z.maxLength(1_000));
const shown = typed.check(z.overwrite(printable));

/** Only a known tag is kept, so a language can carry no text of a player's. */
export const languageSchema: Schema<string> = typed.check((payload) => {
  const known = parseLanguage(payload.value);
  if (known.ok) payload.value = known.value;
  else payload.issues.push({ code: 'custom', message: known.reason, input: payload.value });
});

const language = z.optional(languageSchema);

const wordParts = { text: typed.check(z.overwrite(tidy)), clue: z.nullable(typed) };

function wordProblem(word: Word): string | null {
  const flaw = flawIn(word);
  return flaw && `A word of the list cannot be played: it has ${flaw}.`;
}

const word: Schema<Word> = checked(z.object(wordParts), wordProblem);

export const wordsSchema: Schema<readonly Word[]> = z.array(word);

function themeProblem({ theme, list }: HangmanOptions): string | null {
  if ((theme === 'own') !== (list !== null)) return 'The theme "own" and a list of words go together.';
  const ids = THEMES.map(({ id }) => id);
  if (['any', 'own', 'house', ...ids].includes(theme)) return null;
  return `There is no theme "${theme}": choose from ${ids.join(', ')}.`;
}

export const options: Schema<HangmanOptions> = checked(
  z.object({
    players,
    reverse: z._default(z.boolean(), false),
    theme: z._default(shown, 'any'),
    level: z._default(z.literal(LEVELS), 'medium'),
    list: z._default(
      z.nullable(
        z.object({ title: shown, language, words: z.array(word).check(z.minLength(1), z.maxLength(MOST_OWN_WORDS)) }),
      ),
      null,
    ),
    language,
  }),
  themeProblem,
);

export const setup: Schema<Setup> = checked(
  z.object({
    players,
    guesser: seatSchema,
    language,
    dealt: z.nullable(checked(z.object({ ...wordParts, theme: shown }), wordProblem)),
  }),
  (deal) => (deal.players === 1 && (deal.guesser !== 0 || !deal.dealt) ? 'A player alone is dealt a word.' : null),
);

export const move: Schema<HangmanMove> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('set'), word: typed, clue: z._default(z.nullable(typed), null), language }),
  z.object({ type: z.literal('guess'), text: typed }),
  z.object({ type: z.literal('miss') }),
]);

export const view: Schema<HangmanView> = z.object({
  guesser: seatSchema,
  setter: z.nullable(seatSchema),
  theme: z.nullable(shown),
  clue: z.nullable(shown),
  places: z.array(z.nullable(shown)),
  language: z._default(z.nullable(languageSchema), null),
  alphabets: z.array(z.literal(['latin', 'greek', 'cyrillic', 'other'])),
  guesses: z.array(z.object({ type: z.literal(['letter', 'word']), text: shown, found: wholeNumber(0) })),
  answer: z.nullable(z.array(shown)),
});
