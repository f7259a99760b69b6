// Ids, tokens and codes: how they are made, typed and stored.
import { hash, randomFillSync, randomInt } from 'node:crypto';
import type { Rng } from '@crosscade/core/kernel';

export interface Ids {
  /** For a player or a match. */
  id(): string;
  secret(): string;
  /** To be typed, so with no character that could be read as another. */
  code(length: number): string;
}

/** With no seed, there is none to leak. */
export const cryptoRng: Rng = { below: (bound) => randomInt(bound) };

export const SECRET_LENGTH = 32;

/** No vowel, and no digit that could be read as one. */
const [CODE_LETTERS, CODE_DIGITS] = ['BCDFGHJKMNPQRSTVWXZ', '256789'];

/** Consonants alone can still spell an insult, so no three stand together. */
function randomCode(length: number): string {
  let code = '';
  while (code.length < length) {
    const choice = /\D\D$/.test(code) ? CODE_DIGITS : CODE_LETTERS + CODE_DIGITS;
    code += choice.charAt(randomInt(choice.length));
  }
  return code;
}

/** The characters of a code in a link: over 60 bits, which is too many to guess, so wrong ones need no counting. */
export const LINK_CODE_LENGTH = 18;

/** People retype codes, so case and spacing do not matter. */
export const tidyCode = (typed: string): string => typed.toUpperCase().replace(/[^A-Z\d]/g, '');

/** A secret is long and random, or short-lived, so a fast hash is enough to make a stolen database useless. */
export const hashOf = (secret: string): string => hash('sha256', secret, 'base64url');

/** A call for random bytes costs far more than the bytes do, so they are drawn by the page. */
const drawn = { bytes: Buffer.alloc(4096), used: Infinity };

function randomText(bytes: number): string {
  if (drawn.used + bytes > drawn.bytes.length) [drawn.bytes, drawn.used] = [randomFillSync(drawn.bytes), 0];
  return drawn.bytes.toString('base64url', drawn.used, (drawn.used += bytes));
}

export const randomIds: Ids = {
  // Ids in order of time keep the rows that are in use together in the database.
  id: () => Date.now().toString(36) + randomText(6),
  secret: () => randomText((SECRET_LENGTH * 6) / 8),
  code: randomCode,
};
