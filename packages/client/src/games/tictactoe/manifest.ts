import type { Manifest } from '../manifest.ts';

export const tictactoe: Manifest<'tictactoe'> = {
  title: 'Tic-tac-toe',
  blurb: 'Three in a row, in half a minute',
  accent: { dark: '#ff87d7', light: '#af005f' },
  presenter: () => import('./presenter.ts'),
  modes: { computer: {}, device: {}, lounge: {} },
  defaults: {},
  options: [],
  describe: () => [],
};
