import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { MESSAGE_BYTES } from '@crosscade/core/protocol';

export const LIMITS = {
  messageBytes: MESSAGE_BYTES,
  messagesPerSecond: 60,
  messageBurst: 120,
  unsentBytes: 1024 * 1024,
  /** A whole class shares one address. */
  connectionsPerAddress: 256,
  listedPlayers: 100,
  listedMatches: 50,
  /** Of each daily puzzle's results. */
  listedDailies: 50,
  chatLinesIn5Seconds: 5,
  /** From one player, without a match coming of any. */
  challengesPerMinute: 12,
  /** Profiles, replays, searches for the absent, and entries to tournaments, by one player. */
  lookUpsPerMinute: 120,
  /** Invite codes, by one player. */
  wrongCodesPerMinute: 10,
  /** Typed passwords and codes, in a minute. An address with more has its tries slowed. */
  wrongTriesPerAddress: 60,
  slowTriesPerSecond: 4,
  /** Of each minute, on slow deals for one address. */
  dealingSeconds: 6,
  /** Of one core, for the computer's moves. */
  computerPercent: 50,
  /** Made, and not yet over: class rounds, and as many tournaments. */
  openContests: 50,
  /** For anybody but a host. */
  tournamentsPerPlayer: 3,
  /** How long an entrant may keep a tournament waiting. */
  noShowSeconds: 180,
  /** In play, for one player. As many slow challenges can be open, from them or to them. */
  slowMatches: 50,
  wordListBytes: 10 * 1024 * 1024,
  /** How long a player may be away before the other can claim the win. */
  graceSeconds: 60,
  challengeSeconds: 60,
  /** How long a quick match holds out for a near rating. */
  nearRatingSeconds: 10,
  /** How long an invite outlives its maker's connection. A phone drops that while its owner sends the link. */
  inviteSeconds: 600,
  handoverSeconds: 300,
  hostLinkSeconds: 86_400,
  /** How long after a removal the newcomers from that address wait for a host. */
  removalSeconds: 3_600,
  /** How long a name is kept for a player who is away: 90 days. */
  abandonedSeconds: 7_776_000,
  /** On one node. */
  sshSessions: 500,
  sshSessionsPerAddress: 256,
  /** Of a larger window, only this much is drawn on. */
  sshColumns: 250,
  sshRows: 80,
  /** How long a connection may be without a session. */
  sshLoginSeconds: 120,
  /** How long a session may go without a key. */
  sshIdleSeconds: 3_600,
  sshPasteCharacters: 50_000,
  /** One visitor's settings, history and word lists, and everybody's together. */
  sshStoredBytes: 8 * 1024 * 1024,
  sshStoredMegabytesInAll: 2_048,
};

export type Limits = Readonly<typeof LIMITS>;

/** A timer cannot run for more than 2^31 milliseconds. */
const mostFor = (name: string): number =>
  name.endsWith('Seconds') && name !== 'abandonedSeconds' ? 2_000_000 : 2_000_000_000;

/** The usual limits, with those that a host has set. */
export function limitsWith(changes: Readonly<Record<string, number>>): Result<Limits> {
  for (const [name, value] of Object.entries(changes)) {
    if (!Object.hasOwn(LIMITS, name))
      return refuse(`There is no limit called "${name}": choose from ${Object.keys(LIMITS).join(', ')}.`);
    if (!Number.isInteger(value) || value < 1 || value > mostFor(name))
      return refuse(`The limit ${name} cannot be ${value}: give a whole number from 1 to ${mostFor(name)}.`);
  }
  return ok({ ...LIMITS, ...changes });
}
