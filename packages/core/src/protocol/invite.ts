import type { Offer } from './parts.ts';

/** For whoever has its code: neither a challenge nor a quick match. */
export const isInvite = ({ to, quick }: Offer): boolean => !to && !quick;

/** What `invite.json` tells whoever has an invite's link, before they have come in. */
export type InvitePreview =
  | { readonly open: false }
  | ({ readonly open: true; readonly from: string; readonly game: string } & Pick<
      Offer['terms'],
      'rounds' | 'bestOf' | 'clock'
    >);
