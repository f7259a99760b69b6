import type { Fleet } from '@crosscade/core/games/battleship';
import { fleetProblem } from '@crosscade/core/games/battleship';
import { clumpLikelihood } from './clump.ts';
import type { BoardRules } from './constraints.ts';
import type { Habit } from './habits.ts';
import { positionOf, commonHabits, ownHabits } from './habits.ts';
import { weightOfAll } from './posterior.ts';

/** A habit and how far it is believed, divided by the weight of all its layouts so that habits can be compared. */
export interface Belief extends Habit {
  readonly credit: number;
}

const FLEETS_REMEMBERED = 8;
/** The belief that a stranger has any habit at all. It is also how likely a player is thought to change theirs. */
const SUSPICION = 0.1;
/** Each habit costs a posterior of its own on every move, so only the few most believed are used. */
const MOST_HABITS = 2;
const LEAST_BELIEF = 0.1;

export const rulesWith = (rules: BoardRules, { apart }: Habit): BoardRules =>
  apart ? { ...rules, touching: false } : rules;

interface WeighedHabit {
  readonly habit: Habit;
  readonly weight: number;
}

const commonByRules = new Map<string, readonly WeighedHabit[]>();

/** What Expert makes of one opponent. Each revealed fleet weighs every habit against none, by its likelihood. */
export class OpponentModel {
  readonly #rules: BoardRules;
  readonly #unread: Fleet[] = [];
  #fleets: readonly Fleet[] = [];
  #habits: readonly WeighedHabit[] = [];
  /** For no habit first, and then for each of the habits. */
  #beliefs: readonly number[] = [];

  constructor(rules: BoardRules) {
    this.#rules = rules;
  }

  /** No habit always comes first, since a habit may be ruled out in the middle of a round. */
  get beliefs(): Belief[] {
    for (const fleet of this.#unread.splice(0)) this.#weigh(fleet);
    const [none, ...habits] = this.#habits.map(({ habit, weight }, index) => ({
      habit,
      weight,
      belief: this.#beliefs[index] ?? 0,
    }));
    const believed = habits.filter(({ belief }) => belief >= LEAST_BELIEF).sort((a, b) => b.belief - a.belief);
    if (!none) return [{ credit: 1 }];
    return [none, ...believed.slice(0, MOST_HABITS)].map(({ habit, weight, belief }) => ({
      ...habit,
      credit: belief / weight,
    }));
  }

  /** The work waits for the next shot, since most matches have no next round. */
  learn(fleet: Fleet): void {
    this.#unread.push(fleet);
  }

  #weigh(fleet: Fleet): void {
    if (this.#habits.length === 0) this.#refreshHabits();
    const habits = this.#habits.length - 1;
    const { size } = this.#rules;
    const positions = fleet.map((ship) => positionOf(ship, size));
    const likelihoods = this.#habits.map(({ habit: { weigh, apart, clumped }, weight }, index) => {
      const stranger = index === 0 ? 1 - SUSPICION : SUSPICION / habits;
      const belief = (1 - SUSPICION) * (this.#beliefs[index] ?? stranger) + SUSPICION * stranger;
      if (weight === 0 || (apart && fleetProblem(fleet, { size, touching: false }))) return 0;
      if (clumped) return (belief / weight) * clumpLikelihood(positions, size);
      return positions.reduce((product, position) => product * (weigh?.(position) ?? 1), belief / weight);
    });
    const total = likelihoods.reduce((sum, likelihood) => sum + likelihood, 0);
    this.#beliefs = likelihoods.map((likelihood) => likelihood / (total || 1));
    this.#fleets = [...this.#fleets, fleet].slice(-FLEETS_REMEMBERED);
    this.#refreshHabits();
  }

  #refreshHabits(): void {
    const rules = this.#rules;
    const weighed = (habit: Habit): WeighedHabit => ({
      habit,
      weight: weightOfAll(rulesWith(rules, habit), habit.weigh),
    });
    const key = JSON.stringify(rules);
    const common = commonByRules.get(key) ?? [{}, ...commonHabits(rules.size)].map(weighed);
    commonByRules.set(key, common);
    this.#habits = [...common, ...ownHabits(this.#fleets, rules.size).map(weighed)];
  }
}
