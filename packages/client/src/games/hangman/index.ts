export * from './choosing.ts';
export type { HangmanIntent, HangmanUi, Role } from './controls.ts';
export { isTyping, languageToSet, LATE_GUESS, roleOf, takesClue } from './controls.ts';
export { ENGLISH_ONLY, livesLeft, wordOrPhrase } from './narration.ts';
export * from './display.ts';
export * from './key-cursor.ts';
export { presenter } from './presenter.ts';
