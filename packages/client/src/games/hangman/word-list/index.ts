// An entry point of its own, so that only a player with a list loads the parsers.
export * from '../languages.ts';
export { WRONG_ENCODING } from '../../../decode-text.ts';
export * from './list-file.ts';
export * from './preview.ts';
export * from './read.ts';
