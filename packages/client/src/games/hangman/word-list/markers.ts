/** A bullet, a tick box, or a number that its punctuation shows to be no part of the word. */
const MARKER =
  /^(?:[-–—*+•◦▪▫■□●○‣⁃·>→➢➤✓✔☐☑\uF0A7\uF0B7]\s*(?:\[[ xX]?\]\s*)?|\[[ xX]?\]\s*|[(#[]?\d{1,7}(?:\.\)|[.):\]]| [-–—] )\s*|#\d{1,7}\s+)(?=[^\d\s,;])/u;

/** After a space, even a word that starts with a digit is clearly apart from its marker. */
const SPACED_MARKER = /^(?:[-–—*•]|\(?\d{1,7}[.)])\s+(?=\d)/u;

export function withoutMarker(text: string): string {
  if (/^[A-Za-z]/.test(text)) return text;
  return text.slice((MARKER.exec(text) ?? SPACED_MARKER.exec(text))?.[0].length ?? 0);
}

/** These could as well begin a word, as in "7 up" or "T. rex". */
const COUNTER = /^(?:(\d{1,7})(?: +|-)|\(?([a-z])[.)]\s+)(?=\S)/i;

function countOf(line: string): number {
  const [, digits, letter] = COUNTER.exec(line) ?? [];
  return letter ? parseInt(letter, 36) - 9 : Number(digits);
}

/** Room for a title. */
const MOST_UNCOUNTED = 3;

/** Whether the lines count up from 1 or from A to their end. */
function countsUp(lines: readonly string[]): boolean {
  const filled = lines.filter((line) => line !== '');
  const start = filled.slice(0, MOST_UNCOUNTED + 1).findIndex((line) => countOf(line) === 1);
  if (start < 0 || filled.length - start < 2) return false;
  return filled.every((line, index) => index < start || countOf(line) === index - start + 1);
}

/** The same lines, without their numbers and bullets. */
export function unmarked(lines: readonly string[]): string[] {
  return countsUp(lines) ? lines.map((line) => line.replace(COUNTER, '')) : lines.map(withoutMarker);
}
