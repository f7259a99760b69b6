export type { TicTacToeIntent, TicTacToeUi } from './controls.ts';
export { presenter } from './presenter.ts';
