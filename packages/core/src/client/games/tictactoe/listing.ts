import type { Listing } from '../../menu/listing.ts';

export const listing: Listing<'tictactoe'> = {
  title: 'Tic-tac-toe',
  blurb: 'Three in a row, in half a minute',
  accent: { dark: '#ff87d7', light: '#af005f' },
  opponents: ['computer', 'device', 'lounge'],
  defaults: {},
  describe: () => [],
  fields: () => [],
};
