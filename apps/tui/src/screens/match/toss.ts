import type { Scene } from '@crosscade/client';
import { nameOf } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Millis } from '@crosscade/core/kernel';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import { centredIn } from '../../widgets/canvas.ts';
import { drawPanel } from '../../widgets/chrome.ts';
import { drawPixels } from '../../widgets/pixels.ts';

const FRAME = 60;
export const SPINNING = 720;
const LANDED = 700;
const HALF_TURNS = 4;
const DIAMETER = 10;
const GOLD = { rim: 172, face: 220 };

export const isSpinning = (age: Millis): boolean => age < SPINNING;

/** A coin that spins over the board and lands on a name. The game takes input meanwhile. */
export function drawToss<K extends GameId>(canvas: Canvas, area: Rect, scene: Scene<K, unknown>, age: Millis): void {
  const { toss, snapshot } = scene;
  if (toss === null || age >= SPINNING + LANDED) return;
  const landed = !isSpinning(age);
  canvas.redrawIn(landed ? SPINNING + LANDED - age : FRAME);
  const facing = landed ? 1 : Math.cos((Math.PI * HALF_TURNS * age) / SPINNING);
  const card = drawPanel(canvas, centredIn(area, { width: 36, height: 9 }), {
    title: 'Coin toss',
    colour: canvas.theme.brand,
  });
  const radius = DIAMETER / 2;
  const at = { x: card.x + Math.floor((card.width - DIAMETER) / 2), y: card.y };
  drawPixels(canvas, at, { width: DIAMETER, height: DIAMETER }, (x, y) => {
    const fromCentre = Math.hypot((x + 0.5 - radius) / Math.max(0.2, Math.abs(facing)), y + 0.5 - radius);
    return fromCentre > radius ? null : fromCentre > radius - 1.2 ? GOLD.rim : GOLD.face;
  });
  const name = nameOf(snapshot, landed ? toss : facing > 0 ? 0 : 1);
  canvas.centre(card, card.y + 6, [[landed ? `${name} starts!` : name, { bold: landed }]]);
}
