import type { GameId, Shapes } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import type { Clock, Millis, Seat } from '@crosscade/core/kernel';
import { must, unwrap } from '@crosscade/core/kernel';
import { advanceRound, catchUp, openMatch } from '@crosscade/core/match';
import type { LocalTable } from '../local/local-table.ts';
import { catalog } from '../menu/catalog.ts';
import type { InputMethod, Key, Stage } from '../play/presenter.ts';
import type { Player } from '../table.ts';
import type { Frame } from './playback-table.ts';
import { PlaybackTable, snapshotOf } from './playback-table.ts';

const BEAT: Millis = 4_000;

const COACH: Player = { name: 'Coach', level: 'beginner' };

export interface Learner<K extends GameId> {
  readonly name: string;
  readonly settings: Stage<K>['settings'];
  readonly clock: Clock;
  readonly handling?: InputMethod;
}

/** Plays the game's script by the real controls and rules, and shows a step every few seconds. */
export async function openTutorial<K extends GameId>(
  game: K,
  { name, settings, clock, handling = 'keys' }: Learner<K>,
): Promise<LocalTable<K>> {
  const { presenter } = await catalog[game].presenter();
  const rules = games[game];
  const { options, setup, beats } = presenter.tutorial(settings);
  const cast = { game, players: [{ name }, COACH].slice(0, rules.seats(options)), seat: 0 } as const;
  let match = openMatch(rules, { options, rounds: 1, bestOf: false, first: 0, clock: null }, { first: 0, setup });

  function stage(): Stage<K> {
    const snapshot = snapshotOf(cast, match);
    return { snapshot, settings, seed: 'tutorial', myMove: snapshot.actors.includes(0), pending: [] };
  }

  function play(seat: Seat, move: Shapes[K]['move']): void {
    const { round } = match;
    match = { ...match, round: unwrap(advanceRound(rules, round, { type: 'move', seat, move, at: round.at })) };
  }

  let hand = presenter.begin(stage());

  function press(key: Key): void {
    const now = stage();
    const intent = (): unknown =>
      must(
        presenter.actions(hand, now).find((action) => action.key === key),
        key,
      ).intent;
    const { ui, move, notice } = presenter.onKey(hand, now, key) ?? presenter.onIntent(hand, now, intent());
    if (notice) throw new Error(`The tutorial's key "${key}" is refused: ${notice}`);
    hand = ui;
    if (move !== undefined) play(0, move);
  }

  const frames = beats.map(({ after = 0, keys = [], rival: replies = [], say, touch = say }): Frame<K> => {
    const at = match.round.at + after;
    if (!match.round.ending) match = { ...match, round: { ...catchUp(rules, match.round, at), at } };
    for (const key of keys) press(key);
    for (const move of replies) play(1, move);
    return { match, caption: handling === 'touch' ? touch : say, hand, stays: BEAT };
  });

  const frame = (step: number): Frame<K> => must(frames[step], 'a frame');
  return new PlaybackTable({ ...cast, kind: 'tutorial', length: frames.length, frame }, clock, true);
}
