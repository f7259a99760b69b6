import type { Level, Result } from '@crosscade/core/kernel';
import { LEVELS, ok, refuse } from '@crosscade/core/kernel';

export type { Level };
export { LEVELS };

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  beginner: 'Beginner',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
};

export const noSuchLevel = (text: string): string => `There is no level "${text}": choose from ${LEVELS.join(', ')}.`;

/** Takes a level's name in any case, its number from 0, or `easy`. */
export function parseLevel(text: string): Result<Level> {
  const word = text.trim().toLowerCase();
  const level = word === 'easy' ? 'beginner' : LEVELS.find((name, number) => word === name || word === String(number));
  return level ? ok(level) : refuse(noSuchLevel(text));
}
