import type { Picture } from '../../widgets/pixels.ts';
import { sprite } from '../../widgets/pixels.ts';
import type { Theme } from '../../widgets/theme.ts';
import type { Drawing, DrawingState } from './drawing.ts';

/** A digit is the wrong guess that adds that part. */
const SCENE = [
  '                          ',
  '  wwwwwwwwwwwwwwwwwww     ',
  '  ddddddddddddddddddd     ',
  '   wd   ww       r        ',
  '   wd  ww        r        ',
  '   wd ww         r        ',
  '   wdww        11111      ',
  '   wdw        1111111     ',
  '   wd         11 1 11     ',
  '   wd         1111111     ',
  '   wd         11   11     ',
  '   wd          11111      ',
  '   wd            2        ',
  '   wd          32224      ',
  '   wd         3322244     ',
  '   wd        33 222 44    ',
  '   wd       33  222  44   ',
  '   wd       3   222   4   ',
  '   wd           222       ',
  '   wd          55 66      ',
  '   wd          55 66      ',
  '   wd         55   66     ',
  '   wd         55   66     ',
  '   wd       5555   6666   ',
  '  wwdd                    ',
  ' wwwddd   g            g  ',
  'gggggggggggggggggggggggggg',
  ' eeeeeeeeeeeeeeeeeeeeeeee ',
];

const FREED = [
  '            3  11111  4   ',
  '            3 1111111 4   ',
  '            3 11 1 11 4   ',
  '            3 1111111 4   ',
  '            3 1 111 1 4   ',
  '            3 11   11 4   ',
  '            3  11111  4   ',
  '            33332224444   ',
  '                222       ',
  '                222       ',
  '                222       ',
  '               55 66      ',
  '               55 66      ',
  '   wd          55 66      ',
  '  wwdd         55 66      ',
  ' wwwddd   g   555 666  g  ',
];

const FREED_FROM = 10;

/** Whoever is saved stands on the grass, and cheers. */
const SAVED = SCENE.map((row, y) => {
  const cheering = FREED[y - FREED_FROM];
  return cheering ? row.slice(0, 11) + cheering.slice(11) : row.replace(/\d/g, ' ');
});

const PARTS = { dark: [223, 203, 203, 203, 75, 75], light: [173, 160, 160, 160, 26, 26] };

function picture({ shade }: Theme, { misses, saved }: DrawingState): Picture {
  const parts = PARTS[shade].slice(0, saved ? undefined : misses).map((colour, index) => [index + 1, colour] as const);
  return sprite(saved ? SAVED : SCENE, { w: 137, d: 94, r: 180, g: 71, e: 58, ...Object.fromEntries(parts) });
}

function sketch({ misses, saved }: DrawingState): string[] {
  const [head, body, left, right, leg, otherLeg] = [...'O|/\\/\\'].map((part, index) =>
    index < misses && !saved ? part : ' ',
  );
  const [arms, chest, feet] = saved ? ['\\O/', ' | ', '/ \\'] : ['   ', '   ', '   '];
  return [
    '  +=========+    ',
    '  | /       |    ',
    `  |/        ${head}    `,
    `  |        ${left}${body}${right}   `,
    `  |         ${body}    `,
    `  |        ${leg} ${otherLeg}   `,
    `  |        ${arms}   `,
    `  |        ${chest}   `,
    ` /|\\       ${feet}   `,
    '=================',
  ];
}

export const gallows: Drawing = { picture, sketch };
