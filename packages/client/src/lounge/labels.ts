// How a lounge's players, matches and offers are put into words.
import type { GameId } from '@crosscade/core/games';
import type { Millis } from '@crosscade/core/kernel';
import type { ListedMatch, LobbyEntry, Offer } from '@crosscade/core/protocol';
import { counted } from '../counting.ts';
import { catalog, describeTerms, GAME_IDS } from '../menu/catalog.ts';
import { kindOf } from '../play/wording.ts';
import type { Player } from '../table.ts';

/** A lounge may know games that this version does not. */
export const knownGame = (game: string): GameId | undefined => GAME_IDS.find((id) => id === game);

export function gameTitle(game: string): string {
  const known = knownGame(game);
  return known ? catalog[known].title : game;
}

/** "Ann", "Nemo (bot)" or "Computer (Hard)". */
export const playerTitle = (player: Player): string => player.name + kindOf(player);

/** "30 Dec 2026, 09:15", in the device's own form. */
export const dateInWords = (date: Millis): string =>
  new Date(date).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

/** "free, in a browser", "waiting for Tangram, in a terminal" or "away". */
export function whereabouts({ status, client, waiting, removed, seen }: LobbyEntry): string {
  if (removed) return 'removed';
  if (seen !== undefined) return `last here ${dateInWords(seen)}`;
  const doing = status === 'free' && waiting !== undefined ? `waiting for ${gameTitle(waiting)}` : status;
  return client === undefined ? doing : `${doing}, ${client === 'bot' ? 'a bot' : `in a ${client}`}`;
}

/** "free, in a browser, 10.0.0.7, muted". Only a host is told the address and the muting. */
export const particulars = (player: LobbyEntry): string =>
  [whereabouts(player), player.host && 'the host', player.address, player.muted && 'muted'].filter(Boolean).join(', ');

/** "Ann v Bo" */
export const matchTitle = ({ players }: ListedMatch): string => players.map(({ name }) => name).join(' v ');

/** The rules of a challenge, for the player who is challenged. In a race nobody starts. */
export function challengeRules({ from, terms, bot }: Offer): string[] {
  const starter = terms.first === 'toss' ? 'Coin toss' : terms.first === 0 ? `${from.name} starts` : 'You start';
  return [
    ...(bot ? ['From a bot'] : []),
    ...describeTerms(terms.game, terms),
    ...(catalog[terms.game].race ? [] : [starter]),
  ];
}

/** "5 minutes", for how long a link lasts. */
export function lifeInWords(life: Millis): string {
  return life < 120_000
    ? counted(Math.floor(life / 1000), 'second', 'seconds')
    : counted(Math.floor(life / 60_000), 'minute', 'minutes');
}

/** Whether a link is of no use on any other device. */
export const isLoopback = (url: string): boolean => /^\w+:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/.test(url);
