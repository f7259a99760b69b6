import { scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';
import { hashOf } from '../secrets.ts';

/** Phones add a space after a word, and may compose an accent either way. */
const tidy = (typed: string): string => typed.normalize('NFKC').trim();

const stretch = (typed: string, salt: string): Promise<Buffer> =>
  promisify<string, string, number, Buffer>(scrypt)(tidy(typed), salt, 32);

/** A lounge's password. People choose these, so unlike a token it is stored under a slow hash. */
export class Password {
  /** Also names this password, for the players who have been let in under it. */
  readonly salt: string;
  readonly #hash: Buffer;
  /** Once the password is known, a whole class can come in at once without a slow hash for each. */
  #quickHash: string | null = null;

  static async toStore(typed: string, salt: string): Promise<string> {
    return `${salt} ${(await stretch(typed, salt)).toString('base64url')}`;
  }

  constructor(stored: string) {
    const [salt = '', hash = ''] = stored.split(' ');
    this.salt = salt;
    this.#hash = Buffer.from(hash, 'base64url');
  }

  async is(typed: string): Promise<boolean> {
    const quickHash = hashOf(this.salt + tidy(typed));
    if (this.#quickHash === null) {
      const hash = await stretch(typed, this.salt);
      if (hash.length === this.#hash.length && timingSafeEqual(hash, this.#hash)) this.#quickHash = quickHash;
    }
    return quickHash === this.#quickHash;
  }
}
