import { unwrap } from '@crosscade/core/kernel';
import { describe, expect, onTestFinished, test } from 'vitest';
import {
  against,
  catalog,
  choiceLines,
  defaultChoices,
  flagsOf,
  GAME_IDS,
  opponentsIn,
  setupOf,
  termsSchema,
  withFlags,
  withWords,
} from '../index.ts';

const HERE = { reach: ['computer', 'device'] };
const LOUNGE = { reach: ['lounge'], house: { list: { title: 'Week 3', count: 2 } } };

const labels = (all) => all.map(({ label }) => label);
const formOf = (game, opponent, place = HERE) => setupOf(against(defaultChoices(game), opponent), place);
const flagged = (game, query) => withFlags(defaultChoices(game), [...new URLSearchParams(query)]);
const typed = (game, text) => withWords(defaultChoices(game), text, HERE);

describe('the form', () => {
  test.each([
    ['battleship', 'watch', HERE, 'Opponent, North, South, Board, Rules, Fleet, A hit, Ships, Series, Who starts'],
    ['tangram', 'alone', HERE, 'Opponent, Mode, Figures, Outline'],
    ['tangram', 'lounge', LOUNGE, 'Mode, Figures, Outline, Weapons, Rival, Rating'],
    ['hangman', 'alone', HERE, 'Opponent, Theme, Level, Language, Series'],
    ['hangman', 'lounge', LOUNGE, 'Words, Language, Series, Who starts, Move clock, Rating'],
    ['hangman', 'lounge', { reach: ['lounge'] }, 'Language, Series, Who starts, Move clock, Rating'],
    ['tictactoe', 'lounge', { reach: ['lounge'], house: { ratings: false } }, 'Series, Who starts, Move clock'],
  ])('of %s, %s, asks only what applies', (game, opponent, place, asked) => {
    expect(labels(formOf(game, opponent, place).fields).join(', ')).toBe(asked);
  });

  test.each(GAME_IDS)('of %s leads to valid terms by every choice, and then shows it as chosen', (game) => {
    for (const opponent of opponentsIn(game)) {
      const place = opponent === 'lounge' ? LOUNGE : HERE;
      for (const field of formOf(game, opponent, place).fields) {
        for (const { label, result } of field.options) {
          const after = setupOf(result, place).fields.find((same) => same.label === field.label);
          expect(termsSchema.safeParse(result.terms).success).toBe(true);
          expect(labels(after.options.filter(({ chosen }) => chosen))).toEqual([label]);
        }
      }
    }
  });

  test("offers the game's own pages, but no list of one's own for a match in a lounge", () => {
    expect(labels(formOf('tangram', 'lounge', LOUNGE).actions)).toEqual([
      'Gallery',
      'Editor',
      'High scores',
      'Tutorial',
    ]);
    expect(labels(formOf('hangman', 'device').actions)).toEqual(['My words', 'Tutorial']);
    expect(labels(formOf('hangman', 'lounge', LOUNGE).actions)).toEqual(['Tutorial']);
  });
});

describe('flags', () => {
  test('change a set of rules in either order, and the last of two opposites wins', () => {
    const { terms } = unwrap(flagged('battleship', 'fleet=4,2&shoot-again&no-shoot-again&rules=quick&seed=7'));
    expect(terms.options).toEqual({ fleet: [4, 2], shootAgain: false, touching: true });
  });

  test('can pick a mode', () => {
    expect(unwrap(flagged('hangman', 'reverse'))).toMatchObject({
      opponent: 'computer',
      terms: { first: 1, options: { players: 2, reverse: true } },
    });
  });

  test.each([
    ['battleship', 'rules=slow', 'choose from classic, quick'],
    ['battleship', 'fleet=10,10,10,10,10,10&no-touching', 'fit'],
    ['tangram', 'fastest=21', 'from 1 to 20'],
    ['hangman', 'theme=nonsense', 'There is no theme "nonsense"'],
  ])('of %s refuse %s', (game, query, reason) => {
    expect(flagged(game, query).reason).toContain(reason);
  });
});

describe("plain mode's words", () => {
  test.each([
    ['tictactoe', '', { opponent: 'computer', level: 'medium' }],
    ['tictactoe', 'Friend', { opponent: 'device' }],
    ['battleship', 'watch easy', { opponent: 'watch', firstLevel: 'beginner', level: 'medium' }],
    ['battleship', 'watch hard expert', { opponent: 'watch', firstLevel: 'hard', level: 'expert' }],
    ['battleship', 'hard, quick, best of 3', { level: 'hard', terms: { rounds: 3, options: { shootAgain: true } } }],
    [
      'hangman',
      'food hard',
      { opponent: 'alone', level: 'medium', terms: { options: { theme: 'food', level: 'hard' } } },
    ],
    ['hangman', 'reverse hard', { opponent: 'computer', level: 'hard', terms: { options: { reverse: true } } }],
  ])('"%s %s" is understood', (game, text, choices) => {
    expect(unwrap(typed(game, text))).toMatchObject(choices);
  });

  test.each([
    ['tictactoe', 'watch', 'There is no level "watch"'],
    ['hangman', 'reverse food', 'There is no level "food"'],
    ['battleship', 'hard, mines', 'There is no choice "mines": type options battleship'],
  ])('"%s %s" is refused', (game, text, reason) => {
    expect(typed(game, text).reason).toContain(reason);
  });
});

test('an option that a manifest declares is in the form, the flags and the words', () => {
  const { options } = catalog.battleship;
  const flag = { name: 'duel', help: 'one ship each', sets: { fleet: [3] } };
  options.push({ label: 'Duel', choices: { No: {}, Yes: { fleet: [3] } }, flags: [flag] });
  onTestFinished(() => void options.pop());
  expect(labels(formOf('battleship', 'computer').fields)).toContain('Duel');
  expect(choiceLines(defaultChoices('battleship'), HERE)).toContain('Duel: No, Yes.');
  expect(flagsOf('battleship')).toContain(flag);
  for (const choices of [flagged('battleship', 'duel'), typed('battleship', ', duel yes')])
    expect(unwrap(choices).terms.options.fleet).toEqual([3]);
});
