import type { Analysis } from '@crosscade/ai/tictactoe/analysis';
import { analyse } from '@crosscade/ai/tictactoe/analysis';
import { other } from '@crosscade/core/kernel';
import { who } from '../../play/wording.ts';
import type { Snapshot } from '../../table.ts';

/** The round on this table, with the players called what its viewer calls them. */
export function analysisOf(snapshot: Snapshot<'tictactoe'>): Analysis {
  const { first, moves } = snapshot.view;
  return analyse(moves, { X: who(snapshot, first), O: who(snapshot, other(first)) });
}
