import { expect } from 'vitest';
import { inBuildingOrder } from '../../packages/client/src/testing/tangram-by-hand.ts';
import {
  floatingOf,
  placementNear,
  pointNear,
  polygonOf,
  shifted,
  spotOf,
} from '../../packages/core/src/games/tangram/index.ts';
import { button, choose } from './player.ts';

/** The drawing's units to one of the figure's. */
const SCALE = 100;
const TURNS = 8;

export const myBoard = (page) => page.getByRole('region', { name: 'Your board' });

export const rivalsBoard = (page) => page.getByRole('region', { name: "Rival's board" });

/** My pieces on the table that are `in place`, `loose`, `drifting` or `in hand`. */
export const piecesThatAre = (page, state) => myBoard(page).getByRole('img', { name: new RegExp(`, ${state}$`) });

/** Opens a figure file with this text, in the gallery or a form's picker. */
export async function openFigures(page, text, name = 'mine.txt') {
  await choose(page, 'My file');
  await page
    .getByLabel('Open a figure file')
    .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
}

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

export function mouseOf(page) {
  return {
    async press({ x, y }) {
      await page.mouse.move(x, y);
      await page.mouse.down();
    },
    move: ({ x, y }) => page.mouse.move(x, y),
    turn: () => page.mouse.wheel(0, 100),
    async flip() {
      await page.mouse.down({ button: 'right' });
      await page.mouse.up({ button: 'right' });
    },
    release: () => page.mouse.up(),
  };
}

/** One finger drags, and a second presses the buttons meanwhile. Playwright's own touchscreen can only tap. */
export async function fingersOf(page) {
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
  let first;
  async function tap(name) {
    const second = { ...middleOf(await button(page, name).boundingBox()), id: 1 };
    await touch('touchStart', first, second);
    await touch('touchEnd', second);
  }
  return {
    press: (spot) => touch('touchStart', (first = { ...spot, id: 0 })),
    move: (spot) => touch('touchMove', (first = { ...spot, id: 0 })),
    turn: () => tap('Turn right'),
    flip: () => tap('Flip'),
    release: () => touch('touchEnd'),
    cancel: () => touch('touchCancel'),
  };
}

/** What `look` finds on my board, once it finds anything. It asks only for `evaluate`, which every engine's driver has. */
async function onMyBoard(page, look, detail) {
  let found;
  const board = `document.querySelector('[aria-label="Your board"]')`;
  const source = `${board} && (${look})(${board}, ${JSON.stringify(detail)})`;
  await expect.poll(async () => (found = await page.evaluate(source))).toBeTruthy();
  return found;
}

/** Where to take a piece: where it lies, or at its slot in the tray if it is there or buried. */
export const gripOn = (page, piece) =>
  onMyBoard(
    page,
    (board, piece) => {
      const lying = board.querySelector(`.felt [aria-label^="${piece + 1},"]`);
      const { e: x, f: y } = lying?.getScreenCTM() ?? {};
      if (lying?.contains(document.elementFromPoint(x, y))) return { x, y };
      const slot = board.querySelector(`[data-slot="${piece}"]`).getBoundingClientRect();
      return { x: slot.x + slot.width / 2, y: slot.y + slot.height / 2 };
    },
    piece,
  );

const onScreen = (page, { x, y }) =>
  onMyBoard(
    page,
    (board, [x, y]) => new DOMPoint(x, y).matrixTransform(board.querySelector('.air').getScreenCTM()).toJSON(),
    [x * SCALE, y * SCALE],
  );

/** The piece in hand: its centre on the screen, and its corners about that. */
const inHand = (page) =>
  onMyBoard(page, async (board) => {
    // A browser hands a page its moves and its wheel with the next frame.
    await new Promise(requestAnimationFrame);
    const held = board.querySelector('[aria-label$=", in hand"]');
    if (!held) return null;
    const { e: x, f: y } = held.getScreenCTM();
    const corners = held.querySelector('.face').getAttribute('d').slice(1, -1).split('L');
    return { x, y, corners: corners.map((corner) => corner.split(' ').map(Number)) };
  });

function facesLike(placement, { corners }) {
  const centre = floatingOf(placement);
  return polygonOf(placement)
    .map(spotOf)
    .every(({ x, y }) =>
      corners.some(([a, b]) => Math.hypot(a / SCALE + centre.x - x, b / SCALE + centre.y - y) < 0.01),
    );
}

/** Where a piece lies on my table, in the figure's units. */
const centreOf = (page, piece) =>
  myBoard(page)
    .locator(`.felt [aria-label^="${piece + 1},"]`)
    .evaluate((lying) => lying.style.translate.split(' ').map(parseFloat))
    .then(([x, y = 0]) => ({ x: x / SCALE, y: y / SCALE }));

/** Builds on a bare table, aiming each piece by the first, which moves when the table makes room. */
export async function buildByEye(page, placements, start, pointer) {
  const [first, ...rest] = inBuildingOrder(placements);
  await dragPiece(page, placementNear({ ...floatingOf(first), ...start }), pointer);
  for (const placement of rest) {
    const [now, meant] = [await centreOf(page, first.piece), floatingOf(first)];
    await dragPiece(page, shifted(placement, pointNear({ x: now.x - meant.x, y: now.y - meant.y })), pointer);
  }
}

/**
 * Takes a piece from wherever it is, turns and flips it by pointer alone, and drops it at a placement.
 * It looks at the board as a player does, so it waits for a blackout to end.
 */
export async function dragPiece(page, placement, pointer = mouseOf(page)) {
  const goal = await onScreen(page, floatingOf(placement));
  const aim = { x: goal.x, y: goal.y };
  await pointer.press(await gripOn(page, placement.piece));
  // By way of another place, or a piece that lies near its goal would only have been tapped.
  await pointer.move({ x: aim.x + 60, y: aim.y });
  await pointer.move(aim);
  let held = await inHand(page);
  for (let step = 1; !facesLike(placement, held); step++) {
    expect(step, 'turns and flips of one piece').toBeLessThanOrEqual(2 * TURNS);
    const before = held.corners;
    await (step === TURNS ? pointer.flip() : pointer.turn());
    await expect.poll(async () => (held = await inHand(page)).corners, { interval: 1 }).not.toEqual(before);
  }
  await pointer.move({ x: 2 * aim.x - held.x, y: 2 * aim.y - held.y });
  await pointer.release();
}
