import { readFile } from 'node:fs/promises';

const STARTER_ENDINGS = { python: 'py', javascript: 'js' } as const;

export type Language = keyof typeof STARTER_ENDINGS;

/** This file lies as deep in the source as it does once built, so one path leads to the package's examples from both. */
export const starterText = (name: string, language: Language): Promise<string> =>
  readFile(new URL(`../../../examples/bots/${name}.${STARTER_ENDINGS[language]}`, import.meta.url), 'utf8');
