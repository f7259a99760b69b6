import { hash } from 'node:crypto';
import type { AuthContext, AuthenticationType, PublicKeyAuthContext } from 'ssh2';
import ssh2 from 'ssh2';

export interface Visitor {
  readonly user: string;
  /** The hash of the public key that they have shown to be theirs. A guest has none. */
  readonly id: string | null;
}

/** ssh tries its keys first. One that has none goes on to questions, and is asked none. */
const METHODS: AuthenticationType[] = ['publickey', 'keyboard-interactive'];

/** In batch mode ssh answers no questions, so this is the way in for a script without a key. */
const GUEST = 'guest';

export const fingerprintOf = (publicKey: Buffer): string =>
  `SHA256:${hash('sha256', publicKey, 'base64').replace(/=+$/, '')}`;

function byKey(attempt: PublicKeyAuthContext, welcome: (id: string) => void): void {
  const { key: offered, signature, blob, hashAlgo } = attempt;
  const key = ssh2.utils.parseKey(offered.data);
  if (key instanceof Error) return attempt.reject(METHODS);
  // Without a signature, ssh is only asking whether this key would do.
  if (!signature || !blob) return attempt.accept();
  // Whatever its types say, `verify` can also return an error.
  const verified: unknown = key.verify(blob, signature, hashAlgo);
  if (verified === true) welcome(fingerprintOf(key.getPublicSSH()));
  else attempt.reject(METHODS);
}

/** Everybody gets past ssh itself, since it is the lounge's door that decides. This finds out who they are. */
export function logIn(attempt: AuthContext, known: (visitor: Visitor) => void): void {
  const { username: user } = attempt;
  const welcome = (id: string | null): void => {
    known({ user, id });
    attempt.accept();
  };
  if (attempt.method === 'publickey') byKey(attempt, welcome);
  else if (attempt.method === 'keyboard-interactive' || (attempt.method === 'none' && user === GUEST)) welcome(null);
  else attempt.reject(METHODS);
}
