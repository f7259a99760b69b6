import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { pick, unwrap } from '../kernel/index.ts';
import { replay } from '../match/index.ts';
import { candle, DIGITS } from '../testing/candle.ts';
import { describeConformance } from '../testing/conformance.ts';
import { HOUSE, SOLUTIONS, TOWER } from '../testing/figures.ts';
import { allCells, hasFiredAt, randomFleet, RULES, shotsDue, sizeOf } from './battleship/index.ts';
import { openColumns } from './fourinarow/index.ts';
import { ALPHABETS, guessProblem } from './hangman/index.ts';
import { games } from './registry.ts';
import { weaponProblem, WEAPONS } from './tangram/index.ts';
import { emptyCells } from './tictactoe/index.ts';

const playbooks = {
  battleship: {
    options: [
      RULES.classic,
      RULES.quick,
      { fleet: [4, 3, 3, 2, 2, 2, 1, 1, 1, 1], shootAgain: true, touching: false },
      { ...RULES.classic, size: 6, fleet: [4, 3, 3], salvo: true },
    ],
    move(view, seat, rng) {
      if (!view.placed[seat]) return { type: 'place', ships: randomFleet(view.options, rng) };
      const all = allCells(sizeOf(view.options));
      const cells = rng.below(20) === 0 ? all : all.filter((cell) => !hasFiredAt(view.shots, seat, cell));
      const aimed = Array.from({ length: shotsDue(view, seat) }, () => pick(rng, cells));
      return view.options.salvo ? { type: 'volley', cells: aimed } : { type: 'fire', cell: aimed[0] };
    },
  },
  fourinarow: { options: [{}], move: (view, _seat, rng) => ({ column: pick(rng, openColumns(view.moves)) }) },
  hangman: {
    options: [
      { players: 1, reverse: false, theme: 'any', level: 'hard', list: null },
      { players: 2, reverse: false, theme: 'any', level: 'medium', list: null },
      { players: 2, reverse: true, theme: 'any', level: 'medium', list: null },
    ],
    move(view, _seat, rng) {
      if (view.places.length === 0) return { type: 'set', word: pick(rng, ['Éléphant', 'Low-Level 9']), clue: null };
      const guesses = [...ALPHABETS.latin, 'elephant', 'zebra'].filter((text) => !guessProblem(view.guesses, text));
      return { type: 'guess', text: pick(rng, guesses) };
    },
  },
  tangram: {
    options: [
      { players: 1, count: 1, chosen: [HOUSE], pool: 'gallery', weapons: true, rival: 'board' },
      { players: 2, count: 2, chosen: [HOUSE, TOWER], pool: 'gallery', weapons: true, rival: 'board' },
      { players: 2, count: 1, chosen: [TOWER], pool: 'gallery', weapons: true, rival: 'progress' },
    ],
    move(view, seat, rng) {
      const racer = view.racers[seat];
      const [figure, weapon] = [racer.solved.length, pick(rng, WEAPONS)];
      if (rng.below(3) === 0 && !weaponProblem(view, racer, view.racers[1 - seat], weapon))
        return { type: 'fire', weapon };
      if (rng.below(10) === 0) return { type: 'lift', figure, piece: rng.below(7) };
      const lying = new Set(racer.board.map((laid) => JSON.stringify(laid)));
      const missing = SOLUTIONS[racer.figure.name].filter((piece) => !lying.has(JSON.stringify(piece)));
      return { type: 'drop', figure, pieces: [pick(rng, missing)] };
    },
  },
  tictactoe: { options: [{}], move: (view, _seat, rng) => ({ cell: pick(rng, emptyCells(view.moves)) }) },
};

for (const [id, game] of Object.entries(games)) {
  describeConformance(id, game, playbooks[id]);

  test(`the stored record of each version of ${id} still replays to its end`, () => {
    for (let version = 1; version <= game.rulesVersion; version++) {
      const file = new URL(`../../fixtures/records/${id}-${version}.json`, import.meta.url);
      const { record, ending } = JSON.parse(readFileSync(file, 'utf8'));
      expect(unwrap(replay(id, game, record)).ending).toEqual(ending);
    }
  });
}

describeConformance('candle', candle, {
  options: [{ wax: 2 }, { wax: 6 }, { wax: 60 }],
  move: (view, _seat, rng) => ({
    guess: pick(
      rng,
      DIGITS.filter((digit) => !view.guesses.includes(digit)),
    ),
  }),
});
