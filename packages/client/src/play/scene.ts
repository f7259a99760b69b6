import type { GameId } from '@crosscade/core/games';
import type { Seat } from '@crosscade/core/kernel';
import type { Command } from '@crosscade/core/match';
import type { Snapshot } from '../table.ts';
import type { Key, KeyHint, Narration, Presenter, Stage } from './presenter.ts';
import { endingLines, nameOf, roundLabel, startLine } from './wording.ts';

/** A button in the browser; a key in the footer and an item of the Esc menu in the terminal. */
export interface Action {
  readonly label: string;
  readonly key: Key | null;
  /** Set for the table's commands, as against the game's own actions. */
  readonly command?: Command;
  /** It is the usual way on, ahead of a rematch. */
  readonly main?: true;
  readonly run: () => void;
}

/** Everything that a game's screen draws. */
export interface Scene<K extends GameId, Ui> extends Stage<K> {
  readonly ui: Ui;
  /** Whose move it is, or how the round ended. */
  readonly status: string;
  /** Why the last input came to nothing. The next input clears it. */
  readonly notice: string | null;
  /** A lost connection, or a rival who is away, has left or is waiting. */
  readonly alert: string | null;
  /** What the series has done to the ratings, once it is over. */
  readonly rating: string | null;
  /** To be answered yes or no before anything else. */
  readonly question: string | null;
  /** Who won this round's coin toss, once there has been one. */
  readonly toss: Seat | null;
  /** The toss is this scene's news, so its coin is to be thrown now. */
  readonly tossing: boolean;
  /** The narration of the round so far. */
  readonly lines: readonly Narration[];
  /** The lines that this scene adds to the one before: what to speak, sound and animate. */
  readonly news: readonly Narration[];
  readonly actions: readonly Action[];
  /** The keys that work now, besides those of the actions. */
  readonly hints: readonly KeyHint[];
  /** Changes whenever keys take on other meanings, so that a front end can tell where a second press would land. */
  readonly situation: string;
  /** The player has left the table, so the screen can go. */
  readonly leaving: boolean;
}

type Narrator<K extends GameId> = Pick<Presenter<K, never, never>, 'starter' | 'narrate' | 'prompt'>;

export function narration<K extends GameId>(narrator: Narrator<K>, stage: Stage<K>): Narration[] {
  const { snapshot } = stage;
  const round = roundLabel(snapshot);
  const starter = narrator.starter(snapshot.view, snapshot.terms.options);
  return [
    ...(round === null ? [] : [{ text: `${round}.` }]),
    ...(starter === null ? [] : [startLine(snapshot, starter)]),
    ...narrator.narrate(stage),
    ...endingLines(snapshot).map((line) => ({ ...line, ending: true as const })),
  ];
}

function newsSince(before: readonly Narration[], lines: readonly Narration[]): readonly Narration[] {
  const first = lines.findIndex((line, index) => line.text !== before[index]?.text);
  if (first >= 0) return lines.slice(first);
  return lines.length < before.length ? [{ text: 'The move is taken back.' }] : [];
}

/** A tutorial's news is what it says. After a jump in a replay, it is only the last thing that happened. */
export function newsOf<K extends GameId>(
  before: Pick<Scene<K, unknown>, 'snapshot' | 'lines'> | null,
  { round, playback }: Snapshot<K>,
  lines: readonly Narration[],
): readonly Narration[] {
  const added = newsSince(before?.snapshot.round === round ? before.lines : [], lines);
  if (!playback) return added;
  const stride = playback.step - (before?.snapshot.playback?.step ?? -1);
  if (stride === 0) return [];
  if (playback.caption !== null) return [{ text: playback.caption, cue: stride === 1 ? added.at(-1)?.cue : undefined }];
  return stride === 1 ? added : lines.slice(-1).map(({ text }) => ({ text }));
}

/** Whoever comes to watch people play has missed their toss. Two computers wait for their audience. */
export function isTossing<K extends GameId>(
  arriving: boolean,
  snapshot: Snapshot<K>,
  news: readonly Narration[],
): boolean {
  const late = arriving && snapshot.seat === null && snapshot.players.some(({ level }) => !level);
  return news.at(-1)?.cue === 'toss' && !snapshot.playback && !late;
}

/** The scene without what would tell how the coin lands, to be drawn for as long as it is in the air. */
export function beforeLanding<K extends GameId, Ui>(scene: Scene<K, Ui>): Scene<K, Ui> {
  if (scene.toss === null) return scene;
  const snapshot = { ...scene.snapshot, actors: [] };
  const told = scene.lines.findIndex(({ cue }) => cue === 'toss');
  return {
    ...scene,
    snapshot,
    lines: scene.lines.slice(0, Math.max(0, told)),
    status: 'Who will start?',
    myMove: false,
  };
}

export function statusOf<K extends GameId>(narrator: Narrator<K>, stage: Stage<K>): string {
  const { snapshot } = stage;
  if (snapshot.ending)
    return endingLines(snapshot)
      .map(({ text }) => text)
      .join(' ');
  if (snapshot.curtain && snapshot.seat !== null) return `Pass to ${nameOf(snapshot, snapshot.seat)}. No peeking!`;
  if (!snapshot.paused) return narrator.prompt(stage);
  if (snapshot.contest !== undefined && snapshot.players.length === 1) return 'The host has paused the round.';
  return snapshot.away.includes(true) ? 'The clock starts when both players are here.' : 'Paused.';
}
