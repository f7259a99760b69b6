// What a screen or a bot may know of the game. Its state and rules are reached only through the registry.
export * from './figures/figure.ts';
export * from './geometry/exact.ts';
export * from './geometry/fitting.ts';
export * from './geometry/hull.ts';
export * from './geometry/pieces.ts';
export * from './geometry/region.ts';
export * from './geometry/snapping.ts';
export * from './geometry/joining.ts';
export * from './figures/anywhere.ts';
export { readArrangement, readNotation } from './figures/notation.ts';
export * from './figures/writing.ts';
export * from './figures/gallery.ts';
export * from './board.ts';
export * from './figures/generator.ts';
export * from './options.ts';
export * from './view.ts';
