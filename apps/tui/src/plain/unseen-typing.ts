import { Transform } from 'node:stream';

interface Keyboard {
  readonly concealing: () => boolean;
  /** Ctrl+C, or Ctrl+D. */
  readonly brokenOff: (by: 'interrupt' | 'end') => void;
}

/**
 * A terminal that echoes nothing does no editing either, and sends no signal. This does both for it, and passes on
 * whole lines. Whatever is typed in the open goes straight through.
 */
export function unseenTyping({ concealing, brokenOff }: Keyboard): Transform {
  let line: string[] = [];
  return new Transform({
    decodeStrings: false,
    transform(text: string, _encoding, done) {
      if (!concealing()) return done(null, text);
      for (const character of text.replaceAll('\r\n', '\n')) {
        if (character === '\r' || character === '\n') this.push(`${line.splice(0).join('')}\n`);
        else if (character === '\x7f' || character === '\b') line.pop();
        else if (character === '\x15') line = [];
        else if (character === '\x03' || character === '\x04') brokenOff(character === '\x03' ? 'interrupt' : 'end');
        else line.push(character);
      }
      done();
    },
  });
}
