import type { Presenter, Scene } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';

export const NEEDS_A_SCREEN = 'Tangram needs a screen: play it in a terminal without --plain, or in a browser.';

export const needsAScreen = (game: GameId): boolean => game === 'tangram';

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
