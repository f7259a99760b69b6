/** A bullet, a tick box, or a number that its punctuation shows to be no part of the word. */
const MARKER =
  /^(?:[-–—*+•◦▪▫■□●○‣⁃·>→➢➤✓✔☐☑\uF0A7\uF0B7]\s*(?:\[[ xX]?\]\s*)?|\[[ xX]?\]\s*|[(#[]?\d{1,7}(?:\.\)|[.):\]]| [-–—] )\s*|#\d{1,7}\s+)(?=[^\d\s,;])/u;

/** After a space, even a word that starts with a digit is clearly apart from its marker. */
const SPACED_MARKER = /^(?:[-–—*•]|\(?\d{1,7}[.)])\s+(?=\d)/u;

export function withoutMarker(text: string): string {
  if (/^[A-Za-z]/.test(text)) return text.charAt(1) === ')' ? text.replace(/^.\) +/, '') : text;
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

/** A worksheet numbers on across the page: "1. cat  2. dog". */
const NUMBERED_ON = /(?<=[^\s,;]) +(?=\d{1,3}[.)] \p{L})/gu;

/** A frequency list has a count after each word. */
const COUNTED = /(?<=\p{L}) (?=\d+$)/u;

/** The same lines, without their numbers and bullets. A number inside a line begins a cell of its own. */
export function unmarked(lines: readonly string[]): string[] {
  const sample = lines.slice(0, 50).filter((line) => line !== '');
  const isBare = (line: string): boolean => !/[\t,;:]| - /.test(line);
  if (sample.length > 3 && sample.every((line) => isBare(line) && COUNTED.test(line)))
    return lines.map((line) => line.replace(COUNTED, '\t'));
  if (countsUp(lines)) return lines.map((line) => line.replace(COUNTER, ''));
  const across = sample.some((line) => /^\d+[.)] /.test(line) && isBare(line) && line.search(NUMBERED_ON) > 0);
  return lines.map((line) => withoutMarker(across ? line.replace(NUMBERED_ON, '\t') : line));
}
