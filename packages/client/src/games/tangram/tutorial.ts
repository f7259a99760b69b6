import type { Placement, TangramMove } from '@crosscade/core/games/tangram';
import { DEFAULT_OPTIONS, gallery, PIECES, WEAPON_TIMES } from '@crosscade/core/games/tangram';
import { must } from '@crosscade/core/kernel';
import type { Script } from '../../play/presenter.ts';
import { WEAPON_KEYS } from './match-controls.ts';

const drop = (placement: Placement): TangramMove[] => [{ type: 'drop', figure: 0, pieces: [placement] }];

const JOLTS = PIECES.map((piece) => ({ x: piece % 2 === 0 ? 90 : -80, y: 30 * (piece - 2) }));

export function tutorial(): Script<'tangram'> {
  const { name, outline } = must(
    gallery().find((figure) => figure.name === 'cat'),
    'the cat',
  );
  const gusts = { windFor: WEAPON_TIMES.shortestWind, wind: JOLTS, bang: JOLTS };
  const after = 4_000;
  return {
    options: { ...DEFAULT_OPTIONS, players: 2 },
    setup: { players: 2, rival: 'board', figures: [{ name, outline }], gusts: [gusts, gusts] },
    beats: [
      { say: 'Cover the silhouette with all seven pieces. Any arrangement that covers it counts.' },
      {
        after,
        keys: ['7'],
        say: 'Drag a piece from the tray, or press its number. 7 is the parallelogram.',
        touch: 'Drag a piece from the tray. This one is the parallelogram.',
      },
      {
        after,
        keys: ['w'],
        say: 'Q and E turn the piece in your hand, and W flips it.',
        touch: 'Tap a piece to turn it. The Flip button turns it over.',
      },
      {
        after,
        keys: ['j'],
        say: 'Each open corner shows a letter, which drops the piece there. J makes the tail.',
        touch: 'Let go near its place, and it clicks in. That makes the tail.',
      },
      {
        after,
        keys: [...'4wea', ...'5qs'],
        rival: drop({ piece: 1, turn: 3, flip: false, at: [0, 8, 0, 8] }),
        say: 'A number, a turn, a letter: now the cat has ears. A dragged piece clicks into place.',
        touch: 'Drag, turn, let go: now the cat has ears.',
      },
      {
        after,
        keys: [...'6ea'],
        rival: drop({ piece: 0, turn: 4, flip: false, at: [0, 8, 8, 8] }),
        say: "Backspace puts a piece back, and U undoes. In a race you see your rival's board too.",
        touch: "Put back returns a piece to the tray. In a race you see your rival's board too.",
      },
      {
        after,
        keys: [WEAPON_KEYS.bang],
        say: `A race may have weapons, each for one use: ${WEAPON_KEYS.wind} Wind, ${WEAPON_KEYS.bang} Bang Table and ${WEAPON_KEYS.blackout} Blackout.`,
        touch: 'A race may have weapons, each for one use: tap Wind, Bang Table or Blackout.',
      },
      { after, keys: [...'3qa'], say: "After a warning, Bang Table has made your rival's pieces jump." },
      {
        after,
        keys: [...'1weeg'],
        say: 'Playing alone, you can ask for a hint with H, and pause with P.',
        touch: 'Playing alone, you have buttons for a hint and a pause.',
      },
      {
        after,
        keys: [...'2wea'],
        say: 'The last piece fits, and the cat is yours. The best times go on the high-score page.',
      },
    ],
  };
}
