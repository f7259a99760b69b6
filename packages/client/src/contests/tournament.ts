// A tournament as the lobby tells of it.
import type { Millis } from '@crosscade/core/kernel';
import type { TournamentInfo } from '@crosscade/core/protocol';
import { counted } from '../counting.ts';
import { dateInWords, playerTitle } from '../lounge/labels.ts';
import type { KnownTournament, Lobby } from '../lounge/lobby.ts';
import { catalog, describeTerms } from '../menu/catalog.ts';
import { timeToGo } from '../stopwatch.ts';
import { contestTitle, countdownAt, timeLeftAt } from './contest.ts';

export const NO_TOURNAMENTS = 'There has been no tournament yet.';

/** Those that are not over, and those that the player has just played in. Their own come first, and then the newest. */
export const tournamentsIn = ({ contests }: Pick<Lobby, 'contests'>): KnownTournament[] =>
  contests
    .filter((contest) => contest.kind !== 'class')
    .filter(({ phase, place }) => phase !== 'over' || place)
    .sort((a, b) => Number(isEntered(b)) - Number(isEntered(a)) || b.date - a.date);

export const tournamentWithId = ({ contests }: Pick<Lobby, 'contests'>, id: string): KnownTournament | undefined =>
  contests.filter((contest) => contest.kind !== 'class').find((contest) => contest.id === id);

export const isEntered = ({ mine }: TournamentInfo): boolean => mine === 'waiting' || mine === 'playing';

function formatOf({ kind, minutes, meetings, closingDays }: TournamentInfo): string {
  if (kind === 'timed') return `Timed, ${counted(minutes ?? 0, 'minute', 'minutes')}`;
  if (kind === 'knockout') return 'Knockout';
  return `${meetings > 1 ? 'Double league' : 'League'}${closingDays ? ` over ${counted(closingDays, 'day', 'days')}` : ''}`;
}

/** "League over 7 days", "Battleship", and the terms of its matches. */
export const tournamentRules = (contest: TournamentInfo): string[] => [
  formatOf(contest),
  catalog[contest.terms.game].title,
  ...describeTerms(contest.terms.game, contest.terms),
  ...(contest.terms.mixed ? ['People and bots'] : []),
];

/** How its points come about, and how its ties are broken. */
export const SCORING: Readonly<Record<TournamentInfo['kind'], string>> = {
  timed: 'A win is 2 points and a draw 1. After two wins in a row they count double, until you do not win.',
  league: 'A win is 1 point and a draw ½. Ties go by the match between the two, and then by Sonneborn–Berger (SB).',
  knockout: 'A draw is played off. After three more draws, the winner is chosen by lot.',
};

/** "1st", "22nd" */
const ordinal = (rank: number): string =>
  `${rank}${(Math.floor(rank / 10) % 10 !== 1 && ['th', 'st', 'nd', 'rd'][rank % 10]) || 'th'}`;

/** "2½" */
export const pointsFigure = (points: number): string =>
  points % 1 === 0.5 ? `${Math.floor(points) || ''}½` : String(points);

/** Where it stands, in a few words. */
export function tournamentStatus(contest: KnownTournament, now: Millis): string {
  const { phase, closed, closes } = contest;
  const left = timeLeftAt(contest, now);
  if (phase === 'over') return 'Over';
  if (closed) return 'The last matches are being played';
  if (phase === 'open') return 'Open for entries';
  if (phase === 'countdown') return `Starts in ${countdownAt(contest, now)}`;
  const clock = left === null ? (closes === null ? null : `closes ${dateInWords(closes)}`) : `${timeToGo(left)} left`;
  return [phase === 'paused' ? 'Paused' : 'In play', ...(clock === null ? [] : [clock])].join(' · ');
}

const placeInWords = ({ place, kind }: TournamentInfo): string | null =>
  place
    ? `${ordinal(place.rank)}${kind === 'knockout' ? '' : `, with ${counted(place.points, 'point', 'points')}`}`
    : null;

/** What it means for the player just now, if they have entered. */
export function ownStatus(contest: TournamentInfo): string | null {
  const { mine, phase, kind, terms, closingDays, offered = [] } = contest;
  const place = placeInWords(contest);
  if (phase === 'open' || phase === 'countdown')
    return mine === 'waiting' ? 'You have entered. Stay in the lounge for the start.' : null;
  if (phase === 'over') return place && (contest.place?.rank === 1 ? `You came ${place}!` : `You came ${place}.`);
  if (mine === 'left' && place) return kind === 'timed' ? 'You are taking a break.' : 'You have withdrawn.';
  if (mine === 'finished') return 'You have played all your matches.';
  if (!isEntered(contest)) return null;
  if (terms.days) return 'Your fixtures are among your slow matches.';
  if (mine === 'playing') return 'You are in a match.';
  if (closingDays === null) return 'Your next match begins by itself, as soon as a rival is free.';
  return offered.length > 0
    ? 'You can play a fixture now.'
    : 'A fixture is offered when its two players are both here.';
}

/** What to tell an entrant of a change, wherever they are. */
export function tournamentNotice(before: TournamentInfo | undefined, contest: TournamentInfo): string | null {
  const title = contestTitle(contest);
  const rival = contest.offered?.find(({ id }) => !before?.offered?.some((known) => known.id === id));
  if (!before || contest.mine === undefined) return null;
  if (contest.phase === 'countdown' && before.phase === 'open' && isEntered(contest)) return `${title} has started.`;
  const final = (info: TournamentInfo): string | null =>
    info.phase === 'over' && info.mine === 'finished' ? ownStatus(info) : null;
  if (final(contest) && final(contest) !== final(before)) return `${title} is over. ${final(contest)}`;
  return rival ? `${playerTitle(rival)} is free for your fixture in ${title}.` : null;
}
