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

/** Rebuilds a match from its log. Storage is not trusted either, so the rules check every event again. */
export function restoreMatch<T extends Shape>(
  game: Game<T>,
  { rulesVersion, terms, events }: StoredLog<T>,
): Result<Match<T>> {
  const problem = rulesProblem(game, rulesVersion);
  if (problem) return refuse(problem);
  const schema = matchEventSchema(game);
  let match: Match<T> | null = null;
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
