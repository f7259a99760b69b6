import type { Pairing, Tally } from '@crosscade/ai/arena';
import { describeRate, meanShots, standingsOf, winRate } from '@crosscade/ai/arena';
import { csvText } from '@crosscade/client';
import type { Pair } from '@crosscade/core/kernel';
import { printable } from '@crosscade/core/protocol';
import { widthOf } from '../../../widgets/text.ts';
import type { RunHeader } from './arena-log.ts';

export interface Report extends RunHeader {
  /** As given on the command line. */
  readonly bots: readonly string[];
  readonly pairings: readonly Pairing[];
  readonly stopped: boolean;
}

/** `sides` has an `l` or an `r` for each column. */
function table(sides: string, rows: readonly (readonly string[])[]): string[] {
  const widths = [...sides].map((_, column) => Math.max(...rows.map((row) => widthOf(row[column] ?? ''))));
  const padded = (text: string, column: number): string => {
    const gap = ' '.repeat((widths[column] ?? 0) - widthOf(text));
    return sides[column] === 'r' ? gap + text : text + gap;
  };
  return rows.map((row) => row.map(padded).join('  ').trimEnd());
}

const rateOf = ({ wins, rounds }: Tally): string => (rounds > 0 ? describeRate(winRate(wins, rounds), 1) : '-');

const shotsOf = (tally: Tally): string => meanShots(tally)?.toFixed(1) ?? '-';

export function reportText({ seed, rules, names, pairings }: Report): string {
  const both = (tallies: Pair<Tally>, figure: (tally: Tally) => string | number): string =>
    tallies.map(figure).join(' : ');
  return [
    `Battleship, ${rules} rules, seed ${printable(seed)}`,
    '',
    ...table('rlrrrrr', [
      ['#', 'Bot', 'Won', 'Lost', 'Win rate (95%)', 'Shots to win', 'Forfeits'],
      ...standingsOf(pairings).map((one) =>
        [one.rank, names[one.entrant], one.wins, one.rounds - one.wins, rateOf(one), shotsOf(one), one.forfeits].map(
          String,
        ),
      ),
    ]),
    '',
    ...table('rlrrrr', [
      ['#', 'Pairing', 'Score', 'First wins (95%)', 'Shots to win', 'Forfeits'],
      ...pairings.map(({ entrants, tallies }, index) => [
        String(index + 1),
        entrants.map((entrant) => names[entrant]).join(' v '),
        both(tallies, ({ wins }) => wins),
        rateOf(tallies[0]),
        both(tallies, shotsOf),
        both(tallies, ({ forfeits }) => forfeits),
      ]),
    ]),
    '',
  ].join('\n');
}

export function reportJson({ seed, rules, stopped, bots, names, pairings }: Report): string {
  const report = {
    seed,
    rules,
    stopped,
    pairings: pairings.map(({ entrants, tallies: [a, b] }) => ({
      a: bots[entrants[0]],
      b: bots[entrants[1]],
      rounds: a.rounds,
      winsA: a.wins,
      winsB: b.wins,
      forfeitsA: a.forfeits,
      forfeitsB: b.forfeits,
      meanShotsA: meanShots(a),
      meanShotsB: meanShots(b),
      winRateA: winRate(a.wins, a.rounds),
    })),
    standings: standingsOf(pairings).map((one) => ({
      rank: one.rank,
      bot: bots[one.entrant],
      name: names[one.entrant],
      rounds: one.rounds,
      wins: one.wins,
      forfeits: one.forfeits,
      meanShots: meanShots(one),
      winRate: one.rate,
    })),
  };
  return `${JSON.stringify(report)}\n`;
}

export function reportCsv({ bots, names, pairings }: Report): string {
  const rows = standingsOf(pairings).map((one) => [
    one.rank,
    printable(names[one.entrant] ?? ''),
    printable(bots[one.entrant] ?? ''),
    one.rounds,
    one.wins,
    one.forfeits,
    ...[one.rate.value, one.rate.low, one.rate.high].map((share) => share.toFixed(4)),
    meanShots(one)?.toFixed(2) ?? '',
  ]);
  return csvText([
    ['rank', 'name', 'bot', 'rounds', 'wins', 'forfeits', 'win rate', 'low', 'high', 'mean shots'],
    ...rows,
  ]);
}
