export type { FourInARowIntent, FourInARowUi } from './controls.ts';
export { presenter } from './presenter.ts';
export { describeColumn } from './narration.ts';
