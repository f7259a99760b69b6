import {
  CLUE_CHARACTERS,
  guessProblem,
  lettersOf,
  parseWord,
  placesOf,
  WORD_CHARACTERS,
} from '@crosscade/core/games/hangman';
import type { Key, Stage, Step } from '../../play/presenter.ts';

export interface HangmanUi {
  /** Where typing goes. With no field open, a letter is a guess. */
  readonly field: 'guess' | 'secret' | 'clue' | null;
  /** The whole word being guessed. */
  readonly guess: string;
  /** The word being set, which a screen masks. */
  readonly secret: string;
  readonly clue: string;
}

/** `open` is the field for the whole word. A screen with fields of its own needs only `guess` and `set`. */
export type HangmanIntent =
  | { readonly type: 'guess'; readonly text: string }
  | { readonly type: 'set'; readonly word: string; readonly clue: string | null }
  | { readonly type: 'open' | 'close' };

export type Puzzle = Stage<'hangman'>;

type Outcome = Step<'hangman', HangmanUi>;

/** What there is for this player to do. */
export type Role = 'setting' | 'guessing' | 'watching';

export function roleOf({ view, seat, ending }: Puzzle['snapshot']): Role {
  if (ending || seat === null) return 'watching';
  if (view.places.length === 0) return seat === view.setter ? 'setting' : 'watching';
  return seat === view.guesser ? 'guessing' : 'watching';
}

const EMPTY_HANDED: HangmanUi = { field: null, guess: '', secret: '', clue: '' };

export const begin = ({ snapshot }: Puzzle): HangmanUi =>
  roleOf(snapshot) === 'setting' ? { ...EMPTY_HANDED, field: 'secret' } : EMPTY_HANDED;

/** The computer has no use for a clue. */
export const takesClue = ({ players, view }: Puzzle['snapshot']): boolean => !players[view.guesser]?.level;

/** While it is, every character belongs to the field, `?` too. */
export const isTyping = ({ ui, snapshot }: { readonly ui: HangmanUi } & Pick<Puzzle, 'snapshot'>): boolean =>
  ui.field !== null && roleOf(snapshot) !== 'watching' && !snapshot.curtain && !snapshot.playback;

const MOST_TYPED = { guess: WORD_CHARACTERS, secret: WORD_CHARACTERS, clue: CLUE_CHARACTERS };

function guess(ui: HangmanUi, { snapshot }: Puzzle, text: string): Outcome {
  const word = parseWord(text);
  const notice = guessProblem(snapshot.view.guesses, text) ?? (word.ok ? null : word.reason);
  return notice ? { ui: EMPTY_HANDED, notice } : { ui: { ...ui, ...EMPTY_HANDED }, move: { type: 'guess', text } };
}

export function onIntent(ui: HangmanUi, stage: Puzzle, intent: HangmanIntent): Outcome {
  const role = roleOf(stage.snapshot);
  if (role !== (intent.type === 'set' ? 'setting' : 'guessing')) return { ui, notice: 'It is not your turn.' };
  if (intent.type === 'guess') return guess(ui, stage, intent.text);
  if (intent.type !== 'set') return { ui: { ...EMPTY_HANDED, field: intent.type === 'open' ? 'guess' : null } };
  const word = parseWord(intent.word, intent.clue);
  if (!word.ok) return { ui, notice: word.reason };
  // What was typed stays in hand, in case the referee refuses it.
  return { ui, move: { type: 'set', word: word.value.text, clue: word.value.clue } };
}

function submit(ui: HangmanUi, stage: Puzzle): Outcome {
  if (ui.field === 'guess') return ui.guess.trim() === '' ? { ui: EMPTY_HANDED } : guess(ui, stage, ui.guess);
  const set = onIntent(ui, stage, { type: 'set', word: ui.secret, clue: ui.clue });
  return set.move && ui.field === 'secret' && takesClue(stage.snapshot) ? { ui: { ...ui, field: 'clue' } } : set;
}

function edit(ui: HangmanUi, field: NonNullable<HangmanUi['field']>, stage: Puzzle, key: Key): Outcome | null {
  if (key === 'enter') return submit(ui, stage);
  if (key === 'backspace') return { ui: { ...ui, [field]: placesOf(ui[field]).slice(0, -1).join('') } };
  if (key === 'escape' && field === 'guess') return { ui: EMPTY_HANDED };
  if (['tab', 'backtab', 'up', 'down'].includes(key) && field !== 'guess' && takesClue(stage.snapshot)) {
    return { ui: { ...ui, field: field === 'secret' ? 'clue' : 'secret' } };
  }
  const character = key === 'space' ? ' ' : key;
  if ([...character].length !== 1) return null;
  const typed = (ui[field] + character).normalize('NFC');
  if ([...typed].length <= MOST_TYPED[field]) return { ui: { ...ui, [field]: typed } };
  return { ui, notice: `A ${field === 'clue' ? 'clue' : 'word'} has at most ${MOST_TYPED[field]} characters.` };
}

/** Only a letter guesses, so no other key can cost a life. */
export function onKey(ui: HangmanUi, stage: Puzzle, key: Key): Outcome | null {
  const role = roleOf(stage.snapshot);
  if (role === 'watching') return null;
  if (ui.field !== null) return edit(ui, ui.field, stage, key);
  if (key === 'enter') return onIntent(ui, stage, { type: 'open' });
  return /^\p{L}$/u.test(key) && lettersOf(key).length === 1 ? guess(ui, stage, key) : null;
}

/** A word is set in one line, with any clue after a colon. */
export function onLine(ui: HangmanUi, stage: Puzzle, text: string): Outcome {
  if (roleOf(stage.snapshot) !== 'setting') return onIntent(ui, stage, { type: 'guess', text });
  const [word = '', ...clue] = text.split(':');
  return onIntent(ui, stage, { type: 'set', word, clue: clue.join(':') });
}
