import type { Cue, Playback, Scene } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import { onDestroy } from 'svelte';
import { prefersReducedMotion } from 'svelte/motion';
import { getArcade } from '../../platform/arcade.ts';

type Told = Pick<
  Scene<GameId, unknown>,
  'news' | 'status' | 'notice' | 'alert' | 'rating' | 'afterword' | 'tossing'
> & {
  readonly snapshot: { readonly curtain: boolean; readonly playback: Playback | null };
};

/** The first scene's news is the whole round so far. More than an opening's worth means that it is being resumed. */
const OPENING_LINES = 2;

/** What to say and play for a scene. A move says whose turn is next well enough, so the status is not added to it. */
function commentary(before: Told | null, scene: Told): { speech: string[]; cue: Cue | null } {
  const { status, notice, alert, rating, afterword, snapshot } = scene;
  const news = before === null && scene.news.length > OPENING_LINES ? [] : scene.news;
  const cue = news.findLast((line) => line.cue)?.cue ?? null;
  const sayStatus =
    !snapshot.playback?.caption && status !== before?.status && (cue === null || cue === 'toss' || snapshot.curtain);
  const speech = [
    ...news.map(({ text }) => text),
    sayStatus ? status : null,
    rating === before?.rating ? null : rating,
    afterword === before?.afterword ? null : afterword,
    notice === before?.notice ? null : notice,
    alert === before?.alert ? null : alert,
  ];
  return { speech: speech.filter((text) => text !== null), cue: cue === 'toss' && !scene.tossing ? null : cue };
}

/** Speaks and sounds a match, and times its coin toss, for as long as the component that made it lives. */
export class Commentator {
  lastCue = $state<Cue | null>(null);
  /** A coin has been tossed on this screen, and not before the match was resumed. */
  tossed = $state(false);
  #flying = $state(false);
  readonly #arcade = getArcade();

  constructor() {
    onDestroy(() => this.#arcade.announcer.clear());
  }

  /** With reduced motion the coin never flies, so no landing would end the wait. */
  get coinInAir(): boolean {
    return this.#flying && !prefersReducedMotion.current;
  }

  readonly land = (): void => void (this.#flying = false);

  tell(before: Told | null, scene: Told): void {
    const { announcer, sounds } = this.#arcade;
    const { speech, cue } = commentary(before, scene);
    // What was said of one player's secrets must not be there for the other to read back.
    if (scene.snapshot.curtain && !before?.snapshot.curtain) announcer.clear();
    this.tossed ||= scene.tossing;
    // A game that has gone on does not wait for its coin.
    this.#flying = scene.tossing || (this.#flying && scene.status === before?.status);
    for (const text of speech) announcer.say(text);
    if (cue) sounds.play(cue);
    this.lastCue = cue ?? this.lastCue;
  }
}
