import type { GameId } from '@crosscade/core/games';
import type { Manifest } from '../games/manifest.ts';
import { loadHistory } from '../history/history.ts';
import { catalog } from '../menu/catalog.ts';
import type { Choices } from '../menu/choices.ts';
import { localPlayers } from '../menu/choices.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import { levelMet } from './afterword.ts';
import type { LocalMatch } from './local-match.ts';
import { newLocalMatch } from './local-match.ts';
import { NO_RUN } from './run.ts';

/** A new match that goes on from the player's history: with their run of wins, and with what is left of its list. */
export async function nextMatch(
  documents: DocumentStore,
  choices: Choices,
  name: string,
  seed: string,
): Promise<LocalMatch> {
  const players = localPlayers(choices, name);
  const level = levelMet(choices.terms, players);
  if (level === null) return newLocalMatch(choices.terms, players, seed);
  const { lists }: Manifest<GameId> = catalog[choices.terms.game];
  const history = (await loadHistory(documents, name)).filter(({ game }) => game === choices.terms.game);
  const alike = history.filter((round) => round.level === level && round.opponent === choices.opponent);
  const streak = alike.length - 1 - alike.findLastIndex(({ verdict, assisted }) => verdict !== 'won' || assisted);
  const played = history.flatMap(({ item }) => item ?? []);
  const stock = players.length === 1 ? (await lists?.load())?.carryOn(choices.terms, played, seed) : undefined;
  return newLocalMatch(stock?.terms ?? choices.terms, players, seed, { ...NO_RUN, streak, pass: stock?.pass });
}
