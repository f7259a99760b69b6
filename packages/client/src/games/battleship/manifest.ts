import type { BattleshipOptions, RulesName } from '@crosscade/core/games/battleship';
import { fleetFor, isSolo, RULES, RULES_NAMES, SIZE, sizeOf, SIZES } from '@crosscade/core/games/battleship';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { counted } from '../../counting.ts';
import { oneOf } from '../../parsing.ts';
import type { Changes, Manifest } from '../manifest.ts';
import { history } from './history.ts';

type Change = Partial<BattleshipOptions>;

const SALVO: Change = { salvo: true, shootAgain: false };

const RULES_TITLES = { classic: 'Classic', quick: 'Quick' };

const rulesCalled = (name: RulesName, options: BattleshipOptions): Change => ({
  fleet: fleetFor(sizeOf(options), name),
  shootAgain: RULES[name].shootAgain,
  salvo: undefined,
});

const namedRules = (options: BattleshipOptions): Changes<BattleshipOptions> => ({
  Classic: rulesCalled('classic', options),
  Quick: rulesCalled('quick', options),
  Salvo: { ...rulesCalled('classic', options), salvo: true },
});

function readRules(text: string, options: BattleshipOptions): Result<Change> {
  const name = oneOf('set of rules', RULES_NAMES, text);
  return name.ok ? ok(rulesCalled(name.value, options)) : name;
}

const ALL_SIZES = Array.from({ length: SIZES.most - SIZES.least + 1 }, (_, index) => SIZES.least + index);

/** Another board comes with the fleet that suits it. */
function onBoard(size: number, options: BattleshipOptions): Change {
  if (size === sizeOf(options)) return {};
  return { size: size === SIZE ? undefined : size, fleet: fleetFor(size, options.shootAgain ? 'quick' : 'classic') };
}

function readSize(text: string, options: BattleshipOptions): Result<Change> {
  const size = ALL_SIZES.find((side) => [`${side}`, `${side}x${side}`, `${side}×${side}`].includes(text.trim()));
  return size
    ? ok(onBoard(size, options))
    : refuse(`There is no board of size "${text}": choose from ${SIZES.least} to ${SIZES.most}.`);
}

/** The board's own fleets, and others as far as they fit on it without touching. */
function fleets(options: BattleshipOptions): Changes<BattleshipOptions> {
  const size = sizeOf(options);
  const others = [[4, 3, 2], ...(size >= 8 ? [[4, 3, 3, 2, 2, 2, 1, 1, 1, 1]] : [])];
  const all = [fleetFor(size), fleetFor(size, 'quick'), ...others];
  const distinct = all.filter((fleet) => all.find(({ length }) => length === fleet.length) === fleet);
  return Object.fromEntries(distinct.map((fleet) => [`${fleet.length} ships`, { fleet }]));
}

const readFleet = (text: string): Result<Change> =>
  /^\s*\d+(\s*,\s*\d+)*\s*$/.test(text)
    ? ok({ fleet: text.split(',').map(Number) })
    : refuse(`"${text}" is not a fleet: give the ships' lengths with commas, such as --fleet 5,4,3.`);

function describe(options: BattleshipOptions): string[] {
  const { fleet, shootAgain, salvo, touching } = options;
  const size = sizeOf(options);
  const name = RULES_NAMES.find(
    (rules) => String(fleetFor(size, rules)) === String(fleet) && RULES[rules].shootAgain === shootAgain,
  );
  const ships = `Fleet ${fleet.join(', ')}`;
  const rules = salvo ? (name ? [] : [ships]) : [name ? `${RULES_TITLES[name]} rules` : ships];
  return [
    ...(isSolo(options) ? ['Fewest shots', ships] : rules),
    ...(salvo ? ['Salvo'] : []),
    ...(size === SIZE ? [] : [`${size}x${size}`]),
    ...(shootAgain && !isSolo(options) ? ['A hit shoots again'] : []),
    ...(touching ? [] : ['Ships may not touch']),
  ];
}

export const battleship: Manifest<'battleship'> = {
  title: 'Battleship',
  blurb: 'Hide your fleet, and sink theirs first',
  accent: { dark: '#00d7ff', light: '#005f87' },
  presenter: () => import('./presenter.ts'),
  modes: {
    computer: {},
    device: {},
    lounge: {},
    watch: {},
    alone: { flag: { name: 'solo', help: 'hunt a hidden fleet alone, in the fewest shots' } },
  },
  seating(terms, opponent) {
    const options = { ...terms.options };
    delete options.players;
    return opponent === 'alone'
      ? { ...terms, bestOf: false, options: { ...options, players: 1 } }
      : { ...terms, options };
  },
  startIsFixed: isSolo,
  defaults: RULES.classic,
  options: [
    {
      label: 'Board',
      choices: (options) => Object.fromEntries(ALL_SIZES.map((size) => [`${size}x${size}`, onBoard(size, options)])),
      flags: [
        {
          name: 'size',
          value: 'cells',
          help: 'the side of the board, 6 to 12, with a fleet to suit (default: 10)',
          sets: readSize,
        },
      ],
    },
    {
      label: 'Rules',
      choices: namedRules,
      when: (options) => !isSolo(options),
      flags: [{ name: 'rules', value: 'rules', help: 'classic or quick (default: classic)', sets: readRules }],
    },
    {
      label: 'Shots',
      choices: { 'One by one': { salvo: undefined }, Salvo: SALVO },
      // With a rival, Salvo is among the rules.
      when: isSolo,
      flags: [{ name: 'salvo', help: 'fire a volley, with a shot for each of your ships afloat', sets: SALVO }],
    },
    {
      label: 'Fleet',
      choices: fleets,
      flags: [{ name: 'fleet', value: 'lengths', help: 'the ships, such as 5,4,3', sets: readFleet }],
    },
    {
      label: 'A hit',
      choices: { 'Ends the turn': { shootAgain: false }, 'Shoots again': { shootAgain: true } },
      when: (options) => !isSolo(options) && !options.salvo,
      flags: [
        { name: 'shoot-again', help: 'a hit earns another shot', sets: { shootAgain: true, salvo: undefined } },
        { name: 'no-shoot-again', help: 'the turn passes after a hit', sets: { shootAgain: false } },
      ],
    },
    {
      label: 'Ships',
      choices: { 'May touch': { touching: true }, 'May not touch': { touching: false } },
      flags: [{ name: 'no-touching', help: 'ships may not touch, not even at a corner', sets: { touching: false } }],
    },
  ],
  describe,
  flagConflict: (given) =>
    given.includes('--salvo') && given.includes('--shoot-again')
      ? 'In Salvo a hit earns no other shot: leave out --salvo or --shoot-again.'
      : null,
  tellsStory: true,
  classRound: {
    item: 'fleet',
    items: 'fleets',
    lengths: [1, 2, 3],
    mistake: ['miss', 'misses'],
    toPractise: 'Still afloat',
    progress: ({ done, total }) => `${done}/${total} sunk`,
  },
  daily: {
    item: 'fleet',
    load: () => import('./daily.ts'),
    score: ({ shots }) => shots.length,
    inWords: (shots) => counted(shots, 'shot', 'shots'),
  },
  history,
  pages: [
    { id: 'proof', label: 'AI proof', about: "Battleship's levels play each other", from: ['menu'], needsFiles: true },
  ],
  settings: [
    {
      label: 'Rows',
      about: "How Battleship's rows are numbered.",
      choices: { '1-10': { firstRow: 1 }, '0-9': { firstRow: 0 } },
    },
  ],
};
