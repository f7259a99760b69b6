export * from './duel.ts';
export * from './proof.ts';
export * from './statistics.ts';
export * from './target-practice.ts';
