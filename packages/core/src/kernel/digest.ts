/** Sixteen hex digits that change with any change of the text. It catches accidents and edits, not a forger. */
export function digest(text: string): string {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    high = Math.imul(high ^ text.charCodeAt(index), 0x01000193);
    low = Math.imul((low ^ high ^ (low >>> 15)) + index, 0x2c1b3c6d);
  }
  return [high ^ (low >>> 13), low].map((half) => (half >>> 0).toString(16).padStart(8, '0')).join('');
}
