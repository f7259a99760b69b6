import type { Level } from '@crosscade/ai/levels';
import type { GameId, Shapes } from '@crosscade/core/games';
import type { Millis, Result, Schema, Seat, SoloProgress } from '@crosscade/core/kernel';
import type { SeriesTerms, Terms as AnyTerms, Transcript } from '@crosscade/core/match';
import type { Day, HouseRules } from '@crosscade/core/protocol';
import type { HistoryEntry } from '../history/entry.ts';
import type { LocalMatch } from '../local/local-match.ts';
import type { ListProgress } from '../local/run.ts';
import type { Field } from '../menu/field.ts';
import type { Opponent } from '../opponents.ts';
import type { Presenter } from '../play/presenter.ts';
import type { Settings } from '../storage/settings.ts';
import type { Player } from '../table.ts';

/** For a game's own code, which may not reach into the referee's package. */
export type Terms<K extends GameId> = AnyTerms<K>;

/** A flag of `crosscade play`, which is also a parameter of `#/play/GAME`. */
export interface Flag<Options> {
  /** Without its dashes. */
  readonly name: string;
  /** What the help calls its value. A switch has none. */
  readonly value?: string;
  readonly help: string;
  /** Left out where that takes a file, or more than the menu loads: the terminal's `deal` reads such a flag. */
  readonly sets?: Partial<Options> | { of(text: string, options: Options): Result<Partial<Options>> }['of'];
  /** In plain mode its value may follow the game's name, with no comma. */
  readonly bare?: true;
}

/** What each choice changes, by its label. */
export type Changes<Options> = Readonly<Record<string, Partial<Options>>>;

/** A row of both setup forms, a choice in plain mode, and the flags that set the same thing. */
export interface Option<Options> {
  readonly label: string;
  readonly choices: Changes<Options> | { of(options: Options): Changes<Options> }['of'];
  /** Whether it applies, if it does not always. `house` is given for a match in a lounge. */
  when?(options: Options, house?: HouseRules): boolean;
  readonly flags?: readonly Flag<Options>[];
}

/** The game against one kind of opponent. */
export interface Mode {
  /** Where the opponent's usual name would mislead in this game. */
  readonly label?: string;
  /** A switch that picks it, whose name is its word in plain mode too. */
  readonly flag?: { readonly name: string; readonly help: string };
}

/** A screen of the game's own. It is offered by each front end that has a screen with this id. */
export interface Page {
  readonly id: string;
  readonly label: string;
  readonly about?: string;
  readonly from: readonly ('menu' | 'setup' | 'stats')[];
  /** It changes the setup in a way that a match in a lounge cannot take. */
  readonly localOnly?: true;
  /** In a terminal it reads or writes the player's files. */
  readonly needsFiles?: true;
}

/** A device's setting with a few values, by their labels. */
export interface Setting {
  readonly label: string;
  readonly about: string;
  readonly choices: Changes<Settings>;
}

/** How often something came off, such as a shot. */
export interface Rate {
  readonly kind: 'rate';
  readonly label: string;
  readonly share: number;
  readonly count: number;
  /** "50 shots" */
  readonly outOf: string;
  /** The share in each of the last rounds, oldest first. */
  readonly recent: readonly number[];
}

export interface BestTimes {
  readonly kind: 'times';
  readonly times: readonly { readonly what: string; readonly time: Millis; readonly date: Millis }[];
  /** How to set the first. */
  readonly none: string;
  /** The game's page that has the rest. */
  readonly more: Pick<Page, 'id' | 'label'>;
}

/** What a game adds to its stats. Every front end draws each kind. */
export type Highlight = Rate | BestTimes;

/** What a round leaves in the history besides its verdict, and how that sums up. */
export interface GameHistory<K extends GameId> {
  /** The fields that it adds to an entry. Each is optional, since older entries lack it. */
  readonly schemas: Readonly<Record<string, Schema<unknown>>>;
  marks(view: Shapes[K]['view'], seat: Seat, transcript: Transcript<Shapes[K]> | null): object;
  /** Short phrases about one round. */
  remarks(round: HistoryEntry): string[];
  highlights(rounds: readonly HistoryEntry[]): Highlight[];
  /** Goes into `stats --json`, under the game's id. */
  json(rounds: readonly HistoryEntry[]): unknown;
}

/** How a game is played in a class round. */
export interface ClassGame<Terms> {
  /** What is dealt: "word" and "words". */
  readonly item: string;
  readonly items: string;
  /** The numbers of items on offer. The usual one is the first of up to three, and else the second. */
  readonly lengths: readonly number[];
  /** What a mistake is called in the results, in a game that has any: "wrong guess". */
  readonly mistake?: readonly [one: string, many: string];
  /** The heading over what a pupil has missed. */
  readonly toPractise: string;
  /** For the teacher's board: "3 lives". */
  progress(progress: SoloProgress): string;
  /** The terms with a round for each item, where the teacher has picked them one by one. */
  picked?(terms: Terms): Terms | null;
}

/** One round alone, which follows from the day and nothing else. `par` is the score to beat. */
export type PuzzleOfDay = (day: Day, player: Player) => { readonly match: LocalMatch; readonly par?: number };

export interface DailyGame<K extends GameId> {
  /** What there is one of each day: "word". */
  readonly item: string;
  load(): Promise<{ readonly puzzleOf: PuzzleOfDay }>;
  /** Of a round that is won: a whole number, and the lower the better. */
  score(view: Shapes[K]['view']): number;
  /** "2 wrong guesses". It gives nothing of the puzzle away. */
  inWords(score: number): string;
}

/** The terms and the state of their list, for a player who has had these items, oldest first. */
export type CarryOn = (
  terms: AnyTerms,
  played: readonly string[],
  seed: string,
) => { readonly terms: AnyTerms; readonly pass: ListProgress } | undefined;

/** All that the menus, the command line and the stats know of a game. It loads before the game itself, so keep it small. */
export interface Manifest<K extends GameId, Options = Shapes[K]['options'], Terms = SeriesTerms<Shapes[K]>> {
  readonly title: string;
  readonly blurb: string;
  /** The game's colour on a dark background and on a light one. Both are among a terminal's 256. */
  readonly accent: { readonly dark: string; readonly light: string };
  presenter(): Promise<{ readonly presenter: Presenter<K, unknown, unknown> }>;

  /** The first is the usual one. */
  readonly modes: Readonly<Partial<Record<Opponent, Mode>>>;
  /** For a game that can be played alone: the same terms against this opponent. */
  seating?(terms: Terms, opponent: Opponent): Terms;
  /** For a game that has levels when played alone. `--level` then names no opponent. */
  readonly soloLevel?: { of(options: Options): Level | null; set(options: Options, level: Level): Options };
  /** For a game without turns, which has no series, starter or clock to choose. */
  readonly race?: {
    lengths(terms: Terms): Field<Terms>;
    /** The rules in force, with the round if it is one of a series. */
    describe(options: Options, round: string | null): string[];
  };

  readonly defaults: Options;
  readonly options: readonly Option<Options>[];
  /** The rules in force, as short phrases. During a match, `view` shows what they have come to in this round. */
  describe(options: Options, view?: Shapes[K]['view']): string[];
  /** Why these flags of `crosscade play`, named with their dashes, cannot go together. */
  flagConflict?(given: readonly string[]): string | null;
  /** Whether the options leave no choice of who starts. */
  startIsFixed?(options: Options): boolean;
  /** The options without what was picked for one match only. */
  lasting?(options: Options): Options;
  /** The options as the replay of a round keeps them, where that takes more than the lasting ones. */
  replayed?(options: Options, setup: Shapes[K]['setup']): Options;
  /** For the game that takes the word list of a lounge's host: the options for playing it alone. */
  readonly houseWords?: Partial<Options>;

  /** It opens with a story that calls the player by name. */
  readonly tellsStory?: true;
  readonly classRound?: ClassGame<Terms>;
  readonly daily?: DailyGame<K>;
  /** For a game that deals a player alone each item of a list once before any comes again, and keeps a running score. */
  readonly lists?: { readonly item: string; readonly items: string; load(): Promise<{ readonly carryOn: CarryOn }> };

  readonly history?: GameHistory<K>;
  readonly pages?: readonly Page[];
  readonly settings?: readonly Setting[];
}
