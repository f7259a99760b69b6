// A class round as the lobby tells of it, and what a pupil can do about it.
import type { ClassInfo } from '@crosscade/core/protocol';
import { counted } from '../counting.ts';
import type { LobbyAction, Outcome } from '../lounge/action.ts';
import { button, saying, withConsent } from '../lounge/action.ts';
import { lifeInWords } from '../lounge/labels.ts';
import type { KnownClassRound, Lobby } from '../lounge/lobby.ts';
import type { LoungeClient } from '../lounge/lounge-client.ts';
import { catalog } from '../menu/catalog.ts';
import { contestTitle, isInMatch } from './contest.ts';

const URGENCY = { countdown: 0, running: 1, paused: 2, open: 3, over: 3 };

/** The one in play, or else the newest. */
export function currentClassRound({ contests }: Pick<Lobby, 'contests'>): KnownClassRound | null {
  const rounds = contests.filter((contest) => contest.kind === 'class');
  return rounds.toSorted((a, b) => URGENCY[a.phase] - URGENCY[b.phase] || b.date - a.date)[0] ?? null;
}

/** "Hangman", "10 words", "60 seconds each". */
export function classRules({ title, terms, itemSeconds, seconds }: ClassInfo): string[] {
  const { title: game, classRound } = catalog[terms.game];
  const { item = 'round', items = 'rounds' } = classRound ?? {};
  return [
    ...(title ? [game] : []),
    counted(terms.rounds, item, items),
    ...(itemSeconds === null ? [] : [`${lifeInWords(itemSeconds * 1000)} each`]),
    ...(seconds === null ? [] : [`${lifeInWords(seconds * 1000)} in all`]),
  ];
}

export interface ClassNotice {
  readonly contest: KnownClassRound;
  readonly title: string;
  readonly status: string;
  readonly action: LobbyAction | null;
}

function joinAction(lounge: LoungeClient, { id, mine }: KnownClassRound): LobbyAction {
  async function join(): Outcome {
    if (isInMatch(lounge.current)) await lounge.current.table?.command('leave');
    return saying('', lounge.contest({ type: 'contest', act: 'join', id }));
  }
  const label = mine === 'left' ? 'Join the class round again' : 'Join the class round';
  const action = { ...button('class', label, join), brief: 'Join the class' };
  return isInMatch(lounge.current)
    ? withConsent(action, 'Join the class round?', 'You give up the match that you are in.', 'Leave and join')
    : action;
}

/** What a pupil who is not at its table is told of the class round, if anything. */
export function classNotice(lounge: LoungeClient): ClassNotice | null {
  const { me, table } = lounge.current;
  const contest = currentClassRound(lounge.current);
  if (!contest || me.host || table?.current.contest === contest.id) return null;
  const { phase, mine, joinable } = contest;
  const notice = (status: string, action: LobbyAction | null): ClassNotice => ({
    contest,
    title: contestTitle(contest),
    status,
    action,
  });
  if (phase === 'open' || phase === 'countdown') {
    const busy = isInMatch(lounge.current) && mine !== 'waiting';
    return notice(
      phase === 'open' ? 'A class round is about to start.' : 'Get ready!',
      busy ? joinAction(lounge, contest) : null,
    );
  }
  if (joinable && mine !== 'finished') return notice('The class is playing.', joinAction(lounge, contest));
  const summary = { id: 'class', label: 'See how you did', applies: true, asks: 'screen', screen: 'class' } as const;
  return mine === undefined || mine === 'waiting' ? null : notice('You have played this class round.', summary);
}

export const classRoundWithId = (
  { contests }: Pick<Lobby, 'contests'>,
  id?: string | null,
): KnownClassRound | undefined =>
  contests.filter((contest) => contest.kind === 'class').find((contest) => contest.id === id);
