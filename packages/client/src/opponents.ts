export const OPPONENTS = ['alone', 'computer', 'device', 'lounge', 'watch'] as const;

/** `device` is a friend at this one. With `watch`, two computer levels play each other. */
export type Opponent = (typeof OPPONENTS)[number];
