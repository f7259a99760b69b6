import type { GameStats, Highlight, Stats, Tally, Verdict } from '@crosscade/client';
import { catalog, counted, dayAt, percent, stopwatch } from '@crosscade/client';
import type { Size, Span } from '../widgets/canvas.ts';
import { fitted } from '../widgets/text.ts';
import type { Colour, Theme } from '../widgets/theme.ts';
import { accentOf } from '../widgets/theme.ts';

export type Row = readonly Span[];

/** At the least. Any more room goes to the bars. */
export const CARD_WIDTH = 76;
const LABEL_WIDTH = 22;
const COUNT_WIDTH = 7;
const MOST_TIMES = 4;

const COUNTS = ['won', 'drawn', 'lost', 'quit'] as const;

/** Each has a texture of its own, so a bar can be read without colour. */
const SHADING = { won: '█', drawn: '▒', lost: '░', quit: '·' };
const SPARKS = '▁▂▃▄▅▆▇█';
const INITIALS: Readonly<Record<Verdict, string>> = { won: 'W', draw: 'D', lost: 'L', quit: 'Q' };

/** What all rows of a card are drawn with. */
interface Look {
  readonly theme: Theme;
  readonly barWidth: number;
}

export const inkOf = ({ good, brand, bad, dim }: Theme, count: (typeof COUNTS)[number] | Verdict): Colour =>
  ({ won: good, drawn: brand, draw: brand, lost: bad, quit: dim })[count];

const label = (text: string, fg?: Colour): Span => [`${fitted(`  ${text}`, LABEL_WIDTH - 1)} `, { fg }];

/** The ends of the parts are rounded, and not their lengths, so that every bar is equally long. */
function tallyRow({ theme, barWidth }: Look, name: string, tally: Tally): Row {
  const endOf = (parts: number): number =>
    Math.round((barWidth * COUNTS.slice(0, parts).reduce((sum, count) => sum + tally[count], 0)) / tally.played);
  const bar = COUNTS.map((count, part): Span => [
    SHADING[count].repeat(endOf(part + 1) - endOf(part)),
    { fg: inkOf(theme, count) },
  ]);
  const figures = COUNTS.map((count): Span => [
    String(tally[count]).padStart(COUNT_WIDTH),
    { fg: tally[count] > 0 ? theme.text : theme.line },
  ]);
  return [label(name), ...bar, ...figures];
}

function heading({ theme, barWidth }: Look, title: string, colour: Colour, { played, won }: Tally): Row {
  const detail = ` ${counted(played, 'round', 'rounds')}, ${percent(won / played)} won `;
  return [
    [` ${title} `, { fg: colour, inverse: true, bold: true }],
    [detail, { fg: theme.dim }],
    ['─'.repeat(Math.max(0, LABEL_WIDTH + barWidth - title.length - 2 - detail.length)), { fg: theme.line }],
    ...COUNTS.map((count): Span => [`${SHADING[count]}${count}`.padStart(COUNT_WIDTH), { fg: inkOf(theme, count) }]),
  ];
}

const streakOf = ({ current, best }: Stats['streak']): Span => [`Streak ${current}, best ${best}`];

function highlightRows({ theme, barWidth }: Look, colour: Colour, highlight: Highlight): Row[] {
  if (highlight.kind === 'times') {
    return highlight.times
      .slice(0, MOST_TIMES)
      .map(({ what, time, date }) => [
        label(`★ ${what}`, theme.dim),
        [stopwatch(time, { tenths: true }).padEnd(barWidth + 2), { fg: theme.brand, bold: true }],
        [dayAt(date), { fg: theme.dim }],
      ]);
  }
  const sparks = highlight.recent.map((share) => SPARKS.charAt(Math.round(share * (SPARKS.length - 1)))).join('');
  const gist = `${percent(highlight.share)} of ${highlight.outOf}`;
  return [[label(highlight.label, theme.dim), [sparks.padEnd(barWidth + 2), { fg: colour }], [gist]]];
}

function gameCard(look: Look, { game, tally, rows, recent, streak, highlights }: GameStats): Row[] {
  const { theme, barWidth } = look;
  const lately = recent.map((verdict): Span => [INITIALS[verdict], { fg: inkOf(theme, verdict), bold: true }]);
  return [
    heading(look, catalog[game].title, accentOf(theme, game), tally),
    ...rows.map((row) => tallyRow(look, row.label, row)),
    [label('Lately', theme.dim), ...lately, [' '.repeat(barWidth + 2 - lately.length)], streakOf(streak)],
    ...highlights.flatMap((highlight) => highlightRows(look, accentOf(theme, game), highlight)),
  ];
}

/** One for all games together, and then one for each that has been played. */
export function cardsOf(theme: Theme, stats: Stats, width: number): Row[][] {
  const look = { theme, barWidth: width - LABEL_WIDTH - COUNTS.length * COUNT_WIDTH };
  const all = [
    heading(look, 'All games', theme.brand, stats.tally),
    tallyRow(look, 'Every opponent', stats.tally),
    [label('Wins in a row', theme.dim), streakOf(stats.streak)],
  ];
  const games = stats.games.map((own) => gameCard(look, own));
  return games.length > 1 ? [all, ...games] : games;
}

export const GUTTER = 3;
const WIDEST = 124;

interface CardLayout {
  readonly columns: readonly Row[][];
  /** Of one column. */
  readonly width: number;
  readonly height: number;
}

/** Each card goes under the shortest column. An airy card has a blank line after each row. */
function columnsOf(cards: readonly Row[][], count: number, airy: boolean): Row[][] {
  const columns = Array.from({ length: count }, (): Row[] => []);
  for (const card of cards) {
    const rows = airy ? card.flatMap((row) => [row, []]) : card;
    columns.reduce((a, b) => (b.length < a.length ? b : a)).push(...rows, []);
  }
  return columns.filter(({ length }) => length > 0).map((rows) => rows.slice(0, airy ? -2 : -1));
}

/** The most generous layout that fits, or else the shortest. */
export function layOutCards(room: Size, cardsAt: (width: number) => Row[][]): CardLayout {
  const widthFor = (count: number): number => Math.min(WIDEST, Math.floor((room.width - 1) / count) - GUTTER);
  const layout = (count: number, airy: boolean): CardLayout => {
    const width = widthFor(count);
    const columns = columnsOf(cardsAt(width), count, airy);
    return { columns, width, height: Math.max(0, ...columns.map(({ length }) => length)) };
  };
  const most = widthFor(2) >= CARD_WIDTH ? 2 : 1;
  const generous = widthFor(1) > CARD_WIDTH ? [layout(1, true), layout(most, true), layout(1, false)] : [];
  return generous.find(({ height }) => height <= room.height) ?? layout(most, false);
}
