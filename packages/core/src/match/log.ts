import type { Game, Result, Shape } from '../kernel/index.ts';
import { ok, parse, refuse } from '../kernel/index.ts';
import { matchEventSchema } from './event-schemas.ts';
import type { Match } from './series.ts';
import { advance, openMatch } from './series.ts';
import type { SeriesTerms } from './terms.ts';

export interface StoredLog<T extends Shape> {
  readonly rulesVersion: number;
  readonly terms: SeriesTerms<T>;
  readonly events: readonly unknown[];
}

export const rulesProblem = <T extends Shape>(game: Game<T>, rulesVersion: number): string | null =>
  rulesVersion > game.rulesVersion ? 'It was played under newer rules: update Crosscade to open it.' : null;

/** Storage is not trusted either, so the rules check every event again. */
function readOn<T extends Shape>(
  game: Game<T>,
  terms: SeriesTerms<T>,
  start: Match<T> | null,
  events: readonly unknown[],
): Result<Match<T>> {
  const schema = matchEventSchema(game);
  let match = start;
  for (const [index, stored] of events.entries()) {
    const event = parse(schema, stored, 'event');
    let next: Result<Match<T>>;
    if (!event.ok) next = event;
    else if (match) next = advance(game, match, event.value);
    else
      next = event.value.type === 'deal' ? ok(openMatch(game, terms, event.value)) : refuse('Nothing has been dealt.');
    if (!next.ok) return refuse(`Event ${index + 1} cannot have happened. ${next.reason}`);
    match = next.value;
  }
  return match ? ok(match) : refuse('Nothing has been dealt.');
}

/** Rebuilds a match from its log. */
export function restoreMatch<T extends Shape>(
  game: Game<T>,
  { rulesVersion, terms, events }: StoredLog<T>,
): Result<Match<T>> {
  const problem = rulesProblem(game, rulesVersion);
  return problem ? refuse(problem) : readOn(game, terms, null, events);
}

/** The match after events that another referee has added to its log. */
export const extendMatch = <T extends Shape>(
  game: Game<T>,
  match: Match<T>,
  events: readonly unknown[],
): Result<Match<T>> => readOn(game, match.terms, match, events);
