import { createRequire } from 'node:module';

/** The peers' packages are missing from most checkouts, so each caller declares the little that it uses of one. */
export const library: (name: string) => unknown = createRequire(import.meta.url);
