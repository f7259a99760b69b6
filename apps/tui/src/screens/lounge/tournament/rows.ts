// A tournament's table, bracket and fixtures, as rows of text.
import type { FixtureView, TournamentTable } from '@crosscade/client';
import type { Span } from '../../../widgets/canvas.ts';
import { fitted, widthOf } from '../../../widgets/text.ts';
import type { Colour, Theme } from '../../../widgets/theme.ts';

export type Row = readonly Span[];

interface Look {
  readonly theme: Theme;
  readonly colour: Colour;
  readonly width: number;
}

const NAME = 20;
const FIGURE = 5;
const FLAGS = 14;
const CROSS = 3;
const TIE = { least: 14, most: 24 };

const toTheRight = (text: string, width: number): string => ' '.repeat(Math.max(0, width - widthOf(text))) + text;

/** The cross-table stands beside it where that fits, and else under it, in as many parts as it takes. */
function tableRows({ rows, columns, unlisted }: TournamentTable, { theme, colour, width }: Look): Row[] {
  const dim = { fg: theme.dim };
  const rivals = rows[0]?.against.length ?? 0;
  const beside = 4 + NAME + FIGURE * columns.length + 1 + CROSS * rivals + FLAGS <= width;
  const who = ({ rank, name, mine }: (typeof rows)[number]): Span[] => [
    [`${rank.padStart(3)} `, dim],
    [fitted(name, NAME), { bold: mine, inverse: mine }],
  ];
  const cells = (all: readonly string[], from: number, to: number): string =>
    all
      .slice(from, to)
      .map((cell) => toTheRight(cell, CROSS))
      .join('');
  const initials = rivals > 0 ? rows.map((row) => row.initials) : [];
  const cross = (all: readonly string[]): string => (beside && rivals > 0 ? ` ${cells(all, 0, rivals)}` : '');
  const heads = columns.map(([short]) => short.padStart(FIGURE)).join('');
  const step = Math.floor((width - 4 - NAME) / CROSS);
  const parts = Array.from(
    { length: beside ? 0 : Math.ceil(rivals / step) },
    (_, part) => [part * step, (part + 1) * step] as const,
  );
  return [
    ...(columns.length > 0 ? [[[`${' '.repeat(4 + NAME)}${heads}${cross(initials)}`, dim] as const]] : []),
    ...rows.map((row): Row => [
      ...who(row),
      ...row.figures.map((figure, column): Span => [
        figure.padStart(FIGURE),
        column === 0 ? { fg: colour, bold: true } : dim,
      ]),
      [cross(row.against)],
      [`  ${row.flags}`, dim],
    ]),
    ...(unlisted > 0 ? [[[`    And ${unlisted} more.`, dim] as const]] : []),
    ...parts.flatMap(([from, to]): Row[] => [
      [],
      [[' '.repeat(4 + NAME) + cells(initials, from, to), dim]],
      ...rows.map((row): Row => [...who(row), [cells(row.against, from, to)]]),
    ]),
  ];
}

/** A bracket of these rounds, the first of which has two rows and a gap for each fixture. */
function bracketRows(rounds: TournamentTable['bracket'], { theme, colour, width }: Look): Row[] {
  const tie = Math.min(TIE.most, Math.floor(width / rounds.length));
  const dim = { fg: theme.dim };
  const cell = (fixtures: readonly FixtureView[], depth: number, y: number): Span[] => {
    const pitch = 3 * 2 ** depth;
    const [view, line] = [fixtures[Math.floor(y / pitch)], (y % pitch) - Math.floor((pitch - 3) / 2)];
    const side = view?.sides[line];
    if (!side) return [[fitted(line === 2 ? ` ${view?.note ?? ''}` : '', tie), dim]];
    const style = {
      bold: side.won,
      inverse: side.mine,
      fg: side.won ? colour : view.fixture.result ? theme.dim : undefined,
    };
    return [
      [fitted(side.name, tie - 6), style],
      [side.score.padStart(2), { bold: side.won }],
      [fixtures.length === 1 ? '' : line === 0 ? ' ┐  ' : ' ┘  ', dim],
    ];
  };
  return [
    rounds.map(({ title }): Span => [fitted(title, tie), { ...dim, bold: true }]),
    ...Array.from({ length: 3 * (rounds[0]?.fixtures.length ?? 0) }, (_, y) =>
      rounds.flatMap(({ fixtures }, depth) => cell(fixtures, depth, y)),
    ),
  ];
}

function listRows({ title, fixtures }: TournamentTable['lists'][number], { theme }: Look): Row[] {
  return [[], [[title, { fg: theme.dim, bold: true }]], ...fixtures.map(({ sentence }): Row => [[`  ${sentence}`]])];
}

/** Those rounds of a large knockout that do not fit its bracket are listed under it. */
export function tournamentRows(table: TournamentTable, look: Look): Row[] {
  const { podium, bracket, lists, rows } = table;
  const drawn = bracket.slice(-Math.floor(look.width / TIE.least));
  const medals = podium.map(({ place, name }): Span => [
    `${place}. ${name}   `,
    { fg: look.colour, bold: place === 1 },
  ]);
  if (rows.length === 0) return [[['Nobody has entered yet.', { fg: look.theme.dim }]]];
  return [
    ...(medals.length > 0 ? [[['Podium:  ', { fg: look.theme.dim }] as const, ...medals], []] : []),
    ...(drawn.length > 0 ? bracketRows(drawn, look) : tableRows(table, look)),
    ...[...lists, ...bracket.slice(0, -drawn.length)].flatMap((list) => listRows(list, look)),
  ];
}
