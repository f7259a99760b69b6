import type { GameId } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import type { Clock, Game, Result, Shape } from '@crosscade/core/kernel';
import { must, ok, refuse, unwrap } from '@crosscade/core/kernel';
import type { Round } from '@crosscade/core/match';
import { advanceRound, openMatch, replay as replayRound, startRound } from '@crosscade/core/match';
import type { SomeLocalTable } from '../local/local-table.ts';
import { clamp } from '../play/presenter.ts';
import type { Frame, Frames } from './playback-table.ts';
import { PlaybackTable } from './playback-table.ts';
import type { Replay } from './replay.ts';

/** A race keeps its own pace, within reason. */
const PACE = { turns: 1_000, quickest: 150, slowest: 1_500, result: 3_000 };

function replayedRound({ terms, players }: Replay, record: unknown): Result<Round<Shape>> {
  const game: Game<Shape> = games[terms.game];
  const misfit = refuse('Its players do not fit its game.');
  try {
    const round = replayRound(terms.game, game, record);
    if (!round.ok) return round;
    const { ending, seats, setup } = round.value;
    if (!ending) return refuse('It has no end.');
    const counts = [seats.length, ending.verdicts.length, game.seats(terms.options)];
    const strangers = game.actors(game.start(setup)).some((seat) => !seats.includes(seat));
    return strangers || counts.some((count) => count !== players.length) ? misfit : round;
  } catch {
    // The rules trust a deal to fit its options, and only an edited one does not.
    return misfit;
  }
}

/** Each round as it ended, or why the rules could not have produced it. */
export function replayedRounds(replay: Replay): Result<Round<Shape>[]> {
  if (replay.rounds.length > replay.terms.rounds) return refuse('That replay has more rounds than its series.');
  const rounds: Round<Shape>[] = [];
  for (const [index, record] of replay.rounds.entries()) {
    const round = replayedRound(replay, record);
    if (!round.ok)
      return refuse(`Round ${index + 1} of that replay cannot be shown. ${round.reason}`, round.code, {
        round: index + 1,
      });
    rounds.push(round.value);
  }
  return ok(rounds);
}

/** A frame for each deal, and one for each event. */
function framesOf({ terms, players }: Replay, rounds: readonly Round<Shape>[]): Frames<GameId> {
  const game: Game<Shape> = games[terms.game];
  let length = 0;
  const starts = rounds.map(({ events }) => (length += events.length + 1) - events.length - 1);
  let last: { readonly index: number; readonly round: Round<Shape> } | null = null;

  function frame(step: number): Frame<GameId> {
    const index = starts.findLastIndex((start) => start <= step);
    const [whole, count] = [must(rounds[index], 'a round'), step - must(starts[index], 'a start')];
    let round =
      last?.index === index && last.round.events.length <= count ? last.round : startRound(game, terms.options, whole);
    for (const event of whole.events.slice(round.events.length, count))
      round = unwrap(advanceRound(game, round, event));
    last = { index, round };
    const next = whole.events[count];
    const stays = !next
      ? PACE.result
      : game.realTime
        ? clamp(next.at - round.at, PACE.quickest, PACE.slowest)
        : PACE.turns;
    const match = { ...openMatch(game, terms, whole), dealt: index + 1, earlier: rounds.slice(0, index), round };
    return { match: match as Frame<GameId>['match'], stays, caption: null, hand: null };
  }

  return { game: terms.game, kind: 'replay', players, seat: null, length, frame };
}

/** It opens on its first frame, standing still. */
export function openReplay(replay: Replay, clock: Clock): Result<SomeLocalTable> {
  const rounds = replayedRounds(replay);
  // A table of one game, whichever it is, is one of the union's members.
  return rounds.ok ? ok(new PlaybackTable(framesOf(replay, rounds.value), clock, false) as SomeLocalTable) : rounds;
}
