/** How well the computer plays. */
export const LEVELS = ['beginner', 'medium', 'hard', 'expert'] as const;

export type Level = (typeof LEVELS)[number];
