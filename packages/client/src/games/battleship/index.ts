export * from './chart.ts';
export { draftProblems } from './placement.ts';
export * from './story.ts';
export type { BattleshipIntent, BattleshipUi, Phase } from './ui.ts';
export { notationAt, phaseOf } from './ui.ts';
export { presenter } from './presenter.ts';

export { huntFor } from './hunt.ts';
