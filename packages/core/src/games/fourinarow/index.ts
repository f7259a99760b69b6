// What a screen or a bot may know of the game. Its state and rules are reached only through the registry.
export * from './board.ts';
