import type { Pairing, Tally } from '@crosscade/ai/arena';
import { botGame, describeRate, meanOf, rateOf, standingsOf } from '@crosscade/ai/arena';
import { catalog, csvText } from '@crosscade/client';
import type { Pair } from '@crosscade/core/kernel';
import { printable } from '@crosscade/core/protocol';
import { widthOf } from '../widgets/text.ts';
import type { RunHeader } from './arena-log.ts';

export interface Report extends RunHeader {
  /** As given on the command line. */
  readonly bots: readonly string[];
  readonly pairings: readonly Pairing[];
  readonly stopped: boolean;
}

/** A game has only the columns that can say something of it. */
type Column<Row> = readonly [heading: string, cell: (row: Row, index: number) => string | number] | undefined;

const cellsOf = <Row>(columns: readonly Column<Row>[], rows: readonly Row[]): (string | number)[][] => {
  const present = columns.filter((column) => column !== undefined);
  return [
    present.map(([heading]) => heading),
    ...rows.map((row, index) => present.map(([, cell]) => cell(row, index))),
  ];
};

/** The second column has the names, and the others have figures. */
function table<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string[] {
  const cells = cellsOf(columns, rows).map((row) => row.map(String));
  const padded = (text: string, column: number): string => {
    const gap = ' '.repeat(Math.max(...cells.map((row) => widthOf(row[column] ?? ''))) - widthOf(text));
    return column === 1 ? text + gap : gap + text;
  };
  return cells.map((row) => row.map(padded).join('  ').trimEnd());
}

const rateInWords = (tally: Tally): string => (tally.rounds > 0 ? describeRate(rateOf(tally), 1) : '-');

const meanInWords = (tally: Tally): string => meanOf(tally)?.toFixed(1) ?? '-';

export const conditionsOf = ({ rules, seed }: Pick<RunHeader, 'rules' | 'seed'>): string =>
  `${rules === null ? '' : `${rules} rules, `}seed ${printable(seed)}`;

export function reportText(report: Report): string {
  const { game, names, pairings } = report;
  const { measure, neverDrawn } = botGame(game);
  const both = (tallies: Pair<Tally>, figure: (tally: Tally) => string | number): string =>
    tallies.map(figure).join(' : ');
  return [
    `${catalog[game].title}, ${conditionsOf(report)}`,
    '',
    ...table(
      [
        ['#', ({ rank }) => rank],
        ['Bot', ({ entrant }) => names[entrant] ?? ''],
        ['Won', ({ wins }) => wins],
        neverDrawn ? undefined : ['Drawn', ({ draws }) => draws],
        ['Lost', ({ rounds, wins, draws }) => rounds - wins - draws],
        ['Win rate (95%)', rateInWords],
        measure && [measure.heading, meanInWords],
        ['Forfeits', ({ forfeits }) => forfeits],
      ],
      standingsOf(pairings),
    ),
    '',
    ...table(
      [
        ['#', (_pairing, index) => index + 1],
        ['Pairing', ({ entrants }) => entrants.map((entrant) => names[entrant]).join(' v ')],
        ['Score', ({ tallies }) => both(tallies, ({ wins }) => wins)],
        neverDrawn ? undefined : ['Drawn', ({ tallies }) => tallies[0].draws],
        ['First wins (95%)', ({ tallies }) => rateInWords(tallies[0])],
        measure && [measure.heading, ({ tallies }) => both(tallies, meanInWords)],
        ['Forfeits', ({ tallies }) => both(tallies, ({ forfeits }) => forfeits)],
      ],
      pairings,
    ),
    '',
  ].join('\n');
}

export function reportJson({ game, seed, rules, stopped, bots, names, pairings }: Report): string {
  const { measure } = botGame(game);
  const mean = (tally: Tally, side = ''): object => (measure ? { [`mean${measure.name}${side}`]: meanOf(tally) } : {});
  const report = {
    game,
    seed,
    rules,
    stopped,
    pairings: pairings.map(({ entrants, tallies: [a, b] }) => ({
      a: bots[entrants[0]],
      b: bots[entrants[1]],
      rounds: a.rounds,
      winsA: a.wins,
      winsB: b.wins,
      draws: a.draws,
      forfeitsA: a.forfeits,
      forfeitsB: b.forfeits,
      ...mean(a, 'A'),
      ...mean(b, 'B'),
      winRateA: rateOf(a),
    })),
    standings: standingsOf(pairings).map((one) => ({
      rank: one.rank,
      bot: bots[one.entrant],
      name: names[one.entrant],
      rounds: one.rounds,
      wins: one.wins,
      draws: one.draws,
      forfeits: one.forfeits,
      ...mean(one),
      winRate: one.rate,
    })),
  };
  return `${JSON.stringify(report)}\n`;
}

export function reportCsv({ game, bots, names, pairings }: Report): string {
  const { measure, neverDrawn } = botGame(game);
  return csvText(
    cellsOf(
      [
        ['rank', ({ rank }) => rank],
        ['name', ({ entrant }) => printable(names[entrant] ?? '')],
        ['bot', ({ entrant }) => printable(bots[entrant] ?? '')],
        ['rounds', ({ rounds }) => rounds],
        ['wins', ({ wins }) => wins],
        ['forfeits', ({ forfeits }) => forfeits],
        ['win rate', ({ rate }) => rate.value.toFixed(4)],
        ['low', ({ rate }) => rate.low.toFixed(4)],
        ['high', ({ rate }) => rate.high.toFixed(4)],
        measure && [`mean ${measure.name.toLowerCase()}`, (one) => meanOf(one)?.toFixed(2) ?? ''],
        neverDrawn ? undefined : ['draws', ({ draws }) => draws],
      ],
      standingsOf(pairings),
    ),
  );
}
