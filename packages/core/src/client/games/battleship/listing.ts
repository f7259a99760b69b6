import type { BattleshipOptions } from '../../../games/battleship/options.ts';
import { RULES } from '../../../games/battleship/options.ts';
import type { Listing } from '../../menu/listing.ts';
import { fieldOf } from '../../menu/listing.ts';

const NAMED = { Classic: RULES.classic, Quick: RULES.quick };

const FLEETS = {
  '5 ships': { fleet: RULES.classic.fleet },
  '4 ships': { fleet: RULES.quick.fleet },
  '3 ships': { fleet: [4, 3, 2] },
  '10 ships': { fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1] },
};

function describe({ fleet, shootAgain, touching }: BattleshipOptions): string[] {
  const [name] = Object.entries(NAMED).find(
    ([, rules]) => String(rules.fleet) === String(fleet) && rules.shootAgain === shootAgain,
  ) ?? [null];
  return [
    name ? `${name} rules` : `Fleet ${fleet.join(', ')}`,
    ...(shootAgain ? ['A hit shoots again'] : []),
    ...(touching ? [] : ['Ships may not touch']),
  ];
}

export const listing: Listing<'battleship'> = {
  title: 'Battleship',
  blurb: 'Hide your fleet, and sink theirs first',
  accent: { dark: '#00d7ff', light: '#005f87' },
  opponents: ['computer', 'device', 'lounge', 'watch'],
  defaults: RULES.classic,
  describe,
  fields: (options) => [
    fieldOf('Rules', options, {
      Classic: { ...RULES.classic, touching: options.touching },
      Quick: { ...RULES.quick, touching: options.touching },
    }),
    fieldOf('Fleet', options, FLEETS),
    fieldOf('A hit', options, { 'Ends the turn': { shootAgain: false }, 'Shoots again': { shootAgain: true } }),
    fieldOf('Ships', options, { 'May touch': { touching: true }, 'May not touch': { touching: false } }),
  ],
  marks({ shots }, seat) {
    const mine = shots.filter(({ by }) => by === seat);
    return {
      shots: { fired: mine.length, hit: mine.filter(({ result }) => result === 'hit' || result === 'sunk').length },
    };
  },
};
