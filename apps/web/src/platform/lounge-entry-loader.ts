import type * as Entry from './lounge-entry.ts';
import { hostAnswers } from './lounge-probe.ts';

/** A host that was `silent` can be tried again. Only a reload mends an import that is `broken`. */
type Outcome = typeof Entry | 'silent' | 'broken';

let attempt: Promise<Outcome> | null = null;

/** A browser remembers a failed import for as long as the page lives, so none is risked while the host is away. */
async function importIfAnswered(): Promise<Outcome> {
  if (await hostAnswers()) return import('./lounge-entry.ts').catch(() => 'broken' as const);
  attempt = null;
  return 'silent';
}

/** The code that entering a lounge takes. */
export const loadEntry = (): Promise<Outcome> => (attempt ??= importIfAnswered());
