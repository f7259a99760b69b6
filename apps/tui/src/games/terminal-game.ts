import type { RunTerms, PlayedDeal } from '@crosscade/ai/arena';
import type { Choices, GivenFlags, Table, Terms } from '@crosscade/client';
import type { GameId, Shapes } from '@crosscade/core/games';
import type { Pair, Result, Seat } from '@crosscade/core/kernel';
import type { Arcade } from '../arcade.ts';
import type { AddCommand, Example } from '../commands/subcommand.ts';
import type { Dialogue } from '../plain/dialogue.ts';
import type { World } from '../platform/world.ts';
import type { ScreenStack } from '../widgets/screen-stack.ts';
import type { Board, PlainGame, WholeBoard } from './board.ts';

/** For a game whose rounds are long: a shorter way for the arena to store one, and a better way to print it. */
export interface ArenaPages<K extends GameId> {
  pack(deal: PlayedDeal<K>): unknown[];
  /** Throws on what is damaged. */
  unpack(packed: unknown[], terms: RunTerms<K>, round: number, winner: Seat): PlayedDeal<K>;
  lines(view: Shapes[K]['view'], names: Pair<string>): string[];
  /** Follows the winner's name: "wins in 41 shots". */
  victory(view: Shapes[K]['view'], winner: Seat): string;
}

/** What the terminal knows of a game that programs can play. */
interface TerminalBots<K extends GameId> {
  /** The name of its starters in `examples/bots`, without the ending. */
  readonly starter: string;
  arena?(): Promise<ArenaPages<K>>;
}

/** Says something of the terms in place of the game's blurb, for as long as it holds. */
export type Note = (terms: Terms) => string | null;

/** Starts a match on this device over the screen in view, which is there again when the match is left. */
export type PlayHere = (choices: Choices) => void;

/** The setup form that a page was opened from. */
export interface OpenForm {
  readonly choices: Choices;
  readonly change: (choices: Choices, note: Note) => void;
  readonly start: (terms: Terms) => void;
  /** The form of a contest has none. */
  readonly playHere?: PlayHere;
}

export interface Dealt<K extends GameId> {
  readonly terms: Terms<K>;
  /** Tells the arcade of the player's file. */
  readonly prepare?: (arcade: Arcade) => void;
}

/** What the terminal knows of a game. It loads with the menu, so all that is large is imported on demand. */
export interface TerminalGame<K extends GameId> {
  /** 29 by 8 pixels: `#` is the game's own colour, `o` the arcade's, and `-` grey. */
  readonly emblem: readonly string[];
  board(
    arcade: Arcade,
    screens: ScreenStack,
    table: Table<K>,
    playHere: PlayHere,
  ): Promise<Board<K, unknown, unknown> | WholeBoard<K, unknown, unknown>>;
  /** A screen for each of the manifest's pages, by its id. */
  readonly pages?: Readonly<Record<string, (arcade: Arcade, screens: ScreenStack, form?: OpenForm) => Promise<void>>>;
  /** What a spectator is told of the screen. */
  watching?(firstPlayer: string): string;

  plain(): Promise<PlainGame<K, unknown, unknown>>;
  /** Plain mode can only tell its replays and its tutorial. */
  readonly needsAScreen?: true;
  /** A line for plain mode's menu. */
  readonly plainHint?: string;
  readonly plainCommands?: readonly {
    readonly word: string;
    readonly usage: string;
    readonly needsFiles?: true;
    readonly run: (world: World, dialogue: Dialogue, rest: string) => Promise<Result<unknown>>;
  }[];
  /** Commands of plain mode's menu that may set up a match. */
  readonly plainOpeners?: readonly {
    readonly word: string;
    readonly usage: string;
    readonly usageWithoutFiles?: string;
    readonly run: (arcade: Arcade, dialogue: Dialogue, rest: string) => Promise<Result<Choices | null>>;
  }[];

  /** For the heading of its flags, in `play --help`. */
  readonly flagsNote?: string;
  readonly examples: readonly Example[];
  /** Reads the flags that the manifest does not set by itself. */
  deal?(world: World, terms: Terms<K>, flags: GivenFlags, seed: string): Promise<Result<Dealt<K>>>;
  readonly bots?: TerminalBots<K>;
  readonly commands?: readonly AddCommand[];
}
