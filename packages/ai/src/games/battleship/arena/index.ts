export * from '../../../arena/statistics.ts';
export * from './duel.ts';
export * from './proof.ts';
export * from './target-practice.ts';
