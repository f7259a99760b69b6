import {
  CLUE_CHARACTERS,
  guessLanguage,
  guessProblem,
  parseLanguage,
  parseWord,
  WORD_CHARACTERS,
} from '@crosscade/core/games/hangman';
import type { Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { Key, Stage, Step } from '../../play/presenter.ts';

export interface HangmanUi {
  /** Where typing goes. With no field open, a letter is a guess. */
  readonly field: 'guess' | 'secret' | 'clue' | 'language' | null;
  /** The whole word being guessed. */
  readonly guess: string;
  /** The word being set, which a screen masks. */
  readonly secret: string;
  readonly clue: string;
  /** Of the word being set, by its name or its tag. While it is empty, the word's script decides. */
  readonly language: string;
  /** The key that the arrows are on, once they have been used. */
  readonly cursor: number | null;
}

/** `open` is the field for the whole word. A screen with fields of its own needs only `guess` and `set`. */
export type HangmanIntent =
  | { readonly type: 'guess'; readonly text: string }
  | { readonly type: 'set'; readonly word: string; readonly clue: string | null; readonly language?: string }
  /** It goes into the field that is open, or else opens the one for the whole word, and is never sent. */
  | { readonly type: 'paste'; readonly text: string }
  | { readonly type: 'open' | 'close' };

export type HangmanStage = Stage<'hangman'>;

type HangmanStep = Step<'hangman', HangmanUi>;

/** What there is for this player to do. */
export type Role = 'setting' | 'guessing' | 'watching';

export function roleOf({ view, seat, ending }: HangmanStage['snapshot']): Role {
  if (ending || seat === null) return 'watching';
  if (view.places.length === 0) return seat === view.setter ? 'setting' : 'watching';
  return seat === view.guesser ? 'guessing' : 'watching';
}

const EMPTY_HANDED: HangmanUi = { field: null, guess: '', secret: '', clue: '', language: '', cursor: null };

export const begin = ({ snapshot }: HangmanStage): HangmanUi =>
  roleOf(snapshot) === 'setting' ? { ...EMPTY_HANDED, field: 'secret' } : EMPTY_HANDED;

/** The computer has no use for a clue. */
export const takesClue = ({ players, view }: HangmanStage['snapshot']): boolean => !players[view.guesser]?.level;

/** While it is, every character belongs to the field, `?` too. */
export const isTyping = ({ ui, snapshot }: { readonly ui: HangmanUi } & Pick<HangmanStage, 'snapshot'>): boolean =>
  ui.field !== null && roleOf(snapshot) !== 'watching' && !snapshot.curtain && !snapshot.playback;

const MOST_TYPED = {
  guess: WORD_CHARACTERS,
  secret: WORD_CHARACTERS,
  clue: CLUE_CHARACTERS,
  language: WORD_CHARACTERS,
};

/** For how long after a round's end a letter is taken for one guess too many, and not for a shortcut. */
export const LATE_GUESS = 1_500;

/** The language that a word is set in: the one named with it, or the match's, or else by its script and the setter's locale. */
export function languageToSet({ snapshot, settings }: HangmanStage, word: string, named = ''): Result<string> {
  if (named.trim() !== '') return parseLanguage(named);
  const { language, reverse } = snapshot.terms.options;
  return ok(guessLanguage(word, reverse ? 'en' : (language ?? settings.locale ?? 'en')));
}

function typeInto(ui: HangmanUi, field: NonNullable<HangmanUi['field']>, text: string): HangmanStep {
  const [typed, most] = [[...(ui[field] + text).normalize('NFC')], MOST_TYPED[field]];
  const notice =
    typed.length > most ? `A ${field === 'clue' ? 'clue' : 'word'} has at most ${most} characters.` : undefined;
  return { ui: { ...ui, field, cursor: null, [field]: typed.slice(0, most).join('') }, notice };
}

function guess(ui: HangmanUi, { snapshot }: HangmanStage, text: string): HangmanStep {
  const notice = guessProblem(snapshot.view.guesses, text, snapshot.view.language);
  const emptied = { ...EMPTY_HANDED, cursor: ui.cursor };
  return notice ? { ui: emptied, notice } : { ui: emptied, move: { type: 'guess', text } };
}

export function onIntent(ui: HangmanUi, stage: HangmanStage, intent: HangmanIntent): HangmanStep {
  const role = roleOf(stage.snapshot);
  if (intent.type === 'paste' && role !== 'watching')
    return typeInto(
      ui,
      ui.field ?? 'guess',
      intent.text
        .slice(0, 1_000)
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .trim(),
    );
  if (role !== (intent.type === 'set' ? 'setting' : 'guessing')) return { ui, notice: 'It is not your turn.' };
  if (intent.type === 'guess') return guess(ui, stage, intent.text);
  if (intent.type !== 'set') return { ui: { ...EMPTY_HANDED, field: intent.type === 'open' ? 'guess' : null } };
  const word = parseWord(intent.word, intent.clue);
  if (!word.ok) return { ui, notice: word.reason };
  const language = languageToSet(stage, word.value.text, intent.language);
  if (!language.ok) return { ui, notice: language.reason };
  // What was typed stays in hand, in case the referee refuses it.
  return { ui, move: { type: 'set', word: word.value.text, clue: word.value.clue, language: language.value } };
}

function submit(ui: HangmanUi, stage: HangmanStage): HangmanStep {
  if (ui.field === 'guess') return ui.guess.trim() === '' ? { ui: EMPTY_HANDED } : guess(ui, stage, ui.guess);
  const set = onIntent(ui, stage, { type: 'set', word: ui.secret, clue: ui.clue, language: ui.language });
  return set.move && ui.field === 'secret' && takesClue(stage.snapshot) ? { ui: { ...ui, field: 'clue' } } : set;
}

const SETTING = ['secret', 'clue', 'language'] as const;

function edit(
  ui: HangmanUi,
  field: NonNullable<HangmanUi['field']>,
  stage: HangmanStage,
  key: Key,
): HangmanStep | null {
  if (key === 'enter') return submit(ui, stage);
  if (key === 'backspace') return { ui: { ...ui, [field]: ui[field].replace(/.$/su, '') } };
  if (key === 'escape' && field === 'guess') return { ui: EMPTY_HANDED };
  if (['tab', 'backtab', 'up', 'down'].includes(key) && field !== 'guess' && takesClue(stage.snapshot)) {
    const step = key === 'tab' || key === 'down' ? 1 : -1;
    return { ui: { ...ui, field: SETTING.at((SETTING.indexOf(field) + step) % SETTING.length) ?? field } };
  }
  const character = key === 'space' ? ' ' : key;
  return [...character].length === 1 ? typeInto(ui, field, character) : null;
}

/** Only a letter guesses, so no other key can cost a life. */
export function onKey(ui: HangmanUi, stage: HangmanStage, key: Key): HangmanStep | null {
  const role = roleOf(stage.snapshot);
  if (role === 'watching') return null;
  if (ui.field !== null) return edit(ui, ui.field, stage, key);
  if (key === 'enter') return onIntent(ui, stage, { type: 'open' });
  return /^(?!\p{Lm})[\p{L}\p{M}]$/u.test(key) ? guess({ ...ui, cursor: null }, stage, key) : null;
}

/** A word is set in one line, with any clue after a colon. */
export function onLine(ui: HangmanUi, stage: HangmanStage, text: string): HangmanStep {
  if (roleOf(stage.snapshot) !== 'setting') return onIntent(ui, stage, { type: 'guess', text });
  const [word = '', ...clue] = text.split(':');
  return onIntent(ui, stage, { type: 'set', word, clue: clue.join(':') });
}
