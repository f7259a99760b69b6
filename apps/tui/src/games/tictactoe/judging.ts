import type { Analysis } from '@crosscade/ai/tictactoe';
import { analyse } from '@crosscade/ai/tictactoe';
import type { Snapshot } from '@crosscade/core/client';
import { isMe, nameOf } from '@crosscade/core/client';
import type { Seat } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';

export function analysisOf(snapshot: Snapshot<'tictactoe'>): Analysis {
  const { first, moves } = snapshot.view;
  const who = (seat: Seat): string => (isMe(snapshot, seat) ? 'You' : nameOf(snapshot, seat));
  return analyse(moves, { X: who(first), O: who(other(first)) });
}
