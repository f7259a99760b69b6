import type { Lobby, LobbyAction, LoungeClient } from '@crosscade/client';
import {
  catalog,
  challengeAction,
  challengeComputer,
  challengesToMe,
  incomingChallenge,
  levelCalled,
  LEVELS,
  lobbyActions,
  matchTitle,
  openOffer,
  playerCalled,
} from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE, refuse } from '@crosscade/core/kernel';
import type { ListedMatch } from '@crosscade/core/protocol';
import { nameKey } from '@crosscade/core/protocol';
import { perform } from './actions.ts';
import { CLASS_HELP } from './class-round.ts';
import type { CommandContext, Commands } from './commands.ts';
import { reply } from './commands.ts';
import { NEEDS_A_SCREEN, needsAScreen, PLAYABLE } from './games.ts';
import { hostCommands, hostHelp } from './host-commands.ts';
import { readProposal } from './proposing.ts';
import { SLOW_HELP } from './slow-matches.ts';
import { TALK, TALK_HELP } from './talk.ts';
import { TOURNAMENT_HELP, tournamentCommand } from './tournament.ts';

const ANSWERS: Commands = {
  accept: (context) => answer(context, 'accept'),
  decline: (context) => answer(context, 'decline'),
};

const commandsOf = (actions: readonly LobbyAction[]): Commands =>
  Object.fromEntries(
    actions.map((action): [string, Commands[string]] => [action.id, (context, rest) => perform(context, action, rest)]),
  );

/** A challenge can come to a player who still sits at a finished match. */
export const atTable = (lounge: LoungeClient): Commands => ({
  ...TALK,
  tournament: tournamentCommand,
  ...hostCommands(lounge),
  ...commandsOf(typedActions(lounge).filter(({ id }) => id === 'class' || id === 'fixture')),
  ...(challengesToMe(lounge.current).length > 0 && ANSWERS),
});

export const tableHelp = (lounge: LoungeClient): string[] => [
  ...TALK_HELP,
  ...(lounge.current.me.host ? [...hostHelp(lounge), CLASS_HELP] : []),
];

const MEETING =
  'In the lounge: who, challenge NAME GAME, invite GAME, quick GAME, code CODE, accept, decline and withdraw.';

const TO_THE_COMPUTER = `To play the computer here: challenge computer LEVEL GAME, with ${LEVELS.join(', ')}.`;

/** On arrival, where the whole list would push the lounge's address off a small screen. */
export const LOBBY_WELCOME = [MEETING, 'To chat, type say and your words. Type help for all the rest.'];

/** The host's controls and the computer's levels have words of their own, and "host" is the menu's word for opening a lounge. */
const typedActions = (lounge: LoungeClient): LobbyAction[] =>
  lobbyActions(lounge, PLAYABLE).filter(({ id }) => id !== 'host' && id !== 'levels');

export const lobbyHelp = (lounge: LoungeClient): string[] => [
  MEETING,
  `A GAME is ${PLAYABLE.join(' or ')}. Choices may follow, as in "invite ${PLAYABLE[0]}, best of 3, 30 s": options GAME lists them.`,
  ...typedActions(lounge)
    .filter(({ applies, id }) => applies || id === 'hostwords')
    .map(({ id, label, hint = label }) => `${id}: ${hint}.`),
  `${TO_THE_COMPUTER} For another's record: profile NAME.`,
  TOURNAMENT_HELP,
  SLOW_HELP,
  'To look on: matches, and watch NUMBER or NAME.',
  ...tableHelp(lounge),
];

/** Answers at once each new challenge that cannot be played in lines, so that whoever made it is not kept waiting. */
export function declineUnplayable(lounge: LoungeClient, before: Lobby | null): void {
  for (const { terms, code } of challengesToMe(lounge.current)) {
    if (needsAScreen(terms.game) && !before?.offers.some((offer) => offer.code === code)) void lounge.decline(code);
  }
}

/** A script cannot see a challenge come, so its answer waits for one. */
async function answer({ lounge, dialogue }: CommandContext, which: 'accept' | 'decline'): Promise<Result<unknown>> {
  for (;;) {
    const challenge = incomingChallenge(lounge, PLAYABLE);
    if (challenge) return needsAScreen(challenge.offer.terms.game) ? DONE : challenge[which].run();
    if (dialogue.interactive || dialogue.interrupted || lounge.current.connection === 'closed')
      return refuse('Nobody has challenged you.');
    await dialogue.wait();
  }
}

const listed = (shown: ListedMatch, index: number): string =>
  `${index + 1}. ${catalog[shown.game].title}: ${matchTitle(shown)}.`;

const IN_LOBBY: Commands = {
  ...ANSWERS,
  async challenge(context, words) {
    const proposal = readProposal(words, context.lounge.current.house);
    if (!proposal.ok) return proposal;
    const { name, terms } = proposal.value;
    const level = levelCalled(name);
    if (level) return challengeComputer(context.lounge, level).run(terms);
    const rival = await playerCalled(context.lounge, name, terms.days !== undefined);
    if (rival.ok) return challengeAction(context.lounge, rival.value).run(terms);
    return /^computer\b/i.test(name) ? refuse(TO_THE_COMPUTER) : rival;
  },
  options(context, words) {
    const proposal = readProposal(words, context.lounge.current.house);
    return proposal.ok ? reply(context, ...proposal.value.options) : proposal;
  },
  withdraw(context) {
    const mine = openOffer(context.lounge);
    return mine ? perform(context, mine.withdraw, '') : refuse('You have no challenge or invite out.');
  },
  matches(context) {
    const { matches } = context.lounge.current;
    return reply(context, ...(matches.length > 0 ? matches.map(listed) : ['No match is being played.']));
  },
  watch({ lounge }, which) {
    const { matches } = lounge.current;
    const shown =
      matches[Number(which) - 1] ??
      matches.find(({ players }) => players.some(({ name }) => nameKey(name) === nameKey(which)));
    if (!shown) return refuse("End the line with a match's number or a player's name: type matches for a list.");
    return needsAScreen(shown.game) ? refuse(NEEDS_A_SCREEN) : lounge.spectate(shown.match);
  },
};

export const inLobby = (lounge: LoungeClient): Commands => ({
  ...atTable(lounge),
  ...IN_LOBBY,
  ...commandsOf(typedActions(lounge)),
});
