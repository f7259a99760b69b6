export * from './clock.ts';
export * from './digest.ts';
export * from './game.ts';
export * from './result.ts';
export * from './rng.ts';
export * from './schema.ts';
export * from './seat.ts';
export * from './text.ts';
