// What a screen or a bot may know of the game. Its state and rules are reached only through the registry.
export * from './fleet.ts';
export * from './grid.ts';
export * from './options.ts';
export { optionsProblem } from './packing.ts';
export * from './random-fleet.ts';
export * from './view.ts';
export * from './volley.ts';
