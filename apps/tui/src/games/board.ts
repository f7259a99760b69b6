import type { Presenter, Scene } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';
import type { Millis } from '@crosscade/core/kernel';
import type { Canvas, Rect, Size } from '../widgets/canvas.ts';

export interface Play<K extends GameId, Ui, Intent> {
  readonly scene: Scene<K, Ui>;
  /** How long ago the last move was made. */
  readonly age: Millis;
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
}
