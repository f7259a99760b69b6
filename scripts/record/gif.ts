import { execFileSync } from 'node:child_process';

export interface Frame {
  readonly path: string;
  /** How long it shows, in milliseconds. */
  readonly hold: number;
}

export function writeGif(frames: readonly Frame[], to: string): void {
  const inputs = frames.flatMap(({ path, hold }) => ['-delay', `${hold}x1000`, path]);
  // With one palette and no dithering, a pixel that stays the same need not be stored again.
  execFileSync('convert', ['-loop', '0', ...inputs, '+dither', '+remap', '-layers', 'Optimize', '-strip', to]);
}
