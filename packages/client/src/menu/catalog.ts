import type { GameId, Shapes } from '@crosscade/core/games';
import type { SeriesTerms, Terms } from '@crosscade/core/match';
import { counted } from '../counting.ts';
import { dayInBrief } from '../daily/days.ts';
import type { Flag, Page } from '../games/manifest.ts';
import { catalog } from '../games/registry.ts';
import { roundLabel } from '../play/wording.ts';
import type { Snapshot } from '../table.ts';

export { catalog };

export const MENU_QUESTION = 'Now what would you like to do?';

export const TAGLINE = 'One arcade, for the terminal and the browser';

/** In the order of the menu. */
export const GAME_IDS = Object.keys(catalog) as unknown as readonly [GameId, ...GameId[]];

/** The one to begin with, or to take for an example. */
export const FIRST_GAME = GAME_IDS[0];

/** The one that takes the word list of a lounge's host. */
export const WORD_GAME = GAME_IDS.find((game) => catalog[game].houseWords) ?? FIRST_GAME;

export const DAILY_TITLE = 'Daily puzzles';

export const DAILY_GAMES: readonly GameId[] = GAME_IDS.filter((game) => catalog[game].daily);

/** Those of `crosscade play` that are this game's own. */
export const flagsOf = (game: GameId): Flag<object>[] => [
  ...catalog[game].options.flatMap(({ flags = [] }): readonly Flag<object>[] => flags),
  ...Object.values(catalog[game].modes).flatMap(({ flag }) => flag ?? []),
];

/** Opens a screen of one game's own. */
export interface PageAction extends Page {
  readonly kind: 'page';
  readonly game: GameId;
}

export const pagesFrom = (place: Page['from'][number], games: readonly GameId[] = GAME_IDS): PageAction[] =>
  games.flatMap((game) =>
    (catalog[game].pages ?? []).flatMap((page) => (page.from.includes(place) ? { ...page, kind: 'page', game } : [])),
  );

export const seriesName = ({ rounds, bestOf }: { readonly rounds: number; readonly bestOf: boolean }): string =>
  rounds === 1 ? 'One round' : bestOf ? `Best of ${rounds}` : `${rounds} rounds`;

export const describeExtras = ({ clock, days, rated }: Pick<Terms, 'clock' | 'days' | 'rated'>): string[] => [
  ...(clock === null ? [] : [`${clock} s a move`]),
  ...(days === undefined ? [] : [`${counted(days, 'day', 'days')} a move`]),
  ...(rated === false ? ['Unrated'] : []),
];

/** The rules in force, as short phrases for a challenge or the edge of a board. */
export function describeTerms<K extends GameId>(
  game: K,
  terms: SeriesTerms<Shapes[K]>,
  view?: Shapes[K]['view'],
): string[] {
  const manifest = catalog[game];
  const inRace = terms.rounds > 1 ? manifest.race?.describe(terms.options, seriesName(terms)) : undefined;
  return [...(inRace ?? [...manifest.describe(terms.options, view), seriesName(terms)]), ...describeExtras(terms)];
}

/** What stands for the rules in a daily puzzle. Null in any other match. */
export function describeDaily(game: GameId, { daily }: Pick<Snapshot<GameId>, 'daily'>): string[] | null {
  if (!daily) return null;
  const { day, par, practice } = daily;
  return [
    `Daily ${catalog[game].daily?.item}`,
    dayInBrief(day),
    ...(par === undefined ? [] : [`Par ${par}`]),
    ...(practice ? ['Practice'] : []),
  ];
}

/** The rules during a match, where the round that it has reached takes the place of the series. */
export function rulesInPlay<K extends GameId>(game: K, snapshot: Snapshot<K>): string[] {
  const { terms } = snapshot;
  const round = roundLabel(snapshot);
  const manifest = catalog[game];
  const inRace = manifest.race?.describe(terms.options, round);
  const rules = inRace ?? [...manifest.describe(terms.options, snapshot.view), round ?? seriesName(terms)];
  return describeDaily(game, snapshot) ?? [...rules, ...describeExtras(terms)];
}
