import { countSolutions, solve } from '@crosscade/ai/tangram/solver';
import { gallery, shapeKey, shifted } from '@crosscade/core/games/tangram';
import { unwrap } from '@crosscade/core/kernel';
import { FakeClock } from '@crosscade/core/testing';
import { describe, expect, test } from 'vitest';
import { DocumentStore } from '../../../index.ts';
import { memoryStorage } from '../../../testing/index.ts';
import { dragTo } from '../../../testing/tangram-by-hand.ts';
import {
  exportedFigures,
  FigureEditor,
  figureLink,
  forgetFigure,
  loadOwnFigures,
  ownFigureOf,
  readFigureLink,
} from '../index.ts';
import { readFigureFile } from '../reading/figure-file.ts';

const CAT = gallery().find(({ name }) => name === 'cat');
const own = (figure, name = figure.name) => unwrap(ownFigureOf(name, solve(figure.outline)));
const told = ({ name, outline }) => [name, shapeKey({ outline })];
const readBack = (figures) =>
  unwrap(readFigureFile(Buffer.from(exportedFigures(figures)))).figures.map(({ figure }) => told(figure));

async function open(documents = new DocumentStore(memoryStorage()), figure) {
  const clock = new FakeClock();
  const editor = await FigureEditor.open(documents, clock, figure);
  const names = async () => (await loadOwnFigures(documents)).map(({ name }) => name);
  return { documents, clock, editor, names, press: (keys) => [...keys].forEach((key) => editor.key(key)) };
}

const SOME_FIGURE = '1a2eeeea3ea4a5a6a7a';

describe('the editor', () => {
  test('says at each step what the pieces come to', async () => {
    const { editor, press } = await open();
    press('1a');
    expect(editor.current.status).toBe('6 pieces to go.');
    for (const intent of dragTo({ piece: 1, turn: 0, flip: false }, { x: 0, y: 0 })) editor.intend(intent);
    expect(editor.current.status).toBe('Not valid: the large triangle overlaps the other.');
    press(`0${SOME_FIGURE}`);
    expect(editor.current.status).toBe('Valid. Counting its solutions…');
    press(['4', ...Array(30).fill('left'), ...Array(30).fill('up'), 'enter']);
    expect(editor.current.status).toBe('Not valid: the small triangle (4) does not touch the rest.');
    expect(await editor.save('x')).toMatchObject({ ok: false });
    press('u');
    expect(editor.current.verdict.type).toBe('figure');
  });

  test('counts stars and solutions between frames, and never for a figure that has gone', async () => {
    const { editor, clock, press } = await open(undefined, own(CAT));
    await clock.advance(1);
    expect(editor.current.verdict.appraisal).toEqual({ stars: CAT.stars, solutions: countSolutions(CAT.outline) });
    press('0u0');
    await clock.advance(1);
    expect(editor.current.verdict.type).toBe('unfinished');
  });

  test('has the pieces where they were left, and an undo away when another figure is opened', async () => {
    const { documents, press } = await open();
    press('1a2a');
    expect((await open(documents)).editor.current.status).toBe('5 pieces to go.');
    const later = await open(documents, own(CAT));
    later.press('u');
    expect(later.editor.current.status).toBe('5 pieces to go.');
  });

  test('replaces a changed figure under its name, and keeps both under another', async () => {
    const { editor, press, names, documents } = await open();
    press(SOME_FIGURE);
    await editor.save('  my   fox ');
    press('7ea');
    const changed = unwrap(await editor.save('my fox'));
    expect((await loadOwnFigures(documents)).map(told)).toEqual([told(changed)]);
    press('4ea');
    const cub = unwrap(await editor.save('cub'));
    expect(await names()).toEqual(['cub', 'my fox']);
    await forgetFigure(documents, cub);
    expect((await open(documents)).editor.current).toMatchObject({ name: '', kept: null });
  });

  test.each(['', ' ', '#1', 'a\x1b[2J', 'x'.repeat(41), 'a\u202eb'])('refuses the name %j', async (name) => {
    const { editor, names } = await open(undefined, own(CAT));
    expect([(await editor.save(name)).ok, await names()]).toEqual([false, []]);
  });
});

describe('a figure is the same after a file and after a link', () => {
  test('whatever its shape', () => {
    const figures = gallery()
      .filter((_, index) => index % 4 === 0)
      .map((figure) => own(figure));
    expect(readBack(figures)).toEqual(figures.map(told));
    expect(figures.map((figure) => told(unwrap(readFigureLink(figureLink('', figure)))))).toEqual(figures.map(told));
  });

  test('with a piece at no compass point of another', () => {
    const pieces = own(CAT).pieces.map((piece) => (piece.piece === 6 ? shifted(piece, [71, -45, -50, 37]) : piece));
    const odd = unwrap(ownFigureOf('odd', pieces));
    expect(readBack([odd])).toEqual([told(odd)]);
  });

  test.each(['<img src=x> & "co"', 'a: L1 n; b=c?#%', 'gTans v1', '🐈'.repeat(40)])('called %s', (name) => {
    const figure = own(CAT, name);
    const link = figureLink('http://192.168.1.20:8080/arcade/#/lounge', figure);
    expect(link).toMatch(/^http:[\w./:]+#\/tangram\/figure\?[\w%.-]+=\w{63}$/);
    expect([told(unwrap(readFigureLink(link.replace(/.{80}/g, '$&\n')))), ...readBack([figure])]).toEqual([
      told(figure),
      told(figure),
    ]);
  });
});

test('a link that is cut, spoilt or too long is refused with its reason', () => {
  const link = figureLink('', own(CAT));
  const reasons = [
    link.slice(0, -1),
    link.replace('cat', '%E0'),
    link.replace('cat', '%1B'),
    link.replace(/=.*/, `=${'0i0i0i0i0'.repeat(7)}`),
    link + 'x'.repeat(1000),
  ].map((text) => readFigureLink(text).reason);
  expect(reasons).toEqual(
    [/cut short/, /cut short/, /control characters/, /overlaps/, /1,000 characters/].map((reason) =>
      expect.stringMatching(reason),
    ),
  );
});
