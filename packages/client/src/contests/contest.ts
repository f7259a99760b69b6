// What class rounds and tournaments have in common.
import type { Millis } from '@crosscade/core/kernel';
import type { ContestInfo } from '@crosscade/core/protocol';
import type { KnownContest, Lobby } from '../lounge/lobby.ts';
import { catalog } from '../menu/catalog.ts';
import { holdsSeat } from '../table.ts';

const KINDS = { class: '', timed: ' tournament', league: ' league', knockout: ' knockout' };

export const contestTitle = ({ title, terms, kind }: ContestInfo): string =>
  title || catalog[terms.game].title + KINDS[kind];

/** The number that a countdown shows, or null when there is none. */
export const countdownAt = ({ phase, startsIn, heardAt }: KnownContest, now: Millis): number | null =>
  phase === 'countdown' ? Math.max(1, Math.ceil(((startsIn ?? 0) - (now - heardAt)) / 1000)) : null;

/** Of the whole round's clock, where it has one. */
export const timeLeftAt = ({ phase, timeLeft, heardAt }: KnownContest, now: Millis): Millis | null =>
  timeLeft === null || phase === 'over' ? null : Math.max(0, timeLeft - (phase === 'running' ? now - heardAt : 0));

export const isInMatch = ({ table }: Pick<Lobby, 'table'>): boolean =>
  table !== null && holdsSeat(table.current) && !table.current.series.over;
