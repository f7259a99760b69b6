// What a screen or a bot may know of the game. Its state and rules are reached only through the registry.
export { COMMON_FIRST, difficultyOf } from './deal.ts';
export * from './letters.ts';
export * from './themes.ts';
export * from './view.ts';
export * from './word.ts';
