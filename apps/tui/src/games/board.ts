import type { Action, Presenter, Scene } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';
import type { Cancel, Millis } from '@crosscade/core/kernel';
import type { Canvas, Rect, Size } from '../widgets/canvas.ts';

export interface Play<K extends GameId, Ui, Intent> {
  readonly scene: Scene<K, Ui>;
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
  /** How much of the room it will take. What is left may go to the list of moves. */
  size(canvas: Canvas, room: Size): Size;
  draw(canvas: Canvas, area: Rect, play: Play<K, Ui, Intent>): void;
  /** What the player is in the middle of typing. */
  typed?(ui: Ui): string;
  /** A field is open, and every character belongs to it. */
  takesText?(scene: Scene<K, Ui>): boolean;
  /** Screens of the game's own that can be opened now, which are offered among the table's actions. */
  pages?(scene: Scene<K, Ui>): Action[];
}

/** A game that needs every row it can get, and so draws all of the match screen but the footer and a playback's two rows. */
export interface WholeBoard<K extends GameId, Ui, Intent> {
  readonly presenter: Presenter<K, Ui, Intent>;
  /** Called when the match comes into view. What it gives is called when the match goes. */
  shown(redraw: () => void): Cancel;
  /** `aside` is to be shown when the match itself has nothing to point out. */
  drawWhole(canvas: Canvas, play: Play<K, Ui, Intent>, aside: string | null): void;
  /** The scene with only those keys that are not on show already. */
  forFooter(scene: Scene<K, Ui>): Scene<K, Ui>;
}
