import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seededRng, unwrap } from '../../kernel/index.ts';
import { alphabetFor } from './alphabet.ts';
import { CLDR_ALPHABETS } from './cldr-alphabets.ts';
import { guessLanguage, LANGUAGES, parseLanguage } from './language.ts';
import { hangman } from './rules.ts';
import { DEFAULT_OPTIONS, missesIn } from './view.ts';

const unset = (language) => hangman.start({ players: 2, guesser: 0, language, dealt: null });
const set = (language, word) => unwrap(hangman.apply(unset(language), 1, { type: 'set', word, clue: null }, 0));
const guess = (state, text) => hangman.apply(state, 0, { type: 'guess', text }, 0);
const shown = ({ places }) =>
  places
    .map((place) => place ?? '_')
    .join('')
    .normalize();

/** "won", "miss", the code of a refusal, or else the word as it then shows. */
function result(state, text) {
  const next = guess(state, text);
  if (!next.ok) return next.code;
  return hangman.outcome(next.value) ? 'won' : missesIn(next.value) > 0 ? 'miss' : shown(next.value);
}

test.each([
  ['ko', '바다', '부두', 'miss'],
  ['ko', '바다', '바', '바__'],
  ['ko', '불', '뿔', 'miss'],
  ['ko', '한국', 'ㄱ', '___ᄀ_ᆨ'],
  ['ko', '까치', 'ㄲ', 'ᄁ___'],
  ['ko', '싫다', 'ㅎ', '__ᆶ__'],
  ['ko', '새', 'ㅣ', '_ᅢ'],
  ['ru', 'чайка', 'чаика', 'miss'],
  ['ru', 'ёжик', 'е', 'ё___'],
  ['ru', 'ёжик', 'ежик', 'nearly'],
  ['ru', 'за́мок', 'замок', 'won'],
  ['ru', 'за́мок', 'замо́к', 'nearly'],
  ['es', 'año', 'ano', 'miss'],
  ['es', 'montaña', 'ñ', '_____ñ_'],
  ['es', 'montaña', 'n', '__n____'],
  ['de', 'schön', 'schon', 'nearly'],
  ['de', 'Maße', 'Masse', 'nearly'],
  ['de', 'die Straße', 'DIE STRASSE', 'won'],
  ['de', 'Café', 'cafe', 'won'],
  ['en', 'café', 'cafe', 'won'],
  ['en', 'garden', 'ф', 'other-script'],
  ['en', 'garden', 'пфквут', 'other-script'],
  ['en', '바다', '부두', 'miss'],
  ['fr', 'cœur', 'e', '_œ__'],
  ['fr', 'cœur', 'coeur', 'won'],
  ['fr', 'côte', 'côté', 'nearly'],
  ['pl', 'taxi', 'x', 'no-key'],
  ['tr', 'KIRMIZI', 'ı', '_I__I_I'],
  ['tr', 'İğne', 'iğne', 'won'],
  ['tr', 'sık', 'sik', 'miss'],
  ['fi', 'sää', 'saa', 'miss'],
  ['el', 'λόγος', 'σ', '____ς'],
  ['el', 'νόμος', 'νομός', 'nearly'],
  ['el', 'ΘΑΛΑΣΣΑ', 'θάλασσα', 'won'],
  ['he', 'ירושלים', 'מ', '______ם'],
  ['he', 'שָׁלוֹם', 'שלום', 'won'],
  ['ar', 'سؤال', 'و', '_ؤ__'],
  ['ar', 'كَتَبَ', 'كتب', 'won'],
  ['ar', 'كَتَبَ', 'كُتُب', 'nearly'],
  ['hi', 'काल', 'कील', 'miss'],
  ['hi', 'पानी', 'ा', '_ा__'],
  ['hi', 'पानी', 'पा', 'पा__'],
  ['th', 'ข้าว', 'ขาว', 'nearly'],
  ['ja', 'かぎ', 'かき', 'nearly'],
  ['ja', 'びょういん', 'びよういん', 'nearly'],
  ['ja', 'ビール', 'ビル', 'miss'],
  ['ja', 'パン', 'は', 'パ_'],
  ['ja', '日本', '本', '_本'],
  ['zh', '日本', 'a', 'other-script'],
  ['vi', 'mật', 'â', '_ậ_'],
])('in %s, %s guessed as %s: %s', (language, word, text, expected) => {
  expect(result(set(language, word), text)).toBe(expected);
});

test('a letter that another has already shown is still right', () => {
  expect(result(unwrap(guess(set('fr', 'cœur'), 'o')), 'e')).toBe('_œ__');
});

test.each([
  ['en', 'abcdefghijklmnopqrstuvwxyz'],
  ['es', 'abcdefghijklmnñopqrstuvwxyz'],
  ['tr', 'abcçdefgğhıijklmnoöprsştuüvyz'],
  ['pl', 'aąbcćdeęfghijklłmnńoóprsśtuwyzźż'],
  ['ru', 'абвгдеёжзийклмнопрстуфхцчшщъыьэюя'],
  ['he', 'אבגדהוזחטיכלמנסעפצקרשת'],
  ['ko', 'ㄱㄴㄷㄹㅁㅂㅅㅇㅈㅊㅋㅌㅍㅎㅏㅑㅓㅕㅗㅛㅜㅠㅡㅣ'],
])('the keys of %s are its alphabet', (language, keys) => expect(alphabetFor(language).keys.join('')).toBe(keys));

describe.each('es de fr pl tr fi ru el he ar hi th ko ja'.split(' '))('any word in %s', (language) => {
  const [, keys, others] = CLDR_ALPHABETS[language];
  const syllable = fc.integer({ min: 0xac00, max: 0xd7a3 }).map((code) => String.fromCharCode(code));
  const character = language === 'ko' ? syllable : fc.constantFrom(...keys, ...others, ...keys.toUpperCase());
  const first = language === 'ko' ? syllable : fc.constantFrom(...keys.match(/\p{L}/gu));
  const word = fc
    .tuple(first, fc.string({ unit: character, minLength: 1, maxLength: 8 }))
    .map((parts) => parts.join(''));
  const holds = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 40 });

  test('is won by the keys on screen alone, and as a whole, and keeps its spelling', () =>
    holds(word, (text) => {
      const start = set(language, text);
      const { keys: onScreen } = alphabetFor(start.language);
      const right = onScreen.filter((key) => result(start, key) !== 'miss');
      const end = right.reduce((state, key) => unwrap(guess(state, key)), start);
      expect([start.language, missesIn(end), shown(end)]).toEqual([language, 0, text.normalize()]);
      expect(result(start, text)).toBe('won');
    }));

  test('has every character that it is written with', () =>
    holds(word, (text) => {
      for (const seen of text.normalize()) expect(result(set(language, text), seen)).not.toBe('miss');
    }));

  test('is not won by another word, and charges nothing for another script', () =>
    holds(word, first, first, (stem, a, b) => {
      const state = set(language, stem + a);
      if (a !== b) expect(result(state, stem + b)).not.toBe('won');
      expect(result(state, 'ა')).toBe('other-script');
    }));
});

test('in every language, each key finds itself', () => {
  for (const language of LANGUAGES) {
    const { keys, keysAt } = alphabetFor(language);
    expect(
      keys.filter((key) => keysAt(key)[0] !== key),
      language,
    ).toEqual([]);
  }
});

test.each([
  ['año', 'es_MX.UTF-8', 'es'],
  ['año', 'C', 'en'],
  ['garden', 'ru-RU', 'en'],
  ['чайка', 'en-GB', 'ru'],
  ['чайка', 'bg', 'bg'],
  ['їжак', 'en', 'uk'],
  ['پدر', 'en', 'fa'],
  ['食べる', 'en', 'ja'],
  ['日本', 'en', 'zh'],
])('%s, for a user in %s, is %s', (text, locale, language) => expect(guessLanguage(text, locale)).toBe(language));

test('a language is given by a tag or a name, and by nothing else', () => {
  const given = ['pt-BR', 'Spanish', 'espanol', 'Deutsch', 'sr-Latn-RS', 'en-x-hello', 'Elvish', 'constructor', ''];
  expect(given.map((text) => parseLanguage(text).value).join()).toBe('pt,es,es,de,sr-Latn,en,,,');
});

test('a round that was dealt with no language keeps the first rules', () => {
  expect(result(set(undefined, 'año'), 'ano')).toBe('won');
  expect(result(set(undefined, '바다'), '부두')).toBe('won');
  expect(result(set(undefined, 'garden'), 'ф')).toBe('miss');
  expect(result(set(undefined, 'cœur'), 'e')).toBe('miss');
  expect(shown(set(undefined, 'a™'))).toBe('___');
});

test("a setup carries its language: the theme's, the host's list's, or that of a word in another script", () => {
  const dealt = (options, list) =>
    hangman.deal(
      { ...DEFAULT_OPTIONS, ...options },
      { first: 0, earlier: [], recent: [], house: { list } },
      seededRng('1'),
    );
  const listOf = (text) => ({ title: '', language: 'es', words: [{ text, clue: null }] });
  expect(dealt({ theme: 'animals', language: 'de' })).toMatchObject({ language: 'de', dealt: { theme: 'Tiere' } });
  expect(dealt({ language: 'ru' }).language).toBe('en');
  expect(dealt({ theme: 'house' }, listOf('año')).language).toBe('es');
  expect(dealt({ theme: 'house' }, listOf('чайка')).language).toBe('ru');
});

test('a muted player shows nothing but keys and parts of the word', () => {
  const screened = (state, move) => hangman.freeText.screen(state, move, { list: null }).value;
  const guessed = (language, word, text) => screened(set(language, word), { type: 'guess', text });
  expect(guessed('ko', '바다', '똥')).toEqual({ type: 'miss' });
  expect(guessed('zh', '日本', '笨')).toEqual({ type: 'miss' });
  expect(guessed('ko', '바다', '바').text).toBe('바');
  expect(guessed('es', 'año', ':-( Ñ 666').text).toBe('ñ');
  expect(guessed('es', 'año', 'a 1 ñ 2 o').text).toBe('año');
  const setting = { type: 'set', word: 'PINGÜINO', clue: null, language: 'tr' };
  expect(screened(unset('es'), setting)).toEqual({ type: 'set', word: 'pingüino', clue: null, language: 'es' });
  expect(screened(unset('en'), setting)).toBeUndefined();
});
