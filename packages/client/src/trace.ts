import type { GameId } from '@crosscade/core/games';
import type { Cancel } from '@crosscade/core/kernel';
import type { Lobby } from './lounge/lobby.ts';
import type { Watchable } from './signal.ts';
import type { Table } from './table.ts';

/**
 * Takes a line for the troubleshooting log. People send that log to others, so it is told what happened and never
 * what was typed, dealt or said: no move, word, chat, invite code or token.
 */
export type Trace = (event: string) => void;

function traceChanges<T>(source: Watchable<T>, trace: Trace, describe: (value: T) => string | null): Cancel {
  let last: string | null = null;
  return source.subscribe((value) => {
    const line = describe(value);
    if (line !== null && line !== last) trace(line);
    last = line;
  });
}

export const traceTable = <K extends GameId>(table: Table<K>, trace: Trace): Cancel =>
  traceChanges(table, trace, ({ playback, round, seat, ending, connected, paused, away, left }) => {
    if (playback) return `${table.game}: ${playback.kind} of ${playback.steps} steps`;
    const flags = { disconnected: !connected, paused, 'somebody away': away.includes(true), left: left.includes(true) };
    const raised = Object.entries(flags).flatMap(([flag, set]) => (set ? [flag] : []));
    const state = ending ? `ended by ${ending.by} (${ending.verdicts.join(', ')})` : 'in play';
    return `${table.game}: ${[`round ${round}`, `seat ${seat}`, state, ...raised].join(', ')}`;
  });

export const traceLobby = (lobby: Watchable<Lobby | null>, trace: Trace): Cancel =>
  traceChanges(lobby, trace, (seen) => seen && `lounge ${seen.url}: ${seen.connection}`);

export const traceStorage = (warning: Watchable<string | null>, trace: Trace): Cancel =>
  traceChanges(warning, trace, (text) => text && `storage: ${text}`);
