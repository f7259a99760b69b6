import type { GameId } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import { restoreMatch } from '@crosscade/core/match';
import type { LocalMatch } from '../local/local-match.ts';
import { catalog } from '../menu/catalog.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import { unfinishedMatches } from '../storage/saved-matches.ts';
import type { HistoryEntry } from './entry.ts';

export interface UnfinishedRound {
  readonly name: string;
  /** One entry, with the marks that the round has earned so far. */
  readonly history: readonly Pick<HistoryEntry, 'assisted' | 'opponent' | 'date'>[];
}

/** The rounds of this game that wait under Continue, and so are in no history yet, for whoever set each up. */
export async function unfinishedRounds<K extends GameId>(
  documents: DocumentStore,
  game: K,
): Promise<UnfinishedRound[]> {
  return (await unfinishedMatches(documents)).flatMap(({ match, savedAt: date }) => {
    const [player, rival] = match.players;
    const restored = match.terms.game === game && restoreMatch(games[game], match as LocalMatch<K>);
    if (!player || !restored || !restored.ok || restored.value.round.ending) return [];
    const { state, first, setup, events, assisted } = restored.value.round;
    const transcript = { first, setup, events, rulesVersion: match.rulesVersion };
    const marks = catalog[game].history?.marks(games[game].view(state, 0), 0, transcript);
    const opponent = !rival ? 'alone' : rival.level ? 'computer' : 'device';
    return [{ name: player.name, history: [{ ...marks, opponent, assisted, date }] }];
  });
}
