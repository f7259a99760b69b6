import type { Cue, Playback, Scene } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';

type Told = Pick<
  Scene<GameId, unknown>,
  'news' | 'status' | 'notice' | 'alert' | 'rating' | 'afterword' | 'tossing'
> & {
  readonly snapshot: { readonly curtain: boolean; readonly playback: Playback | null };
};

export interface Commentary {
  readonly speech: readonly string[];
  readonly cue: Cue | null;
}

/** The first scene's news is the whole round so far. More than an opening's worth means that it is being resumed. */
const OPENING_LINES = 2;

/** What to say and play for a scene. A move says whose turn is next well enough, so the status is not added to it. */
export function commentary(before: Told | null, scene: Told): Commentary {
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
