import { floatingOf, hullOf, outlineProblem } from '@crosscade/core/games/tangram';
import { HOUSE, NOTATION, SOLUTIONS, TOWER } from '@crosscade/core/testing';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readFigureFile } from './figure-file.ts';

const read = (text, encoding) => readFigureFile(Buffer.from(text, encoding));
const OURS = `house: ${NOTATION.house}\ntower: ${NOTATION.tower}\n`;

/** The house by hand, as gTans has it: type, flip, centre, and 65,536 to the anticlockwise turn. */
const HOUSE_ROWS = [
  'p 0 0 2.666667e+00 1.666667e+00 0',
  'p 0 0 3.333333e+00 2.333333e+00 32768',
  'p 1 0 3.0 6.666667e-01 57344',
  'p 2 0 4.5 2.5 65536',
  'p 4 0 4.333333e+00 1.666667e+00 16384',
  'p 4 0 1.666667e+00 2.666667e+00 32768',
  'p 3 0 1.0 3.5 57344',
];
const gTans = (...figures) =>
  `gTans v1.0 ${figures.length}\n${figures.map((rows) => `1.0 1.0 1024\n${rows.join('\n')}\n`).join('\n')}`;
const shifted = (row, x, y) =>
  row
    .split(' ')
    .map((token, index) => (index === 3 ? +token + x : index === 4 ? +token + y : token))
    .join(' ');

describe('our notation', () => {
  test('gives each figure its name and its outline, which says nothing of the pieces', () => {
    expect(read(OURS).value).toMatchObject({
      figures: [
        { number: 1, figure: HOUSE },
        { number: 2, figure: TOWER },
      ],
      skipped: [],
    });
    expect(HOUSE.outline.map((loop) => loop.map(([x, , y]) => `${x / 4},${y / 4}`).join(' '))).toMatchInlineSnapshot(`
      [
        "3,0 5,2 5,3 2,3 1,4 0,4 2,2 2,1",
      ]
    `);
  });

  test('takes slides along a side and a diagonal, with a decimal point or comma', () => {
    const slid = (slide) =>
      hullOf(
        read(`x: ${NOTATION.house.replace('.sw@L1.nw', `.sw@L1.nw${slide}`)}`).value.figures[0].figure.outline.flat(),
      );
    expect([slid('>n0.5').bottom, slid(' > n 0,5').bottom, slid('>ne1r>w1').bottom]).toEqual([4.5, 4.5, 5]);
  });

  test.each([
    [`x: ${NOTATION.house.replace('; Q box .sw@L2.se; S1 sw .sw@Q.nw', '')}`, 'it is missing S1, Q'],
    [
      `x: ${NOTATION.house.replace('M n .sw@L1.nw', 'M n .sw@L1.sw')}`,
      'the medium triangle overlaps the large triangle',
    ],
    [`x: ${NOTATION.house.replace('M n', 'M 30')}`, 'the medium triangle cannot face "30", only e se s sw w nw n ne'],
    [`x: ${NOTATION.house.replace('S2', 'S1')}`, 'S1 is placed twice'],
    [`x: ${NOTATION.house.replace('@L1.ne', '@P.ne')}`, 'L2 is attached to P, which has not been placed'],
    [`x: ${NOTATION.house}>s12>s12`, 'it is more than 12 units across'],
    [`x: ${NOTATION.house}>s0.3`, '">s0.3" is no slide: give a compass point and a length in halves, such as >e0.5'],
    [`\u001b[2J: ${NOTATION.house}`, 'its name holds control characters'],
    [NOTATION.house, 'it has no name before a colon'],
  ])('skips a bad figure with its number and reason, and loads the rest (%#)', (line, reason) => {
    const { figures, skipped } = read(`${OURS}${line}\nlast: ${NOTATION.house}`).value;
    expect([figures.map(({ number }) => number), skipped]).toEqual([[1, 2, 4], [{ number: 3, reason }]]);
  });
});

describe('a gTans file', () => {
  const outlineOf = (rows) => read(gTans(rows)).value.figures[0]?.figure.outline;

  test('gives the exact figure, and where it lay', () => {
    const [{ figure, origin }] = read(gTans(HOUSE_ROWS.map((row) => shifted(row, 3, 2)))).value.figures;
    expect([figure, origin.x.toFixed(5), origin.y.toFixed(5)]).toEqual([
      { name: 'figure 1', outline: HOUSE.outline },
      '3.00000',
      '2.00000',
    ]);
    expect(SOLUTIONS.house.map(floatingOf).map(({ x }) => x.toFixed(2))).toEqual(
      HOUSE_ROWS.map((row) => Number(row.split(' ')[3]).toFixed(2)),
    );
  });

  test('gives the same figure from a mirrored piece, in any order, and from a shaky hand', () => {
    expect(
      outlineOf(HOUSE_ROWS.with(6, 'p 3 0 1.0 3.5 24576').with(0, 'p 0 1 2.666667 1.666667 16384').toReversed()),
    ).toEqual(HOUSE.outline);
    const shake = fc.array(fc.integer({ min: -12, max: 12 }), { minLength: 14, maxLength: 14 });
    const mends = fc.property(shake, (by) => {
      expect(outlineOf(HOUSE_ROWS.map((row, index) => shifted(row, by[index] / 1000, by[index + 7] / 1000)))).toEqual(
        HOUSE.outline,
      );
    });
    fc.assert(mends, { seed: 1, numRuns: 40 });
  });

  test('keeps a piece that has slid along an edge on that edge', () => {
    const outline = outlineOf(HOUSE_ROWS.with(2, shifted(HOUSE_ROWS[2], -0.37, 0.004)));
    expect([outlineProblem(outline), hullOf(outline.flat()).bottom]).toEqual([null, 4]);
  });

  test.each([
    [HOUSE_ROWS.with(3, 'p 2 0 4.5 2.5 2048'), 'a piece is turned by 11.25°'],
    [HOUSE_ROWS.with(3, 'p 2 0 4.0 2.5 0'), 'the square overlaps the large triangle'],
    [HOUSE_ROWS.slice(1), 'a large triangle is missing'],
    [[...HOUSE_ROWS, HOUSE_ROWS[3]], 'it has one square too many'],
    [HOUSE_ROWS.with(3, 'p 2 0 1e308 2.5 0'), '"p 2 0 1e308 2.5 0" is no piece'],
    [HOUSE_ROWS.with(3, 'p 2 0 40 2.5 0'), 'it is more than 12 units across'],
  ])('skips a bad figure with its number and reason, and loads the rest (%#)', (rows, reason) => {
    const { figures, skipped } = read(gTans(HOUSE_ROWS, rows, HOUSE_ROWS)).value;
    expect([figures.map(({ number }) => number), skipped]).toEqual([[1, 3], [{ number: 2, reason }]]);
  });

  test('that is cut short anywhere says so', () => {
    const whole = gTans(HOUSE_ROWS, HOUSE_ROWS).trimEnd();
    for (let length = 'gTans v1.0 2'.length; length <= whole.lastIndexOf(' '); length++) {
      const { reason, value } = read(whole.slice(0, length));
      expect(reason ?? value.skipped[0].reason).toMatch(/cut short/);
    }
  });
});

describe.each([
  ['ours', OURS],
  ['gTans', gTans(HOUSE_ROWS, HOUSE_ROWS)],
])('a file (%s)', (_kind, text) => {
  test.each([
    ['CRLF and a BOM', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['CR alone', text.replaceAll('\n', '\r')],
    ['blank lines, tabs and stray spaces', `\n\n${text.replaceAll('\n', '  \n \n').replaceAll(' ', ' \t')}`],
    ['decimal commas', text.replace(/(\d)\.(\d)/g, '$1,$2')],
    ['UTF-16', `\ufeff${text}`, 'utf16le'],
  ])('reads the same with %s', (_change, variant, encoding) => {
    expect(read(variant, encoding)).toEqual(read(text));
  });

  test('with any piece of it overwritten is read or refused, without an exception', () => {
    const survives = fc.property(fc.nat(text.length), fc.nat(8), fc.string({ maxLength: 6 }), (at, length, junk) => {
      const result = read(text.slice(0, at) + junk + text.slice(at + length));
      if (result.ok) for (const { figure } of result.value.figures) expect(outlineProblem(figure.outline)).toBeNull();
      else expect(result.reason).toMatch(/^That /);
    });
    fc.assert(survives, { seed: 1, numRuns: 200 });
  });
});

test('a name in an unknown encoding is refused, not misread', () => {
  expect(read(`ch\xe2teau d\x92eau: ${NOTATION.tower}`, 'latin1').reason).toMatch('not UTF-8');
});

test.each([
  ['', /no figures in it/],
  ['# only a comment\n', /no figures in it/],
  ['name,score\nAnn,3\n', /no figure file/],
  ['\x89PNG\r\n\x1a\n\0\0\0\rIHDR', /not UTF-8 text/],
  ['gTans v2.0 1', /version "v2.0"/],
  ['gTans v1.0 many', /first line is damaged/],
  ['x: M n\n'.repeat(20_001), /20,000 figures at most/],
  [' '.repeat(10 * 1024 * 1024 + 1), /10 MiB at most/],
])('a foreign or oversized file is refused with the cause (%#)', (text, reason) => {
  expect(read(text, 'latin1').reason).toMatch(reason);
});
