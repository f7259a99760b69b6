import type { PuzzleState } from '@crosscade/client';

/** They tell the states apart where there is no colour. */
export const MARKS: Readonly<Record<PuzzleState, string>> = {
  new: '○',
  begun: '…',
  solved: '✓',
  helped: '✓',
  failed: '×',
};
