export type { TournamentEvent } from './events.ts';
export { applyEvent, bearsOn, takesEntries } from './events.ts';
export { isBuiltOn } from './knockout.ts';
export type { Pairing, Pool } from './rules.ts';
export type { Placing } from './standings.ts';
export { isOver, RULES, standingsOf } from './standings.ts';
export * from './state.ts';
