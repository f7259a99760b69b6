import { MESSAGE_BYTES } from '@crosscade/core/protocol';

/** Times are in milliseconds. */
export const LIMITS = {
  messageBytes: MESSAGE_BYTES,
  messagesPerSecond: 60,
  messageBurst: 120,
  unsentBytes: 1024 * 1024,
  /** A whole class shares one address. */
  connectionsPerAddress: 256,
  listedPlayers: 100,
  /** How long a player may be away before the other can claim the win. */
  grace: 60_000,
  challengeLife: 60_000,
  /** How long an invite outlives its maker's connection. A phone drops that while its owner sends the link. */
  inviteLife: 10 * 60_000,
  /** After this long without a move or a player, a match no longer reserves its players' names. */
  abandonedAfter: 60 * 60_000,
};

export type Limits = Readonly<typeof LIMITS>;
