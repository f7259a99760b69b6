// What a match's terms mean for the lounge.
import { games } from '@crosscade/core/games';
import type { Game, Shape } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';

export const gameOf = (terms: Terms): Game<Shape> => games[terms.game];

export const isSlow = ({ terms }: { readonly terms: Terms }): boolean => terms.days !== undefined;

/** Whether a bot can play on them with no more than its protocol promises. */
export const suitsBots = (terms: Terms): boolean => gameOf(terms).suitsBots?.(terms.options) ?? true;

/** Whether they hold a player's own words or figures. */
export const hasFreeText = (terms: Terms): boolean => gameOf(terms).freeText?.inOptions(terms.options) ?? false;

/** Whether they deal from the host's list. */
export const isFromHouse = (terms: Terms): boolean => gameOf(terms).solo?.fromHouse?.(terms.options) ?? false;
