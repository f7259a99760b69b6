// What a screen or a bot may know of the game. Its state and rules are reached only through the registry.
export { COMMON_FIRST, difficultyOf } from './deal.ts';
export * from './alphabet.ts';
export type { Letter } from './bare-letters.ts';
export { ALPHABETS, letterAt, lettersOf } from './bare-letters.ts';
export { capital, guessProblem } from './guess.ts';
export * from './language.ts';
export { themeLists } from './theme-lists.ts';
export * from './themes.ts';
export * from './view.ts';
export * from './word.ts';
