import type { BattleshipOptions, RulesName } from '@crosscade/core/games/battleship';
import { isSolo, RULES, RULES_NAMES } from '@crosscade/core/games/battleship';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { oneOf } from '../../parsing.ts';
import type { Manifest } from '../manifest.ts';
import { history } from './history.ts';

type Change = Partial<BattleshipOptions>;

const rulesCalled = (name: RulesName): Change => ({ fleet: RULES[name].fleet, shootAgain: RULES[name].shootAgain });

const NAMED = { Classic: rulesCalled('classic'), Quick: rulesCalled('quick') };

function readRules(text: string): Result<Change> {
  const name = oneOf('set of rules', RULES_NAMES, text);
  return name.ok ? ok(rulesCalled(name.value)) : name;
}

const readFleet = (text: string): Result<Change> =>
  /^\s*\d+(\s*,\s*\d+)*\s*$/.test(text)
    ? ok({ fleet: text.split(',').map(Number) })
    : refuse(`"${text}" is not a fleet: give the ships' lengths with commas, such as --fleet 5,4,3.`);

function describe(options: BattleshipOptions): string[] {
  const { fleet, shootAgain, touching } = options;
  const apart = touching ? [] : ['Ships may not touch'];
  if (isSolo(options)) return ['Fewest shots', `Fleet ${fleet.join(', ')}`, ...apart];
  const [name] = Object.entries(NAMED).find(
    ([, rules]) => String(rules.fleet) === String(fleet) && rules.shootAgain === shootAgain,
  ) ?? [null];
  return [
    name ? `${name} rules` : `Fleet ${fleet.join(', ')}`,
    ...(shootAgain ? ['A hit shoots again'] : []),
    ...apart,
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
    const { fleet, shootAgain, touching } = terms.options;
    const options = { fleet, shootAgain, touching };
    return opponent === 'alone'
      ? { ...terms, bestOf: false, options: { ...options, players: 1 } }
      : { ...terms, options };
  },
  startIsFixed: isSolo,
  defaults: RULES.classic,
  options: [
    {
      label: 'Rules',
      choices: NAMED,
      when: (options) => !isSolo(options),
      flags: [{ name: 'rules', value: 'rules', help: 'classic or quick (default: classic)', sets: readRules }],
    },
    {
      label: 'Fleet',
      choices: {
        '5 ships': { fleet: RULES.classic.fleet },
        '4 ships': { fleet: RULES.quick.fleet },
        '3 ships': { fleet: [4, 3, 2] },
        '10 ships': { fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1] },
      },
      flags: [{ name: 'fleet', value: 'lengths', help: 'the ships, such as 5,4,3', sets: readFleet }],
    },
    {
      label: 'A hit',
      choices: { 'Ends the turn': { shootAgain: false }, 'Shoots again': { shootAgain: true } },
      when: (options) => !isSolo(options),
      flags: [
        { name: 'shoot-again', help: 'a hit earns another shot', sets: { shootAgain: true } },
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
  tellsStory: true,
  classRound: {
    item: 'fleet',
    lengths: [1, 2, 3],
    mistake: ['miss', 'misses'],
    toPractise: 'Still afloat',
    progress: ({ done, total }) => `${done}/${total} sunk`,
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
