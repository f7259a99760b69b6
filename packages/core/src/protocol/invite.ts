import type { Offer } from './parts.ts';

/** For whoever has its code: neither a challenge nor a quick match. */
export const isInvite = ({ to, quick }: Offer): boolean => !to && !quick;

/** An offer of a slow match is stored, and stands while its maker is away or plays other matches. */
export const isLasting = ({ terms, quick }: Pick<Offer, 'terms' | 'quick'>): boolean =>
  terms.days !== undefined && !quick;

/** A player can have many of these out, beside their one other offer. */
export const isSlowChallenge = (offer: Omit<Offer, 'code'>): boolean => offer.to !== null && isLasting(offer);

/** What `invite.json` tells whoever has an invite's link, before they have come in. */
export type InvitePreview =
  | { readonly open: false }
  | ({ readonly open: true; readonly from: string; readonly game: string } & Pick<
      Offer['terms'],
      'rounds' | 'bestOf' | 'clock' | 'days' | 'rated'
    >);
