// A tournament's table, cross-table, bracket and podium.
import { LEVEL_NAMES } from '@crosscade/ai/levels';
import type { Pair, Seat } from '@crosscade/core/kernel';
import { perSeat, SEATS } from '@crosscade/core/kernel';
import type { ListedFixture, TournamentInfo, TournamentRow } from '@crosscade/core/protocol';
import { verdictOf } from '@crosscade/core/tournament';
import { counted } from '../counting.ts';
import { playerTitle } from '../lounge/labels.ts';
import { tallyInWords } from '../lounge/leaderboards.ts';
import type { Lobby } from '../lounge/lobby.ts';
import type { Player } from '../table.ts';
import { pointsFigure } from './tournament.ts';

type Board = NonNullable<Lobby['tournament']>;

export interface TableRow {
  readonly id: string;
  /** Empty before the start. */
  readonly rank: string;
  readonly name: string;
  /** For the head of a cross-table's column. */
  readonly initials: string;
  /** "bot", "away", "×2". */
  readonly flags: string;
  /** One for each of the table's columns. */
  readonly figures: readonly string[];
  /** In a league, how they did against each row's entrant: "1", "½ 0", or "·" for a fixture to come. */
  readonly against: readonly string[];
  readonly mine: boolean;
}

export interface FixtureView {
  readonly fixture: ListedFixture;
  readonly sides: Pair<{
    readonly name: string;
    readonly score: string;
    readonly won: boolean;
    readonly mine: boolean;
  }>;
  /** How it was decided, where that was not simply by play, or else how it stands. */
  readonly note: string;
  /** "Ann beat Bo, 2–1" */
  readonly sentence: string;
}

export interface TournamentTable {
  /** The headings of each row's figures, and what they stand for. */
  readonly columns: readonly (readonly [short: string, long: string])[];
  /** The top of the table, and the player's own row wherever that is. */
  readonly rows: readonly TableRow[];
  readonly entrants: number;
  readonly unlisted: number;
  /** A knockout's rounds. */
  readonly bracket: readonly { readonly title: string; readonly fixtures: readonly FixtureView[] }[];
  /** None is empty. */
  readonly lists: readonly { readonly title: string; readonly fixtures: readonly FixtureView[] }[];
  /** Once it is over. Several may share a place. */
  readonly podium: readonly { readonly place: number; readonly name: string; readonly score: string }[];
}

const LISTED = 12;
const MOST_ON_PODIUM = 4;

/** A bot is marked once, among the flags of its row. */
const nameOf = (player: Player): string => (player.name === '' ? '(removed)' : playerTitle({ ...player, bot: false }));

export const standingLine = (row: TournamentRow): string =>
  `${row.rank}. ${nameOf(row)}${row.bot ? ' (a bot)' : ''}: ${counted(row.points, 'point', 'points')}, ${tallyInWords(row)}${row.status === 'withdrawn' ? ', withdrawn' : ''}.`;

const NOTES = { play: '', forfeit: 'by forfeit', award: 'awarded', void: 'void', lot: 'by lot', bye: 'bye' };
const MARKS = { won: '1', draw: '½', lost: '0', void: '–', bye: '' };

const markOf = ({ result, match }: ListedFixture, side: Seat): string =>
  result ? MARKS[verdictOf(result, side)] : match === undefined ? '·' : '*';

function sentenceOf({ result, wins }: ListedFixture, [first, second]: Pair<string>, note: string): string {
  const [winner, loser] = result?.winner === 1 ? [second, first] : [first, second];
  const score = result?.by === 'play' && wins && wins[0] + wins[1] > 1 ? wins.toSorted((a, b) => b - a).join('–') : '';
  if (result?.by === 'bye' && result.winner !== null) return `${winner} has a bye`;
  const drawn = result && verdictOf(result, 0) === 'draw';
  const verb = result && result.winner !== null ? 'beat' : drawn ? 'drew with' : 'v';
  return [`${winner} ${verb} ${loser}`, score, note].filter(Boolean).join(', ');
}

export function fixtureView(fixture: ListedFixture, me: string): FixtureView {
  const { players, result, match, draws, replayed, wins } = fixture;
  const names = perSeat((side) => (players[side] ? nameOf(players[side]) : result ? '—' : '?'));
  const decided = result?.by === 'forfeit' && result.winner === null ? 'forfeited by both' : result && NOTES[result.by];
  const notes = [
    match && 'in play',
    decided,
    replayed && 'voided and replayed',
    draws && `after ${counted(draws, 'draw', 'draws')}`,
  ];
  const note = notes.filter(Boolean).join(', ');
  const byRounds = result?.by === 'play' && wins && wins[0] + wins[1] > 1;
  return {
    fixture,
    sides: perSeat((side) => ({
      name: names[side],
      score: byRounds ? String(wins[side]) : result ? markOf(fixture, side) : '',
      won: result?.winner === side,
      mine: players[side]?.id === me,
    })),
    note,
    sentence: sentenceOf(fixture, names, note),
  };
}

function flagsOf({ bot, streak, status }: TournamentRow, { phase, terms }: TournamentInfo): string {
  const telling = status === 'withdrawn' || (phase !== 'over' && status !== 'free' && !terms.days);
  return [bot && 'bot', streak && phase !== 'over' && '×2', telling && status].filter(Boolean).join(' ');
}

function crossMarks({ standings, fixtures }: Board): (id: string) => string[] {
  const marks = new Map<string, string>();
  for (const fixture of fixtures)
    for (const side of SEATS) {
      const key = `${fixture.players[side]?.id} ${fixture.players[1 - side]?.id}`;
      marks.set(key, (marks.get(key) ?? '') + markOf(fixture, side));
    }
  return (id) => standings.map((rival) => marks.get(`${id} ${rival.id}`) ?? '');
}

function roundTitle(ties: number): string {
  return { 1: 'Final', 2: 'Semi-finals', 4: 'Quarter-finals' }[ties] ?? `Last ${2 * ties}`;
}

function listsOf({ kind }: TournamentInfo, all: FixtureView[], own: FixtureView[]): TournamentTable['lists'] {
  const done = all.filter(({ fixture }) => fixture.result && fixture.result.by !== 'bye');
  const ruled = done.filter(({ fixture: { result } }) => result?.by === 'award' || result?.by === 'void');
  const mine = kind === 'timed' ? own.toReversed() : all.filter(({ sides }) => sides.some((side) => side.mine));
  return [
    {
      title: 'In play',
      fixtures: kind === 'knockout' && all.length <= LISTED ? [] : all.filter(({ fixture }) => fixture.match),
    },
    { title: 'Your matches', fixtures: kind === 'knockout' ? [] : mine },
    { title: 'Latest results', fixtures: kind === 'timed' ? done.toReversed().slice(0, LISTED) : [] },
    { title: 'Awarded or void', fixtures: kind === 'league' ? ruled : [] },
  ].filter(({ fixtures }) => fixtures.length > 0);
}

const COLUMNS = [
  ['Pts', 'Points'],
  ['W', 'Won'],
  ['D', 'Drawn'],
  ['L', 'Lost'],
  ['SB', 'Sonneborn–Berger'],
] as const;

/** Null until the board has come. */
export function tournamentTable({ tournament: board, me }: Lobby, contest: TournamentInfo): TournamentTable | null {
  if (board?.id !== contest.id) return null;
  const { standings, entrants, own } = board;
  const { kind, phase } = contest;
  const columns = phase === 'open' ? [] : COLUMNS.slice(0, { timed: 4, league: 5, knockout: 0 }[kind]);
  const beyond = own && standings.length < entrants && !standings.some(({ id }) => id === me.id) ? [own.row] : [];
  const against = kind === 'league' && board.fixtures.length > 0 ? crossMarks(board) : () => [];
  const fixtures = board.fixtures.map((fixture) => fixtureView(fixture, me.id));
  const rounds = kind === 'knockout' ? [...new Set(board.fixtures.map(({ round }) => round))] : [];
  const played = standings.some(({ won, drawn }) => won + drawn > 0);
  const top = phase === 'over' && played ? standings.filter(({ rank, name }) => rank <= 3 && name !== '') : [];
  return {
    columns,
    rows: [...standings, ...beyond].map((row) => ({
      id: row.id,
      rank: phase === 'open' ? '' : String(row.rank),
      name: nameOf(row),
      initials: row.level ? `C${LEVEL_NAMES[row.level].charAt(0)}` : [...(row.name || '–')].slice(0, 2).join(''),
      flags: flagsOf(row, contest),
      figures: [pointsFigure(row.points), row.won, row.drawn, row.lost, row.tiebreak]
        .slice(0, columns.length)
        .map(String),
      against: against(row.id),
      mine: row.id === me.id,
    })),
    entrants,
    unlisted: entrants - standings.length - beyond.length,
    bracket: rounds.map((round) => {
      const ties = fixtures.filter(({ fixture }) => fixture.round === round);
      return { title: roundTitle(ties.length), fixtures: ties };
    }),
    lists: listsOf(contest, fixtures, own?.fixtures.map((fixture) => fixtureView(fixture, me.id)) ?? []),
    podium: top.slice(0, MOST_ON_PODIUM).map((row) => ({
      place: row.rank,
      name: nameOf(row),
      score: kind === 'knockout' ? '' : `${pointsFigure(row.points)} ${row.points === 1 ? 'pt' : 'pts'}`,
    })),
  };
}
