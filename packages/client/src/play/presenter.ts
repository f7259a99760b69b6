import type { GameId, Shapes } from '@crosscade/core/games';
import type { Millis, Seat } from '@crosscade/core/kernel';
import type { Settings } from '../storage/settings.ts';
import type { Snapshot } from '../table.ts';

/** One typed character, or one of `up down left right enter space tab backtab backspace escape home end`. */
export type Key = string;

export interface KeyHint {
  /** As shown to a player: "Arrows", "A-J 1-10". */
  readonly keys: string;
  readonly does: string;
}

/** What a line of narration sounds and moves like. */
export type Cue =
  'toss' | 'mark' | 'right' | 'wrong' | 'miss' | 'hit' | 'sunk' | 'solved' | 'weapon' | 'won' | 'lost' | 'draw';

export interface Narration {
  readonly text: string;
  /** The same in fewer words, for a narrow list. */
  readonly brief?: string;
  readonly cue?: Cue;
  /** It tells how the round ended, as the status does too. */
  readonly ending?: true;
  /** Set where the cue is good news for this player, though it would be bad from the other side. */
  readonly welcome?: boolean;
}

export interface GuideSection {
  readonly title: string;
  readonly paragraphs: readonly string[];
}

/** What a presenter works from. */
export interface Stage<K extends GameId> {
  readonly snapshot: Snapshot<K>;
  readonly settings: Pick<Settings, 'firstRow' | 'drawing'> & {
    /** The user's, as a BCP 47 tag or a POSIX locale. */ readonly locale?: string;
  };
  /** Differs for each round and seat. */
  readonly seed: string;
  /** It is this player's move. In a game of turns, it is not while one is on its way to the referee. */
  readonly myMove: boolean;
  /** This player's moves that the referee has not answered yet. A race draws them as if it had. */
  readonly pending: readonly Shapes[K]['move'][];
}

/** What input comes to. A `notice` says why nothing more came of it. */
export interface Step<K extends GameId, Ui> {
  readonly ui: Ui;
  readonly move?: Shapes[K]['move'];
  readonly gesture?: Shapes[K]['gesture'];
  readonly notice?: string;
}

/**
 * All that both front ends share of one game, as pure functions. `Ui` is what a player has in hand (a cursor, a fleet
 * not yet placed), and an `Intent` is what a pointer or a button does to it.
 */
export interface Presenter<K extends GameId, Ui, Intent> {
  begin(stage: Stage<K>): Ui;
  /** Null for a key that means nothing here. */
  onKey(ui: Ui, stage: Stage<K>, key: Key): Step<K, Ui> | null;
  onIntent(ui: Ui, stage: Stage<K>, intent: Intent): Step<K, Ui>;
  /** A whole move in words, as plain mode reads it. */
  onLine(ui: Ui, stage: Stage<K>, text: string): Step<K, Ui>;
  /** Things to do that are no place on the board. They become buttons and menu items. */
  actions(ui: Ui, stage: Stage<K>): readonly { readonly label: string; readonly key: Key; readonly intent: Intent }[];
  hints(ui: Ui, stage: Stage<K>): readonly KeyHint[];
  /** Whether a move may go before the last is answered, since it cannot pass the turn and a repeat costs nothing. */
  playsAhead?(view: Shapes[K]['view']): boolean;
  /** For a round of several parts, in which one key makes different moves: the part that it is in. */
  phase?(stage: Stage<K>): string;
  /** For a game in which a player prepares a move at length: what of it outlives a reload. It must be plain data. */
  readonly draft?: {
    /** Null while there is nothing to keep. */
    of(ui: Ui, stage: Stage<K>): unknown;
    /** What was stored is not trusted. */
    restore(ui: Ui, stage: Stage<K>, stored: unknown): Ui;
  };
  /** Whose move it is and what they are to do, while the round is in play. */
  prompt(stage: Stage<K>): string;
  /** How far a move of several parts has come. It stands in for the prompt, unless it is null. */
  progress?(ui: Ui, stage: Stage<K>): string | null;
  /** Who started the round, once that may be known. */
  starter(view: Shapes[K]['view'], options: Shapes[K]['options']): Seat | null;
  /** A line for each move so far. */
  narrate(stage: Stage<K>): readonly Narration[];
  guide(stage: Stage<K>): readonly GuideSection[];
  tutorial(settings: Stage<K>['settings']): Script<K>;
}

/** What a player has to play with. A device with keys has a pointer too. */
export type InputMethod = 'keys' | 'touch';

/** One step of a tutorial: what happens, in this order, and what is said of it. */
export interface Beat<K extends GameId> {
  /** Round time that passes. */
  readonly after?: Millis;
  /** Pressed for the learner. They go through the real controls, so a tutorial cannot teach a key that does not work. */
  readonly keys?: readonly Key[];
  readonly rival?: readonly Shapes[K]['move'][];
  /** At most two lines of a small terminal. */
  readonly say: string;
  /** What is said instead where there are no keys. */
  readonly touch?: string;
}

/** A tutorial's round, in which the learner has seat 0 and starts. */
export interface Script<K extends GameId> {
  readonly options: Shapes[K]['options'];
  readonly setup: Shapes[K]['setup'];
  readonly beats: readonly Beat<K>[];
}

export const ARROWS: Readonly<Record<Key, readonly [dx: number, dy: number] | undefined>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
};

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));
