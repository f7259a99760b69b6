import type { Action, Presenter, Scene } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Cancel, Millis } from '@crosscade/core/kernel';
import type { Canvas, Rect, Size } from '../widgets/canvas.ts';

/** The buttons that the match itself has on show. `focus` is -1 while none has it. */
export interface ButtonRow {
  readonly buttons: readonly Action[];
  readonly focus: number;
}

/** Buttons that a board draws itself. `takesTab` says that Tab still has a place to go to before it reaches them. */
export interface BoardButtons {
  readonly buttons: readonly Action[];
  readonly takesTab: boolean;
}

export interface Play<K extends GameId, Ui, Intent> {
  readonly scene: Scene<K, Ui>;
  readonly row: ButtonRow;
  /** The label of the button that the keys have been moved to. */
  readonly chosen: string | null;
  /** How long ago the last move was made. */
  readonly age: Millis;
  /** The player has pressed a key or clicked since the board came before their eyes. */
  readonly touched: boolean;
  /** The coin is in the air, so nothing may show who starts. */
  readonly tossing: boolean;
  readonly intend: (intent: Intent) => void;
}

/** What a game adds to the match screen, which draws all that games have in common. */
export interface Board<K extends GameId, Ui, Intent> {
  readonly presenter: Presenter<K, Ui, Intent>;
  /** Any letter may be a move, so no word can be typed during play. */
  readonly lettersAreMoves?: true;
  /** How much of the room it will take. What is left may go to the list of moves. */
  size(canvas: Canvas, room: Size): Size;
  draw(canvas: Canvas, area: Rect, play: Play<K, Ui, Intent>): void;
  buttons?(scene: Scene<K, Ui>): BoardButtons;
  /** What the player is in the middle of typing. */
  typed?(ui: Ui): string;
  /** A field is open, and every character belongs to it. */
  takesText?(scene: Scene<K, Ui>): boolean;
  /** What a paste does. Without this it does nothing. */
  pasted?(text: string): Intent;
  /** For a game whose moves are letters: how long after a round's end a letter is a late move, and no shortcut. */
  readonly lateLetters?: Millis;
  /** Screens of the game's own that can be opened now, which are offered among the table's actions. */
  pages?(scene: Scene<K, Ui>): Action[];
}

/** A game that needs every row it can get, and so draws all of the match screen but the footer and a playback's two rows. */
export interface WholeBoard<K extends GameId, Ui, Intent> {
  readonly presenter: Presenter<K, Ui, Intent>;
  readonly lettersAreMoves?: true;
  /** Called when the match comes into view. What it gives is called when the match goes. */
  shown(redraw: () => void): Cancel;
  /** `aside` is to be shown when the match itself has nothing to point out. */
  drawWhole(canvas: Canvas, play: Play<K, Ui, Intent>, aside: string | null): void;
  /** The scene with only those keys that are not on show already. */
  forFooter(scene: Scene<K, Ui>): Scene<K, Ui>;
  pages?: Board<K, Ui, Intent>['pages'];
}

/** What a game adds to a match in plain mode. */
export interface PlainGame<K extends GameId, Ui, Intent> {
  readonly presenter: Presenter<K, Ui, Intent>;
  /** What a move looks like. */
  readonly help: string;
  /** Its board is short enough to follow every step of a tutorial. */
  readonly brief?: true;
  /** Any word may be a move, so a command needs its slash. */
  readonly takesWords?: true;
  /** The next line is not for other eyes. */
  asksForSecret?(scene: Scene<K, Ui>): boolean;
  /** Asks for the player's move. */
  prompt(scene: Scene<K, Ui>): string[];
  board(scene: Scene<K, Ui>): string[];
  /** What to tell a player once, before their first move. */
  story?(scene: Scene<K, Ui>): string[];
  /** The answer to /analysis and the words after it, given the scene in which a round ended. */
  analysis?(scene: Scene<K, Ui>, words: string): Promise<string[]>;
}
