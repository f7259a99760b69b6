// The teacher's live board, and the projector's view of the same round.
import type { Millis } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { ClassInfo, ContestRequest, PupilRow } from '@crosscade/core/protocol';
import { counted } from '../counting.ts';
import type { Button, LobbyAction, Outcome } from '../lounge/action.ts';
import { button, saying, withConsent } from '../lounge/action.ts';
import type { KnownClassRound, Lobby } from '../lounge/lobby.ts';
import type { LoungeClient } from '../lounge/lounge-client.ts';
import { stopwatch } from '../stopwatch.ts';
import { classGameOf } from './class-setup.ts';
import { countdownAt, timeLeftAt } from './contest.ts';

export interface BoardRow extends Pick<PupilRow, 'id' | 'name' | 'status' | 'match'> {
  /** "3/10" */
  readonly place: string;
  readonly won: number;
  /** "4 lives", and the time on this item. Both are empty for a pupil who is not at work. */
  readonly progress: string;
  readonly time: string;
  /** Of all the items, from 0 to 1. */
  readonly share: number;
  /** Empty for a pupil who is simply playing. */
  readonly flag: string;
}

const FLAGS: Readonly<Record<PupilRow['status'], string>> = {
  stuck: 'stuck',
  away: 'away',
  left: 'left',
  waiting: 'ready',
  playing: '',
  finished: 'done',
};

function rowOf({ terms, phase }: ClassInfo, pupil: PupilRow): BoardRow {
  const { id, name, status, match, round, won, done, total } = pupil;
  const atWork = round > 0 && status !== 'finished' && status !== 'left';
  return {
    id,
    name,
    status,
    match,
    won,
    place: round > 0 ? `${round}/${terms.rounds}` : '',
    progress: atWork ? classGameOf(terms).progress(pupil) : '',
    time: atWork ? stopwatch(pupil.time) : '',
    share: status === 'finished' ? 1 : Math.max(0, round - 1 + done / Math.max(1, total)) / terms.rounds,
    flag: status === 'left' && phase === 'over' ? '' : FLAGS[status],
  };
}

export interface ClassBoardView {
  /** Where the round stands, in a line. */
  readonly status: string;
  readonly countdown: number | null;
  readonly clock: string | null;
  /** Those who need help come first. Before the start, they are those who would be seated. */
  readonly rows: readonly BoardRow[];
  /** How many more there are than the lounge lists. */
  readonly unlisted: number;
  /** Of all the items of all the pupils, from 0 to 1. */
  readonly share: number;
  readonly podium: NonNullable<Lobby['board']>['podium'];
}

/** Before the start, the lobby has to be watched too. It names no item, and ranks nobody but on the podium. */
export function classBoardOf(lobby: Lobby, contest: KnownClassRound, now: Millis): ClassBoardView {
  const { phase, terms } = contest;
  const board = lobby.board?.id === contest.id ? lobby.board : null;
  const { pupils = [], entrants = 0, finished = 0, played = 0, won = 0, podium = [] } = board ?? {};
  const free = lobby.players
    .filter(
      ({ id, host, client, status }) =>
        !host && client !== 'bot' && status === 'free' && !pupils.some((pupil) => pupil.id === id),
    )
    .map(({ id, name }): PupilRow => ({
      id,
      name,
      status: 'waiting',
      match: null,
      round: 0,
      won: 0,
      done: 0,
      total: 0,
      mistakes: 0,
      lives: null,
      time: 0,
    }));
  const rows = [...pupils, ...(phase === 'open' ? free : [])].map((pupil) => rowOf(contest, pupil));
  const left = timeLeftAt(contest, now);
  const { item, items } = classGameOf(terms);
  const tally = `${finished} of ${entrants} finished · ${counted(won, item, items)} solved`;
  const statuses = {
    open: rows.length > 0 ? `${counted(rows.length, 'pupil', 'pupils')} ready` : 'Waiting for pupils',
    countdown: 'Get ready!',
    running: tally,
    paused: `Paused · ${tally}`,
    over: `Over · ${tally}`,
  };
  return {
    status: statuses[phase],
    countdown: countdownAt(contest, now),
    clock: left === null ? null : stopwatch(Math.ceil(left / 1000) * 1000),
    rows,
    unlisted: entrants - pupils.length,
    share: played / Math.max(1, entrants * terms.rounds),
    podium,
  };
}

const MORE_SECONDS = { item: 30, whole: 60 };

/** `open` shows another class round, or with null none. In plain mode each id follows the word "class". */
export function classActions(
  lounge: LoungeClient,
  contest: ClassInfo,
  open: (id: string | null) => void,
): LobbyAction[] {
  const { id, phase, podium, seconds, itemSeconds, terms } = contest;
  const inPlay = phase === 'running' || phase === 'paused';
  const more = seconds === null ? MORE_SECONDS.item : MORE_SECONDS.whole;
  const type = 'contest';
  const act = (word: string, label: string, applies: boolean, done: string, request: ContestRequest): Button =>
    button(word, label, () => saying(done, lounge.contest(request)), applies);
  async function again(): Outcome {
    const made = await lounge.contest({ type, act: 'again', id });
    if (!made.ok) return made;
    open(made.value.contest);
    return ok('The missed ones are ready to start.');
  }
  async function remove(): Outcome {
    const gone = await saying('The round is deleted.', lounge.contest({ type, act: 'delete', id }));
    if (gone.ok) open(null);
    return gone;
  }
  return [
    act('start', 'Start', phase === 'open', '', { type, act: 'start', id }),
    act('pause', 'Pause', phase === 'running', 'Everybody is paused.', { type, act: 'pause', id }),
    act('resume', 'Resume', phase === 'paused', 'The round goes on.', { type, act: 'resume', id }),
    act('time', `Give ${more} s`, inPlay && (seconds ?? itemSeconds) !== null, `Everybody has ${more} seconds more.`, {
      type,
      act: 'extend',
      id,
      seconds: more,
    }),
    withConsent(
      act('end', 'End', inPlay, 'The round is over.', { type, act: 'end', id }),
      'End the round?',
      'Everybody stops where they are, and sees how they did.',
      'End the round',
    ),
    {
      ...button('again', `Play the missed ${classGameOf(terms).items} again`, again, phase === 'over'),
      brief: 'Missed ones again',
    },
    act(
      'podium',
      podium ? 'Podium off' : 'Podium on',
      phase !== 'open',
      podium ? 'The projector shows no podium.' : 'The projector shows a podium.',
      { type, act: 'podium', id, podium: !podium },
    ),
    phase === 'open'
      ? withConsent(button('delete', 'Cancel', remove), 'Cancel this round?', 'Nobody has played it.', 'Drop the round')
      : withConsent(
          button('delete', 'Delete', remove, phase === 'over'),
          'Delete this round?',
          "Every pupil's results in it are deleted for good.",
          'Delete for good',
        ),
  ];
}
