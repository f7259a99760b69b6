import type { Key } from '@crosscade/client';

const WORDS = ['quit', 'help'] as const;

export type TypedWord = (typeof WORDS)[number];

/** Notices `quit` or `help` and Enter, on a screen that has no line to type them in. */
export class TypedWords {
  #typed = '';

  /** What has been typed, from its second letter, while it may yet become one of the words. */
  get begun(): string | null {
    return this.#typed.length > 1 ? this.#typed : null;
  }

  get meant(): TypedWord {
    return WORDS.find((word) => word.startsWith(this.#typed)) ?? 'help';
  }

  /** Gives the word that this key enters, or `typing` for a key that is a part of one and so means nothing else. */
  hear(key: Key): TypedWord | 'typing' | null {
    const before = this.#typed;
    const longer = before + key.toLowerCase();
    const begins = (text: string): boolean => [...key].length === 1 && WORDS.some((word) => word.startsWith(text));
    this.#typed = begins(longer) ? longer : begins(key.toLowerCase()) ? key.toLowerCase() : '';
    if (key === 'enter') return WORDS.find((word) => word === before) ?? null;
    return this.begun === null ? null : 'typing';
  }
}
