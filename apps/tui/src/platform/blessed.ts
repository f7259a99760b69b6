// The published types cover blessed's widgets, and not the parts beneath them that the terminal adapter uses.
import type { Readable, Writable } from 'node:stream';

export interface TputClass {
  ipaths: string[];
}

export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly lines: ([attributes: number, text: string][] & { dirty: boolean })[];
  readonly tput: { brokenACS: boolean };
  readonly program: { flush(): void };
  on(event: 'resize', listener: () => void): void;
  once(event: 'destroy', listener: () => void): void;
  render(): void;
  destroy(): void;
}

export type ScreenClass = new (options: {
  input: Readable;
  output: Writable;
  terminal: string;
  forceUnicode: boolean;
}) => Screen;
