// The published types cover blessed's widgets, and not the cell buffer that the terminal adapter writes to.

declare module 'blessed/lib/tput.js' {
  const Tput: { ipaths: string[] };
  export default Tput;
}

declare module 'blessed/lib/widgets/screen.js' {
  import type { Readable, Writable } from 'node:stream';

  export default class Screen {
    constructor(options: { input: Readable; output: Writable; terminal: string; forceUnicode: boolean });
    readonly width: number;
    readonly height: number;
    readonly lines: ([attributes: number, text: string][] & { dirty: boolean })[];
    readonly tput: { brokenACS: boolean };
    readonly program: { flush(): void };
    on(event: 'resize' | 'destroy', listener: () => void): void;
    render(): void;
    destroy(): void;
  }
}
