/**
 * Control characters, line breaks, halves of a surrogate pair, and the overrides, embeddings and isolates that turn
 * text around. The direction marks that Hebrew and Arabic keyboards type reorder no letters, and may stay.
 */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu;

/** Makes anybody's text safe to put in a terminal or beside other text. */
export const printable = (text: string): string => (/[^ -~]/.test(text) ? text.replace(UNPRINTABLE, '\uFFFD') : text);

/** The start of a text, up to this `length`. The cut never leaves half of an emoji, which would show as `\uFFFD`. */
export const cutTo = (text: string, length: number): string =>
  text.length > length ? text.slice(0, length).replace(/\p{Cs}$/u, '') : text;
