// Every way in which a lounge says no, by its code.
import type { Refusal } from '../kernel/index.ts';
import { PASSWORD_CHARACTERS, PROTOCOL } from './limits.ts';

/** Why a lounge ends a connection. After `later`, and only then, coming back unchanged can help. */
export type Dismissal = 'name' | 'password' | 'link' | 'moved' | 'removed' | 'protocol' | 'malformed' | 'later';

export interface Goodbye {
  readonly why: Dismissal;
  readonly code: string;
  readonly reason: string;
}

const nameInUse = (name: string): string => `Somebody in this lounge is called ${name}: choose another name.`;

const asGiven = (reason: string): string => reason;

export const REFUSALS = {
  'name-in-use': nameInUse,
  'name-kept': (name: string) => `The name ${name} is kept for a player who is away: choose another.`,
  'host-only': () => 'Only the host can do that.',
  'no-such-player': () => 'There is no such player in this lounge.',
  'is-host': (name: string) => `${name} is a host: take that role away first.`,
  'is-removed': (name: string) => `${name} has been removed: readmit them first.`,
  'own-role': () => 'Only another host can take your role away.',
  'same-player': () => 'Those two are one player already.',
  'not-waiting': () => 'That newcomer is no longer at the door.',
  'no-such-time': () => 'There is no such time on the leaderboards.',
  'bad-password': () => `A password has from 1 to ${PASSWORD_CHARACTERS} characters.`,
  'list-incomplete': () => 'A part of the word list is missing: send it again from the start.',
  'list-too-long': (bytes: number) => `A word list has at most ${bytes} bytes: send a shorter one.`,
  'list-empty': () => 'That word list has no words.',
  silenced: (why: string, remedy?: string) => (remedy ? `${why} ${remedy}` : why),
  'chat-too-fast': (lines: number) => `The lounge takes ${lines} lines in 5 seconds: wait a moment.`,
  'own-challenge': () => 'You cannot challenge yourself: choose somebody else.',
  'player-gone': () => 'That player has left the lounge: choose somebody else.',
  'player-busy': (name: string) => `${name} is in a match: try again when it is over.`,
  'not-for-bots': (name: string) => `${name} is a bot, and cannot play by these rules: choose the usual ones.`,
  'too-many-challenges': () => 'That is too many challenges: wait a minute.',
  'too-many-codes': () => 'That is too many wrong codes: wait a minute, and check the code.',
  'too-many-deals': () => 'The lounge has spent long on dealing for your address: wait a minute.',
  'stale-invite': () => 'That invite has been used, withdrawn or has expired: ask for a new one.',
  'own-invite': () => 'That is your own invite: send it to somebody else, or join it under another name.',
  'needs-screen': (game: string) => `That is an invite to ${game}, which needs a screen: open it in one.`,
  'wrong-seats': (seats: number) => `That game is for ${seats === 1 ? 'one player' : 'two players'}.`,
  'in-match': () => 'You are in a match already: finish it or leave it first.',
  'no-seat': () => 'You have no seat at that match.',
  'match-over': () => 'That match is over.',
  'no-replay': () => 'The lounge has no replay of that match.',
  'replay-too-long': () => 'That match is too long to send: its players have its replay on their own devices.',
  'not-today': () => "A lounge has only today's daily results: check this device's date.",
  'too-many-look-ups': () => 'That is too many requests of that kind: wait a minute.',
  'no-such-contest': () => 'There is no such contest in this lounge.',
  'contest-over': () => 'That contest is over.',
  'contest-started': () => 'That contest has started already.',
  'contest-not-running': () => 'That contest is not being played just now.',
  'contest-played': () => 'You have played all of that round.',
  'contest-not-over': () => 'End that contest first.',
  'list-in-class': () => "The class is playing the host's words. They come back when its round is over.",
  'no-clock': () => 'That contest has no clock.',
  'nothing-missed': () => 'Nobody missed anything in that round.',
  'too-many-contests': (most: number) => `The lounge keeps ${most} of those open at once: end or delete one.`,
  'wrong-kind': () => 'That cannot be done in this kind of contest.',
  'organiser-only': () => 'Only whoever made the tournament, or a host, can do that.',
  'tournaments-off': () => 'In this lounge only a host can make a tournament.',
  'too-many-tournaments': (most: number) => `You have ${most} tournaments open: end or delete one first.`,
  'timed-not-slow': () => 'A timed tournament cannot have days for a move: make it a league or a knockout.',
  'entries-closed': () => 'That tournament takes no more entrants, but you can watch it.',
  'tournament-full': (most: number) => `That tournament is full: it takes ${most} entrants.`,
  'too-few-entrants': () => 'It takes two entrants to start: wait for more, or add the computer.',
  'kept-apart': (bots: boolean) =>
    `That tournament is for ${bots ? 'bots' : 'people'}. People and bots meet only where its terms are mixed.`,
  'no-such-entrant': () => 'That player is not in the tournament.',
  'no-such-fixture': () => 'The tournament has no such fixture open.',
  'built-on': () => 'The next fixture has begun, so that result has to stand.',
  'needs-winner': () => 'In a knockout somebody has to go through: name a winner.',
  'too-many-slow': (name: string, most: number) => `${name} has ${most} slow matches, which is the most.`,
  'too-many-offers': (name: string, most: number) => `${name} has ${most} slow challenges open, which is the most.`,
  'nobody-free': () => 'Nobody is free to play.',
  'not-stored': () => 'The lounge could not store that: try again, and tell its host if this goes on.',
} as const;

export const GOODBYES = {
  'name-in-use': ['name', nameInUse],
  'bad-name': ['name', asGiven],
  'bot-replaced': ['name', (name: string) => `Another bot has come in as ${name}: give each a name of its own.`],
  'password-needed': ['password', () => 'This lounge has a password: ask its host for it.'],
  'wrong-password': ['password', () => 'That is not the password: ask the host for it.'],
  'stale-link': ['link', () => 'That link has been used or has expired: make a new one.'],
  'stale-host-link': [
    'link',
    () => 'That host link has been used or has expired: "crosscade host-link" prints a new one.',
  ],
  moved: ['moved', () => 'You have moved to another device.'],
  merged: ['moved', () => 'The host has moved you to another device.'],
  removed: ['removed', () => 'The host has removed you from this lounge.'],
  'turned-away': ['removed', () => 'The host has not let you in.'],
  'old-client': [
    'protocol',
    (theirs: number) => `This lounge speaks protocol ${PROTOCOL}, not ${theirs}: update Crosscade, or reload the page.`,
  ],
  'old-lounge': [
    'protocol',
    (theirs: number) => `This lounge speaks protocol ${PROTOCOL}, not ${theirs}: ask its host to update Crosscade.`,
  ],
  'not-json': ['malformed', () => 'A message must be JSON, in a text frame.'],
  'bad-message': ['malformed', asGiven],
  'hello-first': ['malformed', () => 'A connection says hello first, and once.'],
  'message-too-large': ['malformed', (bytes: number) => `That message is too large: the lounge takes ${bytes} bytes.`],
  'no-hello': ['later', () => 'No hello came.'],
  'too-many-messages': ['later', (most: number) => `That is too many messages: the lounge takes ${most} a second.`],
  'store-down': ['later', () => 'The lounge cannot reach its data just now: try again in a moment.'],
} as const satisfies Record<string, readonly [Dismissal, (...params: never[]) => string]>;

export const WAITS = {
  'door-locked': 'The door is locked: wait here for a host to let you in.',
  'door-watched': 'Somebody at your address was removed lately: wait here for a host to let you in.',
  'guess-turn': 'Somebody at your address keeps guessing, so each try waits its turn.',
} as const;

type Wording = (...params: unknown[]) => string;

export const refusal = <Code extends keyof typeof REFUSALS>(
  code: Code,
  ...params: Parameters<(typeof REFUSALS)[Code]>
): Refusal => ({ ok: false, code, reason: (REFUSALS[code] as Wording)(...params) });

export function goodbye<Code extends keyof typeof GOODBYES>(
  code: Code,
  ...params: Parameters<(typeof GOODBYES)[Code][1]>
): Goodbye {
  const [why, wording] = GOODBYES[code];
  return { why, code, reason: (wording as Wording)(...params) };
}

/** As a message carries it. What the rules or a schema refuse without a code of its own is `invalid`. */
export const onWire = ({ code = 'invalid', reason }: Refusal): { readonly code: string; readonly reason: string } => ({
  code,
  reason,
});
