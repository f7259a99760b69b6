// What an entrant, an onlooker and the organiser can do about a tournament.
import { LEVEL_NAMES, LEVELS } from '@crosscade/ai/levels';
import { ok } from '@crosscade/core/kernel';
import type { ContestRequest, ListedFixture, TournamentInfo } from '@crosscade/core/protocol';
import { computerId } from '@crosscade/core/protocol';
import type { Button, LobbyAction, Outcome } from '../lounge/action.ts';
import { button, saying, withConsent } from '../lounge/action.ts';
import { playerTitle } from '../lounge/labels.ts';
import type { LoungeClient } from '../lounge/lounge-client.ts';
import { contestTitle } from './contest.ts';
import { isEntered, tournamentsIn } from './tournament.ts';
import { fixtureView } from './tournament-table.ts';

type Act<Request = ContestRequest> = Request extends ContestRequest ? Omit<Request, 'type' | 'id'> : never;

/** Makes the buttons of one tournament. Each sends a request, and says `done` once that is carried out. */
const buttonsOf =
  (lounge: LoungeClient, contest: TournamentInfo) =>
  (id: string, label: string, act: Act, done = '', applies = true): Button =>
    button(
      id,
      label,
      () => saying(done, lounge.contest({ type: 'contest', id: contest.id, ...act } as ContestRequest)),
      applies,
    );

function choice(
  id: string,
  label: string,
  title: string,
  choices: readonly LobbyAction[],
  applies = true,
): LobbyAction {
  return {
    id,
    label,
    title,
    none: '',
    applies: applies && choices.length > 0,
    asks: 'choice',
    choices: () => Promise.resolve(ok(choices)),
  };
}

/** One rival is played at a press, and several are chosen from. */
function playActions(lounge: LoungeClient, contests: readonly TournamentInfo[], id: string): LobbyAction[] {
  const offers = contests.flatMap((contest) =>
    (contest.offered ?? []).map((rival) => ({
      ...buttonsOf(lounge, contest)(`${contest.id} ${rival.id}`, `Play ${playerTitle(rival)}`, {
        act: 'play',
        player: rival.id,
      }),
      hint: `Your fixture in ${contestTitle(contest)}`,
    })),
  );
  const several = { ...choice(id, 'Play a fixture', 'Which one?', offers), hint: 'Your rivals who are free now' };
  return offers.length > 1 ? [several] : offers.map((only) => ({ ...only, id }));
}

export const fixtureOffers = (lounge: LoungeClient): LobbyAction[] =>
  playActions(lounge, tournamentsIn(lounge.current), 'fixture');

/** The player sits down at a slow match of their own, and watches any other. */
const openFixture = (lounge: LoungeClient, { match = '' }: ListedFixture): Outcome =>
  saying('', lounge.current.slow.some((own) => own.match === match) ? lounge.sit(match) : lounge.spectate(match));

function rulings(lounge: LoungeClient, contest: TournamentInfo, listed: ListedFixture): LobbyAction {
  const send = buttonsOf(lounge, contest);
  const { id: fixture, players } = listed;
  const { sentence } = fixtureView(listed, '');
  const award = (winner: string | null, label: string): Button =>
    send(winner ?? 'draw', label, { act: 'award', fixture, winner }, 'The result is awarded.');
  const replay = contest.kind === 'knockout';
  return choice(String(fixture), sentence, sentence, [
    ...players.flatMap((player) => (player ? award(player.id, `${playerTitle(player)} wins`) : [])),
    ...(replay ? [] : [award(null, 'A draw')]),
    send(
      'void',
      replay ? 'Void it, and play again' : 'Void: it counts for nobody',
      { act: 'void', fixture },
      'The result is void.',
    ),
  ]);
}

function entrantActions(lounge: LoungeClient, contest: TournamentInfo): LobbyAction[] {
  const send = buttonsOf(lounge, contest);
  const { phase, kind, joinable, mine, closed } = contest;
  const [entered, started] = [isEntered(contest) && !closed, phase !== 'open'];
  const back = started && mine === 'left';
  const leave = (label: string, done: string): Button => send('leave', label, { act: 'leave' }, done, entered);
  return [
    ...playActions(lounge, [contest], 'play'),
    send('enter', back ? 'Come back' : 'Enter', { act: 'join' }, 'You are in.', joinable && !entered),
    !started
      ? leave('Withdraw', 'You have withdrawn.')
      : kind === 'timed'
        ? leave('Take a break', 'You keep your points, and can come back.')
        : withConsent(
            leave('Withdraw', 'You have withdrawn.'),
            'Withdraw for good?',
            'You lose every fixture that you have not played.',
          ),
  ];
}

function endAction(lounge: LoungeClient, contest: TournamentInfo): LobbyAction {
  const send = buttonsOf(lounge, contest);
  const { phase, closed } = contest;
  const end = send(
    'end',
    closed ? 'Stop the matches' : 'End',
    { act: 'end' },
    '',
    phase === 'running' || phase === 'paused',
  );
  return closed
    ? withConsent(end, 'Stop the last matches?', 'They count for nobody.')
    : withConsent(end, 'End the tournament?', 'No more matches begin. Those in play are finished, and count.');
}

function organiserActions(lounge: LoungeClient, contest: TournamentInfo, gone: () => void): LobbyAction[] {
  const send = buttonsOf(lounge, contest);
  const { id, phase, joinable, closed } = contest;
  const board = lounge.current.tournament?.id === id ? lounge.current.tournament : null;
  const entrants = (board?.standings ?? []).filter(({ status }) => status !== 'withdrawn');
  const levels = LEVELS.filter((level) => !board?.standings.some((row) => row.id === computerId(level)));
  const fixtures = (board?.fixtures ?? []).filter(({ players }) => !players.includes(null));
  const listOrder = ({ match, result }: ListedFixture): number => (match ? 0 : result ? 1 : 2);
  async function remove(): Outcome {
    const done = await saying('The tournament is deleted.', lounge.contest({ type: 'contest', act: 'delete', id }));
    if (done.ok) gone();
    return done;
  }
  const add = levels.map((level) => send(level, LEVEL_NAMES[level], { act: 'add', level }, 'The computer is in.'));
  const drop = entrants.map((row) =>
    withConsent(
      send(row.id, playerTitle(row), { act: 'drop', player: row.id }, `${row.name} is withdrawn.`),
      `Withdraw ${playerTitle(row)}?`,
      phase === 'open' ? 'They can enter again.' : 'They cannot come back, and lose what they have not played.',
      'Withdraw',
    ),
  );
  const rare = [
    send('pause', 'Pause', { act: 'pause' }, 'No more matches begin for now.', phase === 'running' && !closed),
    choice(
      'rule',
      'Award or void a result',
      'Which one?',
      fixtures.sort((a, b) => listOrder(a) - listOrder(b)).map((one) => rulings(lounge, contest, one)),
    ),
    choice('drop', 'Withdraw an entrant', 'Whom?', drop, !closed),
    endAction(lounge, contest),
    withConsent(
      button('delete', 'Delete', remove, phase === 'open' || phase === 'over'),
      'Delete this tournament?',
      'Its table goes for good. Ratings and replays stay.',
    ),
  ];
  return [
    send('start', 'Start', { act: 'start' }, '', phase === 'open'),
    send('resume', 'Resume', { act: 'resume' }, 'The tournament goes on.', phase === 'paused'),
    { ...choice('add', 'Add the computer', 'At which level?', add, joinable), rare: phase !== 'open' },
    ...rare.map((action) => ({ ...action, rare: true })),
  ];
}

/** Its board has to be watched. `gone` is called once it has been deleted. In plain mode each id follows "tournament". */
export function tournamentActions(lounge: LoungeClient, contest: TournamentInfo, gone: () => void): LobbyAction[] {
  const { me } = lounge.current;
  const runsIt = me.host || contest.organiser === me.id;
  const [own, running] = [entrantActions(lounge, contest), runsIt ? organiserActions(lounge, contest, gone) : []];
  // Withdrawing comes last, so that a second press on "Enter" does not land on it.
  return [...own.slice(0, -1), ...running, ...own.slice(-1)];
}

/** For a front end where a fixture is no link. */
export function watchAction(lounge: LoungeClient, { id }: TournamentInfo): LobbyAction {
  const { tournament: board, me } = lounge.current;
  const live = board?.id === id ? board.fixtures.filter(({ match }) => match) : [];
  const choices = live.map((one) =>
    button(
      String(one.id),
      fixtureView(one, me.id)
        .sides.map(({ name }) => name)
        .join(' v '),
      () => openFixture(lounge, one),
    ),
  );
  return choice('watch', 'Watch', 'Which match?', choices);
}
