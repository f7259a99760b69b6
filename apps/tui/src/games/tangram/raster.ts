import type { Spot } from '@crosscade/core/games/tangram';
import type { Canvas, Rect } from '../../widgets/canvas.ts';
import type { Colour } from '../../widgets/theme.ts';
import type { Camera } from './camera.ts';
import { pixelOf } from './camera.ts';
import type { Ink } from './inks.ts';

/** Just off a pixel's middle, so that no level, upright or diagonal edge runs through it and comes out ragged. */
const SAMPLE = { x: 0.513, y: 0.507 };

const isBlank = (ink: Ink | undefined): boolean => !ink || ink.texture === ' ';

/** The pixels of a part of the screen. Shapes are filled row by row, and reach the canvas once, whatever overlaps. */
export class Raster {
  readonly #area: Rect;
  readonly #pixels: (Ink | undefined)[];

  constructor(area: Rect) {
    this.#area = area;
    this.#pixels = new Array<Ink | undefined>(area.width * area.height * 2).fill(undefined);
  }

  /** `area` lies inside the raster's own, as does a camera's. */
  wash({ x, y, width, height }: Rect, ink: Ink): void {
    for (let row = 2 * y; row < 2 * (y + height); row++) this.#span(row, x, x + width, ink);
  }

  /** A loop inside another is a hole. */
  fill(camera: Camera, loops: readonly (readonly Spot[])[], ink: Ink): void {
    const { x, y, width, height } = camera.area;
    const edges = loops.flatMap((loop) => {
      const corners = loop.map((corner) => pixelOf(camera, corner));
      return corners.map((to, index) => ({ from: corners.at(index - 1) ?? to, to }));
    });
    const heights = edges.map(({ to }) => to.y);
    const last = Math.min(2 * (y + height), Math.ceil(Math.max(...heights)));
    for (let row = Math.max(2 * y, Math.floor(Math.min(...heights))); row < last; row++) {
      const level = row + SAMPLE.y;
      const crossings = edges
        .filter(({ from, to }) => from.y < level !== to.y < level)
        .map(({ from, to }) => Math.ceil(from.x + ((level - from.y) * (to.x - from.x)) / (to.y - from.y) - SAMPLE.x))
        .sort((a, b) => a - b);
      for (let index = 0; index < crossings.length; index += 2) {
        this.#span(row, Math.max(x, crossings[index] ?? x), Math.min(x + width, crossings[index + 1] ?? x), ink);
      }
    }
  }

  /** Whether any shape lies in this cell. */
  covers(x: number, y: number): boolean {
    return !isBlank(this.#at(x, 2 * y)) || !isBlank(this.#at(x, 2 * y + 1));
  }

  drawOn(canvas: Canvas): void {
    const { coloured, unicode } = canvas.theme;
    const { x: left, y: top, width, height } = this.#area;
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) {
        if (!this.#at(x, 2 * y) && !this.#at(x, 2 * y + 1)) continue;
        if (!unicode) this.#inAscii(canvas, x, y);
        else if (coloured) this.#inColour(canvas, x, y);
        else this.#inTextures(canvas, x, y);
      }
    }
  }

  #inColour(canvas: Canvas, x: number, y: number): void {
    const { ground } = canvas.theme;
    const bg = this.#colour(x, 2 * y) ?? ground;
    const fg = this.#colour(x, 2 * y + 1) ?? ground;
    // A background fills its whole cell in any font, where a block may leave a seam.
    canvas.put(x, y, fg === bg ? ' ' : '▄', { fg, bg });
  }

  #inTextures(canvas: Canvas, x: number, y: number): void {
    const [top, bottom] = [this.#texture(x, 2 * y), this.#texture(x, 2 * y + 1)];
    if (top !== bottom && (top === '█' || bottom === '█')) canvas.put(x, y, top === '█' ? '▀' : '▄');
    else canvas.put(x, y, top === ' ' ? bottom : top);
  }

  #inAscii(canvas: Canvas, x: number, y: number): void {
    const [top, bottom] = [this.#at(x, 2 * y), this.#at(x, 2 * y + 1)];
    const ink = isBlank(top) ? bottom : top;
    if (ink) canvas.put(x, y, ink.ascii, { fg: ink.colour, inverse: ink.inverse });
  }

  #colour(x: number, row: number): Colour | undefined {
    const ink = this.#at(x, row);
    return ((x + row) % 2 === 0 ? ink?.check : undefined) ?? ink?.colour;
  }

  /** With no colour to tell them apart, two solid pieces have a gap between them. */
  #texture(x: number, row: number): Ink['texture'] {
    const ink = this.#at(x, row);
    const before = [this.#at(x - 1, row), this.#at(x, row - 1)];
    const seam = ink?.texture === '█' && before.some((other) => other !== ink && other?.texture === '█');
    return !ink || seam ? ' ' : ink.texture;
  }

  #index(x: number, row: number): number {
    return (row - 2 * this.#area.y) * this.#area.width + x - this.#area.x;
  }

  #at(x: number, row: number): Ink | undefined {
    return this.#pixels[this.#index(x, row)];
  }

  #span(row: number, from: number, to: number, ink: Ink): void {
    if (from < to) this.#pixels.fill(ink, this.#index(from, row), this.#index(to, row));
  }
}
