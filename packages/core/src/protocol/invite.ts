import type { Offer } from './parts.ts';

/** For whoever has its code: neither a challenge nor a quick match. */
export const isInvite = ({ to, quick }: Offer): boolean => !to && !quick;
