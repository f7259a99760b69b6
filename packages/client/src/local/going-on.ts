// What carries on from one round to the next, and from one match to the next: a score, a run of wins, and a list.
import type { Level } from '@crosscade/ai/levels';
import { LEVEL_NAMES, LEVELS } from '@crosscade/ai/levels';
import type { GameId } from '@crosscade/core/games';
import type { Schema } from '@crosscade/core/kernel';
import { wholeNumber } from '@crosscade/core/kernel';
import type { Terms, Verdict } from '@crosscade/core/match';
import * as z from 'zod/mini';
import { countedInGroups } from '../counting.ts';
import type { Manifest } from '../games/manifest.ts';
import { catalog } from '../games/registry.ts';
import type { Player, Snapshot } from '../table.ts';

/** How far a player has come through a list that is dealt from. */
export interface Pass {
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
  readonly pass?: Pass;
}

export const NO_RUN: Run = { won: 0, played: 0, streak: 0 };

const count = wholeNumber(0);

export const runSchema: Schema<Run> = z.object({
  won: count,
  played: count,
  streak: count,
  pass: z.optional(z.object({ size: count, left: count, spent: z.array(z.string()) })),
});

const WINS_FOR_NEXT_LEVEL = 3;

/** The computer's level or the game's own, for one person. */
export function levelMet({ game, options }: Pick<Terms, 'game' | 'options'>, players: readonly Player[]): Level | null {
  const { soloLevel }: Manifest<GameId> = catalog[game];
  return players[0]?.level ? null : (players[1]?.level ?? soloLevel?.of(options) ?? null);
}

/** What has been played of these items since all of them last had been. `played` is oldest first. */
export function spentOf(items: ReadonlySet<string>, played: readonly string[]): Set<string> {
  const spent = new Set<string>();
  for (const item of played) if (items.has(item) && spent.add(item).size === items.size) spent.clear();
  return spent;
}

function afterItem(pass: Pass, item: string): Pass {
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

/** The words found and missed at this table, say, in a game that deals from lists. A series has its own score. */
export function runningScore<K extends GameId>(
  game: K,
  { run, terms, players }: Snapshot<K>,
): { readonly won: number; readonly missed: number } | null {
  return run && catalog[game].lists && players.length === 1 && terms.rounds === 1
    ? { won: run.won, missed: run.played - run.won }
    : null;
}

/** What there is to say of going on, once a round is over. */
export function afterwordOf<K extends GameId>(
  game: K,
  { run, ending, series, terms, players, left }: Snapshot<K>,
): string | null {
  if (!run || !ending) return null;
  const level = levelMet({ game, options: terms.options }, players);
  const next =
    level && series.over && !left[0] && run.streak >= WINS_FOR_NEXT_LEVEL && LEVELS[LEVELS.indexOf(level) + 1];
  const lines = [
    run.pass?.left === 0 &&
      `That finishes the list of ${countedInGroups(run.pass.size, catalog[game].lists?.item ?? '')}.`,
    next && `${run.streak} wins in a row: try ${LEVEL_NAMES[next]} next.`,
  ];
  return lines.filter(Boolean).join(' ') || null;
}
