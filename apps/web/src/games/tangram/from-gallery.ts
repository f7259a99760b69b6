import type { Terms } from '@crosscade/client';
import { defaultChoices } from '@crosscade/client';
import { categoryOf } from '@crosscade/client/tangram';
import type { Category } from '@crosscade/core/games/tangram';
import type { Arcade } from '../../platform/arcade.ts';
import { storeLocalMatch } from '../../platform/local-tables.ts';
import { links } from '../../platform/routes.ts';

/** What the gallery can show. */
export type Source = Category | 'mine' | 'file';

export const galleryLink = (source: Source, outline = true): string =>
  `${links.page('tangram', 'gallery')}?show=${source}${outline ? '' : '&no-outline'}`;

/** What follows the question mark in a page's own address. */
export const pageQuery = (): URLSearchParams => new URLSearchParams(location.hash.replace(/^[^?]*/, ''));

/** The gallery that this tab's match was started from, if it was. */
export function galleryBehind({ router: { historyState } }: Arcade): string | null {
  const kept = typeof historyState === 'object' && historyState && 'gallery' in historyState && historyState.gallery;
  return typeof kept === 'string' ? kept : null;
}

/** Starts a match alone, which returns to the gallery when it is left. With `replace`, Back skips the screen that started it. */
export function playFromGallery(arcade: Arcade, terms: Terms<'tangram'>, how: 'go' | 'replace' = 'go'): void {
  const {
    chosen: [first],
    outline,
  } = terms.options;
  const source = first && (categoryOf(first) ?? 'mine');
  const gallery = galleryLink(source ?? 'animals', outline);
  arcade.router[how](storeLocalMatch(arcade, { ...defaultChoices('tangram'), terms }), { gallery });
}
