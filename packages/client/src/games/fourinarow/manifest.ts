import type { Manifest } from '../manifest.ts';

export const fourinarow: Manifest<'fourinarow'> = {
  title: 'Four in a Row',
  blurb: 'Drop discs, set traps, line up four',
  accent: { dark: '#ff875f', light: '#af0000' },
  presenter: () => import('./presenter.ts'),
  modes: { computer: {}, device: {}, lounge: {} },
  defaults: {},
  options: [],
  describe: () => [],
};
