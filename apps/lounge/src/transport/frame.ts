declare const framed: unique symbol;

/** A whole WebSocket text frame, with one character for each of its bytes. */
export type Frame = string & { readonly [framed]: true };

const FINAL_TEXT = 0x81;

function header(bytes: number): string {
  if (bytes < 126) return String.fromCharCode(FINAL_TEXT, bytes);
  if (bytes < 0x10000) return String.fromCharCode(FINAL_TEXT, 126, bytes >>> 8, bytes & 0xff);
  const low = [24, 16, 8, 0].map((shift) => (bytes >>> shift) & 0xff);
  return String.fromCharCode(FINAL_TEXT, 127, 0, 0, 0, 0, ...low);
}

/**
 * Frames a message as RFC 6455 (5.2) has a server do it. `ws` would queue a header and a body and join them in a
 * vectored write, which costs more than the rules of a move do, and it would do so anew for each of a lobby's watchers.
 */
export function frameOf(text: string): Frame {
  const bytes = Buffer.byteLength(text);
  return (header(bytes) + (bytes === text.length ? text : Buffer.from(text).toString('latin1'))) as Frame;
}
