// What carries on from one round to the next, and from one match to the next: a score, a run of wins, and a list.
import type { Schema } from '@crosscade/core/kernel';
import { wholeNumber } from '@crosscade/core/kernel';
import type { Verdict } from '@crosscade/core/match';
import * as z from 'zod/mini';

/** How far a player has come through a list that is dealt from. */
export interface ListProgress {
  readonly size: number;
  /** How many have not been played in this pass. */
  readonly left: number;
  /** Those that have, as far as this match could deal them. */
  readonly spent: readonly string[];
}

export interface Run {
  /** At this table, through its rematches. */
  readonly won: number;
  readonly played: number;
  /** Rounds won in a row at this level, unaided, in earlier matches too. */
  readonly streak: number;
  readonly pass?: ListProgress;
}

export const NO_RUN: Run = { won: 0, played: 0, streak: 0 };

const count = wholeNumber(0);

export const runSchema: Schema<Run> = z.object({
  won: count,
  played: count,
  streak: count,
  pass: z.optional(z.object({ size: count, left: count, spent: z.array(z.string()) })),
});

/** What has been played of these items since all of them last had been. `played` is oldest first. */
export function spentOf(items: ReadonlySet<string>, played: readonly string[]): Set<string> {
  const spent = new Set<string>();
  for (const item of played) if (items.has(item) && spent.add(item).size === items.size) spent.clear();
  return spent;
}

function afterItem(pass: ListProgress, item: string): ListProgress {
  const { size, spent } = pass;
  const left = pass.left || size;
  if (spent.includes(item)) return pass;
  return { size, left: left - 1, spent: left === 1 ? [] : [...spent, item] };
}

export function afterRound(run: Run, verdict: Verdict | undefined, assisted: boolean, item: string | undefined): Run {
  const won = verdict === 'won';
  return {
    won: run.won + Number(won),
    played: run.played + 1,
    streak: won && !assisted ? run.streak + 1 : 0,
    pass: run.pass && item !== undefined ? afterItem(run.pass, item) : run.pass,
  };
}
