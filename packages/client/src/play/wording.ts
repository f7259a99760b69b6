import { LEVEL_NAMES } from '@crosscade/ai/levels';
import type { GameId } from '@crosscade/core/games';
import type { Seat } from '@crosscade/core/kernel';
import { other, SEATS } from '@crosscade/core/kernel';
import type { Player, Snapshot } from '../table.ts';
import type { Narration } from './presenter.ts';
import { changeFigure, ratingFigure, ratingInWords } from './ratings.ts';

export const RECONNECTING = 'The connection to the lounge is lost. Reconnecting…';

export const LEFT_ELSEWHERE = 'That match has been ended in another window.';

export const CAUGHT_UP = 'This match went on in another window, and is shown as it stands there.';

/** The words that every game shares need nothing of its view. */
export type Seen = Omit<Snapshot<GameId>, 'view' | 'gesture' | 'hint' | 'transcript'>;

export const isMe = (seen: Seen, seat: Seat): boolean => !seen.oneDevice && seen.seat === seat;

export const nameOf = (seen: Seen, seat: Seat): string => seen.players[seat]?.name ?? 'Nobody';

/** With the computer's level: "Computer (Hard)". */
export function titleOf(seen: Seen, seat: Seat): string {
  return nameOf(seen, seat) + kindOf(seen.players[seat] ?? {});
}

/** What follows the name of somebody who is no person. */
export const kindOf = ({ level, bot }: Pick<Player, 'level' | 'bot'>): string =>
  level ? ` (${LEVEL_NAMES[level]})` : bot ? ' (bot)' : '';

/** "You" or a name, to start a sentence in the past tense. */
export const who = (seen: Seen, seat: Seat): string => (isMe(seen, seat) ? 'You' : nameOf(seen, seat));

/** "your" or "Ann's". */
export const whose = (seen: Seen, seat: Seat): string => (isMe(seen, seat) ? 'your' : `${nameOf(seen, seat)}'s`);

/** "Your" or "Ann's", to start a sentence. A name keeps its own case. */
export const whoseFirst = (seen: Seen, seat: Seat): string => (isMe(seen, seat) ? 'Your' : whose(seen, seat));

/** "You win" or "Ann wins". */
export const does = (seen: Seen, seat: Seat, you: string, they: string): string =>
  `${who(seen, seat)} ${isMe(seen, seat) ? you : they}`;

export const againstPerson = (seen: Seen): boolean => seen.players.filter(({ level }) => !level).length === 2;

/** A pupil's match, which has items where a series has rounds, and is never lost. */
export const inClassRound = ({ contest, players }: Seen): boolean => contest !== undefined && players.length === 1;

export const inTournament = ({ contest, players }: Seen): boolean => contest !== undefined && players.length === 2;

export const wasTossed = ({ terms, series, players }: Seen): boolean =>
  terms.first === 'toss' && series.round === 1 && players.length === 2;

export function startLine(seen: Seen, starter: Seat): Narration {
  if (!wasTossed(seen)) return { text: `${does(seen, starter, 'start', 'starts')}.` };
  return { text: `${who(seen, starter)} won the toss and ${isMe(seen, starter) ? 'start' : 'starts'}.`, cue: 'toss' };
}

/** "Round 2 of 3", or null in a single round. */
export function roundLabel(seen: Seen): string | null {
  const { terms, series } = seen;
  if (inClassRound(seen)) return `${series.round} of ${terms.rounds}`;
  if (terms.rounds === 1) return null;
  return terms.bestOf ? `Round ${series.round}, best of ${terms.rounds}` : `Round ${series.round} of ${terms.rounds}`;
}

export function dailyLines({ daily }: Seen): Narration[] {
  if (!daily) return [];
  const par = daily.par === undefined ? '' : ` Par is ${daily.par}, as Expert played it.`;
  return [
    { text: `${daily.practice ? 'This is practice: your first try stands.' : 'Only this first try counts.'}${par}` },
  ];
}

function winLine(seen: Seen, winner: Seat | null, what?: 'round' | 'series'): Narration {
  if (winner === null) return { text: what ? `The ${what} is drawn.` : 'It is a draw.', cue: 'draw' };
  const lost = isMe(seen, other(winner));
  return {
    text: `${does(seen, winner, 'win', 'wins')}${what ? ` the ${what}` : ''}${lost ? '.' : '!'}`,
    cue: lost ? 'lost' : 'won',
  };
}

function forfeitLine(seen: Seen, loser: Seat | undefined): Narration[] {
  const by = seen.ending?.by;
  if (by === 'play') return [];
  if (loser === undefined) return [{ text: 'Time ran out for both.' }];
  if (loser === seen.removed) return [{ text: `The host has removed ${nameOf(seen, loser)}.` }];
  const deed = by === 'timeout' ? 'ran out of time' : by === 'claim' ? 'did not come back' : 'gave up';
  return [{ text: `${who(seen, loser)} ${deed}.` }];
}

function itemLine({ by, verdicts }: NonNullable<Seen['ending']>): Narration {
  if (verdicts[0] === 'won') return { text: 'Got it!', cue: 'won' };
  return { text: by === 'timeout' ? 'Time is up for this one.' : 'Not this time.', cue: 'draw' };
}

/** How the round ended, and the series if it is over. The last line is the one that matters most. */
export function endingLines(seen: Seen): Narration[] {
  const { ending, series, terms } = seen;
  if (!ending) return [];
  if (inClassRound(seen)) return [itemLine(ending)];
  const loser = SEATS.find((seat) => ending.verdicts[seat] === 'lost' || ending.verdicts[seat] === 'quit');
  const winner = SEATS.find((seat) => ending.verdicts[seat] === 'won') ?? null;
  const lines = forfeitLine(seen, loser);
  if (winner === null && loser !== undefined) return [...lines, { text: 'The round is lost.', cue: 'lost' }];
  if (terms.rounds === 1) return [...lines, winLine(seen, winner)];
  lines.push(winLine(seen, winner, 'round'));
  return series.over ? [...lines, winLine(seen, series.winner, 'series')] : lines;
}

/** What the series has done to the player's rating or, for a spectator, to both. */
export function ratingNews(seen: Seen): string | null {
  const { ratings, seat } = seen;
  if (!ratings) return null;
  if (seat !== null) return `Your rating: ${ratingInWords(ratings[seat], changeFigure(ratings[seat]))}.`;
  const both = SEATS.map((of) => `${nameOf(seen, of)} ${ratingFigure(ratings[of])} (${changeFigure(ratings[of])})`);
  return `Ratings: ${both.join(', ')}.`;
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
  if (left[seat] || (inTournament(seen) && series.over)) return null;
  const rival = other(seat);
  const name = nameOf(seen, rival);
  if (left[rival]) return rival === seen.removed ? `${name} is no longer in the lounge.` : `${name} has left.`;
  if (away[rival])
    return commands.includes('claim') ? `${name} is still away, so you may claim the win.` : `${name} is away.`;
  if (ready[seat]) return series.over ? `You have asked ${name} for a rematch.` : `Waiting for ${name} to be ready.`;
  if (ready[rival]) return series.over ? `${name} wants a rematch.` : `${name} is ready for the next round.`;
  return null;
}

/** A key as a footer or a button shows it: "Enter", "R". */
export const keyName = (key: string): string => key.charAt(0).toUpperCase() + key.slice(1);

/** Shortcuts are Latin letters, and a terminal cannot tell which key gave a letter of another script. */
export const isOtherLayout = (key: string): boolean => /^(?!\p{sc=Latin})\p{L}$/u.test(key);

export const OTHER_LAYOUT = 'Is your keyboard in another layout? Shortcuts are Latin letters.';
