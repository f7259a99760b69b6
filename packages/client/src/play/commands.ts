// What a table's commands are called, and what is asked before one that cannot be taken back.
import { other } from '@crosscade/core/kernel';
import type { Command } from '@crosscade/core/match';
import { isSlowMatch } from '../table.ts';
import type { Seen } from './wording.ts';
import { againstPerson, inClassRound, inTournament, nameOf } from './wording.ts';

/** What to ask before a command that hands another person a win, or ends a series that has a score. */
export function questionBefore(seen: Seen, command: Command): string | null {
  const { seat, series, ending, playback } = seen;
  if (seat === null || series.over || playback || (command === 'leave' && isSlowMatch(seen))) return null;
  if (inClassRound(seen)) {
    if (command === 'resign') return 'Skip this one? You cannot come back to it.';
    const loss = ending ? '' : ' You lose this one.';
    return command === 'leave' ? `Leave the class round?${loss} You can join again for the rest.` : null;
  }
  if (seen.daily?.practice === false && (command === 'leave' || command === 'resign'))
    return 'Give up this daily puzzle? Only the first try counts.';
  if (seen.daily?.practice === false && command === 'hint' && !seen.assisted)
    return 'Take a hint? Your result will say so, and add nothing to your streak.';
  if (!againstPerson(seen) && !seen.rated) {
    if (command !== 'leave' || (series.round === 1 && !ending)) return null;
    return `Leave the series at ${series.wins[seat]}-${series.wins[other(seat)]}? It cannot be continued.`;
  }
  const rival = nameOf(seen, other(seat));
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
  if (inClassRound(seen) && seen.seat !== null) {
    if (command === 'leave' && seen.series.over) return { label: 'See how you did', key: 'enter' };
    if (command === 'ready') return { label: 'Next', key: 'enter' };
    if (command === 'resign') return { label: 'Skip this one', key: null };
  }
  if (command === 'leave' && seen.seat !== null && isSlowMatch(seen) && !seen.series.over)
    return { label: 'Leave for now', key: seen.ending ? 'l' : null };
  if (command === 'leave' && seen.daily && seen.ending) return { label: 'See your results', key: 'enter' };
  if (command === 'leave' && inTournament(seen) && seen.series.over) return { label: 'See the standings', key: 'l' };
  // Once the round is over no letter is a move, and a series that goes on asks first.
  if (command === 'leave' && seen.ending) return { ...COMMAND_WORDS.leave, key: 'l' };
  if (command === 'ready' && seen.curtain) return { label: 'Lift the curtain', key: 'enter' };
  const alone = command === 'rematch' && seen.players.length === 1;
  return alone ? { ...COMMAND_WORDS.rematch, label: 'Play again' } : COMMAND_WORDS[command];
}
