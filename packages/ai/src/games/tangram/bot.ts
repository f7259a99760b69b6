import type { Outline, Placement, Racer, TangramMove } from '@crosscade/core/games/tangram';
import {
  atRest,
  fillings,
  openCorners,
  polygonOf,
  regionOf,
  weaponProblem,
  WEAPONS,
  without,
} from '@crosscade/core/games/tangram';
import type { Rng } from '@crosscade/core/kernel';
import { must, other, pick, seededRng } from '@crosscade/core/kernel';
import type { Bot, Turn } from '../../bot.ts';
import type { Level } from '../../levels.ts';
import type { Plan } from './plan.ts';
import { planFrom } from './plan.ts';
import { adjoiningFirst } from './bare-table.ts';
import { perform } from './performance.ts';
import type { RivalProfile } from './rival-profile.ts';
import { PROFILES, withoutOutline } from './rival-profile.ts';
import { solve } from './solver.ts';

const racerOf = ({ view, seat }: Turn<'tangram'>): Racer => must(view.racers[seat], 'a racer');

function shot(turn: Turn<'tangram'>, profile: RivalProfile, rng: Rng): TangramMove | null {
  const rival = turn.view.racers[other(turn.seat)];
  const ready = WEAPONS.filter((weapon) => weaponProblem(turn.view, racerOf(turn), rival, weapon) === null);
  if (ready.length === 0 || (rival?.settled ?? 0) < profile.patience || rng.below(100) >= profile.aggression)
    return null;
  return { type: 'fire', weapon: pick(rng, ready) };
}

/** A place where the piece fits a corner, and the others then cannot be fitted. */
function deadEnd(outline: Outline, { kept }: Plan, { piece }: Placement, rng: Rng): Placement | null {
  const uncovered = without(regionOf(outline), ...kept.map(polygonOf));
  const fitting = openCorners(uncovered).flatMap((corner) => fillings(uncovered, corner, piece));
  const tried = fitting.length > 0 ? pick(rng, fitting) : null;
  return tried && !solve(outline, [...kept, tried]) ? tried : null;
}

function build(racer: Racer, outlined: boolean, profile: RivalProfile, rng: Rng): TangramMove {
  const { outline } = must(racer.figure, 'its own figure');
  const board = racer.board ?? [];
  const plan = must(planFrom(outline, atRest(board)), 'a solution');
  const figure = racer.solved.length;
  const [wrong] = plan.wrong;
  if (wrong !== undefined) return { type: 'lift', figure, piece: wrong };

  // Like a person, it first mends what a weapon has done, and otherwise starts with the large pieces.
  const isOut = ({ piece }: Placement): boolean => board.some((laid) => laid.piece === piece);
  const inTurn = outlined ? plan.next : adjoiningFirst(plan.kept, plan.next);
  const next = must(inTurn.find(isOut) ?? inTurn[0], 'a piece to lay');
  const slip = !isOut(next) && rng.below(100) < profile.slip ? deadEnd(outline, plan, next, rng) : null;
  return { type: 'drop', figure, pieces: [slip ?? next] };
}

/** It works from the outline in its own view, and never looks at the other board. */
export function tangramBot(level: Level, seed: string): Bot<'tangram'> {
  const profile = PROFILES[level];
  const chance = (turn: Turn<'tangram'>, what: string): Rng => {
    const { changes, fired } = racerOf(turn);
    return seededRng(`${seed}/${turn.round}/${changes}/${fired.length}/${what}`);
  };
  return {
    move: (turn) =>
      Promise.resolve(
        shot(turn, profile, chance(turn, 'weapon')) ??
          build(racerOf(turn), turn.view.outline, profile, chance(turn, 'piece')),
      ),
    perform: (turn, move) =>
      perform(
        racerOf(turn),
        move,
        turn.at,
        turn.view.outline ? profile : withoutOutline(profile),
        chance(turn, 'pace'),
      ),
  };
}
