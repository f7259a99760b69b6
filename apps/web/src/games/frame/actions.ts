import type { Action } from '@crosscade/client';

/** Ways out of a round in play are kept away from the board, where a stray tap could find them. */
export const isWayOut = ({ command }: Action, roundOver: boolean): boolean =>
  command === 'resign' || (command === 'leave' && !roundOver);

/** The one that moves the match on. */
export const isMainAction = ({ key, command }: Action): boolean =>
  key === 'enter' || command === 'rematch' || command === 'claim';
