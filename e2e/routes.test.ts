import { expect, test } from 'vitest';
import { links, routeOf } from '../apps/web/src/platform/routes.ts';

test.each([
  ['', { screen: 'menu' }],
  ['#/stats/', { screen: 'stats' }],
  ['#/lounge/match', { screen: 'table' }],
  ['#/replay/file', { screen: 'replay', id: null }],
  ['#/replay/aB1', { screen: 'replay', id: 'aB1' }],
  ['#/join/CODE?from=chat', { screen: 'invite', code: 'CODE' }],
  ['#/resume/a_B-c', { screen: 'resume', pass: 'a_B-c' }],
  ['#/tangram/gallery', { screen: 'page', game: 'tangram', id: 'gallery' }],
])('"%s" leads to its screen', (hash, route) => {
  expect(routeOf(hash)).toEqual(route);
});

test.each(['#/play/chess', '#/join', '#/stats/more', '#/chess/gallery', '#/match/a/b'])(
  '"%s" leads nowhere',
  (hash) => {
    expect(routeOf(hash)).toEqual({ screen: 'lost' });
  },
);

test("a game's form is given the address's parameters", () => {
  expect([...routeOf('#/play/battleship?seed=7&no-touching').query]).toEqual([
    ['seed', '7'],
    ['no-touching', ''],
  ]);
});

test('every fixed link leads to a screen of its own', () => {
  const screens = Object.values(links).flatMap((link) => (typeof link === 'string' ? routeOf(link).screen : []));
  expect(screens).not.toContain('lost');
  expect(new Set(screens).size).toBe(screens.length);
});
