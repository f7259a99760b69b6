export * from './class-round.ts';
export * from './schedule.ts';
