export * from './choosing.ts';
export type { HangmanIntent, HangmanUi, Role } from './controls.ts';
export { isTyping, roleOf, takesClue } from './controls.ts';
export { livesLeft } from './narration.ts';
export * from './display.ts';
export { presenter } from './presenter.ts';
