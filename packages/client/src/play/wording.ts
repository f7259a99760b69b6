import { LEVEL_NAMES } from '@crosscade/ai/levels';
import type { GameId } from '@crosscade/core/games';
import type { Seat } from '@crosscade/core/kernel';
import { other, SEATS } from '@crosscade/core/kernel';
import type { Command } from '@crosscade/core/match';
import type { Snapshot } from '../table.ts';
import type { Narration } from './presenter.ts';

export const RECONNECTING = 'The connection to the lounge is lost. Reconnecting…';

/** The words that every game shares need nothing of its view. */
type Seen = Omit<Snapshot<GameId>, 'view' | 'gesture' | 'hint' | 'transcript'>;

export const isMe = (seen: Seen, seat: Seat): boolean => !seen.oneDevice && seen.seat === seat;

export const nameOf = (seen: Seen, seat: Seat): string => seen.players[seat]?.name ?? 'Nobody';

/** With the computer's level: "Computer (Hard)". */
export function titleOf(seen: Seen, seat: Seat): string {
  const level = seen.players[seat]?.level;
  return level ? `${nameOf(seen, seat)} (${LEVEL_NAMES[level]})` : nameOf(seen, seat);
}

/** "You" or a name, to start a sentence in the past tense. */
export const who = (seen: Seen, seat: Seat): string => (isMe(seen, seat) ? 'You' : nameOf(seen, seat));

/** "your" or "Ann's". */
export const whose = (seen: Seen, seat: Seat): string => (isMe(seen, seat) ? 'your' : `${nameOf(seen, seat)}'s`);

/** "Your" or "Ann's", to start a sentence. A name keeps its own case. */
export const whoseFirst = (seen: Seen, seat: Seat): string => (isMe(seen, seat) ? 'Your' : whose(seen, seat));

/** "You win" or "Ann wins". */
export const does = (seen: Seen, seat: Seat, verb: string): string =>
  `${who(seen, seat)} ${verb}${isMe(seen, seat) ? '' : 's'}`;

export const againstPerson = (seen: Seen): boolean => seen.players.filter(({ level }) => !level).length === 2;

export const wasTossed = ({ terms, series, players }: Seen): boolean =>
  terms.first === 'toss' && series.round === 1 && players.length === 2;

export function startLine(seen: Seen, starter: Seat): Narration {
  if (!wasTossed(seen)) return { text: `${does(seen, starter, 'start')}.` };
  return { text: `${who(seen, starter)} won the toss and ${isMe(seen, starter) ? 'start' : 'starts'}.`, cue: 'toss' };
}

/** "Round 2 of 3", or null in a single round. */
export function roundLabel({ terms, series }: Seen): string | null {
  if (terms.rounds === 1) return null;
  return terms.bestOf ? `Round ${series.round}, best of ${terms.rounds}` : `Round ${series.round} of ${terms.rounds}`;
}

function winLine(seen: Seen, winner: Seat | null, what?: 'round' | 'series'): Narration {
  if (winner === null) return { text: what ? `The ${what} is drawn.` : 'It is a draw.', cue: 'draw' };
  const lost = isMe(seen, other(winner));
  return {
    text: `${does(seen, winner, 'win')}${what ? ` the ${what}` : ''}${lost ? '.' : '!'}`,
    cue: lost ? 'lost' : 'won',
  };
}

function forfeitLine(seen: Seen, loser: Seat | undefined): Narration[] {
  const by = seen.ending?.by;
  if (by === 'play') return [];
  if (loser === undefined) return [{ text: 'Time ran out for both.' }];
  const deed = by === 'timeout' ? 'ran out of time' : by === 'claim' ? 'did not come back' : 'gave up';
  return [{ text: `${who(seen, loser)} ${deed}.` }];
}

/** How the round ended, and the series if it is over. The last line is the one that matters most. */
export function endingLines(seen: Seen): Narration[] {
  const { ending, series, terms } = seen;
  if (!ending) return [];
  const loser = SEATS.find((seat) => ending.verdicts[seat] === 'lost' || ending.verdicts[seat] === 'quit');
  const winner = SEATS.find((seat) => ending.verdicts[seat] === 'won') ?? null;
  const lines = forfeitLine(seen, loser);
  if (winner === null && loser !== undefined) return [...lines, { text: 'The round is lost.', cue: 'lost' }];
  if (terms.rounds === 1) return [...lines, winLine(seen, winner)];
  lines.push(winLine(seen, winner, 'round'));
  return series.over ? [...lines, winLine(seen, series.winner, 'series')] : lines;
}

/** For a spectator, who would otherwise wait for a move that will not come. */
function absenceOf(seen: Seen): string | null {
  const seats = SEATS.slice(0, seen.players.length);
  if (seats.length > 1 && seats.every((seat) => seen.left[seat])) return 'The players have left.';
  const absent = seats.filter((seat) => seen.left[seat] || seen.away[seat]);
  return absent.map((seat) => `${nameOf(seen, seat)} ${seen.left[seat] ? 'has left' : 'is away'}.`).join(' ') || null;
}

/** What stands between the player and the game, or what the other player is waiting for. */
export function alertOf(seen: Seen): string | null {
  const { seat, connected, left, away, ready, series, commands } = seen;
  if (!connected) return RECONNECTING;
  if (seat === null) return seen.playback ? null : absenceOf(seen);
  if (left[seat]) return null;
  const rival = other(seat);
  const name = nameOf(seen, rival);
  if (left[rival]) return `${name} has left.`;
  if (away[rival])
    return commands.includes('claim') ? `${name} is still away, so you may claim the win.` : `${name} is away.`;
  if (ready[seat]) return series.over ? `You have asked ${name} for a rematch.` : `Waiting for ${name} to be ready.`;
  if (ready[rival]) return series.over ? `${name} wants a rematch.` : `${name} is ready for the next round.`;
  return null;
}

/** What to ask before a command that hands another person a win. */
export function questionBefore(seen: Seen, command: Command): string | null {
  if (seen.seat === null || seen.series.over || !againstPerson(seen)) return null;
  const rival = nameOf(seen, other(seen.seat));
  if (command === 'resign') return `Give up this round? ${rival} will win it.`;
  return command === 'leave' ? `Leave the match? ${rival} will win it.` : null;
}

const COMMAND_WORDS: Readonly<Record<Command, { readonly label: string; readonly key: string | null }>> = {
  ready: { label: 'Next round', key: 'enter' },
  rematch: { label: 'Rematch', key: 'r' },
  undo: { label: 'Undo', key: 'u' },
  hint: { label: 'Hint', key: 'h' },
  pause: { label: 'Pause', key: 'p' },
  resume: { label: 'Resume', key: 'p' },
  // These end a round, so no stray key gives them.
  claim: { label: 'Claim the win', key: null },
  resign: { label: 'Give up the round', key: null },
  leave: { label: 'Leave', key: null },
};

export function commandWords(seen: Seen, command: Command): (typeof COMMAND_WORDS)[Command] {
  if (command === 'ready' && seen.curtain) return { label: 'Lift the curtain', key: 'enter' };
  const alone = command === 'rematch' && seen.players.length === 1;
  return alone ? { ...COMMAND_WORDS.rematch, label: 'Play again' } : COMMAND_WORDS[command];
}

/** A key as a footer or a button shows it: "Enter", "R". */
export const keyName = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1);

/** Shortcuts are Latin letters, and a terminal cannot tell which key gave a letter of another script. */
export const isOtherLayout = (key: string): boolean => /^(?!\p{sc=Latin})\p{L}$/u.test(key);

export const OTHER_LAYOUT = 'Is your keyboard in another layout? Shortcuts are Latin letters.';
