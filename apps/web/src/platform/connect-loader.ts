import type { TurnedAway } from '@crosscade/client';
import type { connect } from './connect.ts';
import { hostAnswers } from './lounge-probe.ts';

const failing = (reason: string) => (): Promise<TurnedAway> => Promise.resolve({ ok: false, why: 'later', reason });

let attempt: Promise<typeof connect> | null = null;

/** A browser remembers a failed import for as long as the page lives, so none is risked while the host is away. */
async function importIfAnswered(): Promise<typeof connect> {
  const broken = failing('Part of this page did not arrive: reload it.');
  if (await hostAnswers())
    return import('./connect.ts').then(
      (loaded) => loaded.connect,
      () => broken,
    );
  attempt = null;
  return failing('The lounge did not answer: check your connection, and try again.');
}

/** The code that entering a lounge takes, or a stand-in that says why it is missing. */
export const loadConnect = (): Promise<typeof connect> => (attempt ??= importIfAnswered());
