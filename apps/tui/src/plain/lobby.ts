import type { Lobby, LoungeClient, Terms } from '@crosscade/client';
import {
  catalog,
  challengesToMe,
  codeIn,
  GAME_IDS,
  houseWordsTerms,
  matchTitle,
  myOffer,
  playerCalled,
  standingsIn,
  stopwatch,
  WORD_GAME,
} from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE, refuse } from '@crosscade/core/kernel';
import type { ListedMatch, Offer } from '@crosscade/core/protocol';
import { nameKey } from '@crosscade/core/protocol';
import type { CommandContext, Commands } from './commands.ts';
import { reply } from './commands.ts';
import { NEEDS_A_SCREEN, needsAScreen } from './games.ts';
import { hostCommands, hostHelp } from './host-commands.ts';
import { PLAYABLE, readProposal } from './proposing.ts';
import { TALK, TALK_HELP } from './talk.ts';

const ANSWERS: Commands = {
  accept: (context) => answer(context, ({ code }) => context.lounge.accept(code, PLAYABLE)),
  decline: (context) => answer(context, ({ code }) => context.lounge.decline(code)),
};

/** A challenge can come to a player who still sits at a finished match. */
export const atTable = (lounge: LoungeClient): Commands => ({
  ...TALK,
  ...hostCommands(lounge),
  ...(challengesToMe(lounge.current).length > 0 && ANSWERS),
});

export const tableHelp = (lounge: LoungeClient): string[] => [
  ...TALK_HELP,
  ...(lounge.current.me.host ? hostHelp(lounge) : []),
];

const MEETING =
  'In the lounge: who, challenge NAME GAME, invite GAME, quick GAME, code CODE, accept, decline and withdraw.';

/** On arrival, where the whole list would push the lounge's address off a small screen. */
export const LOBBY_WELCOME = [MEETING, 'To chat, type say and your words. Type help for all the rest.'];

export const lobbyHelp = (lounge: LoungeClient): string[] => [
  MEETING,
  `A GAME is ${PLAYABLE.join(' or ')}. Choices may follow, as in "invite ${PLAYABLE[0]}, best of 3, 30 s": options GAME lists them.`,
  `To look on: matches, watch NUMBER or NAME, and leaders. For ${WORD_GAME} with the host's list: hostwords.`,
  ...tableHelp(lounge),
];

/** Answers at once each new challenge that cannot be played in lines, so that whoever made it is not kept waiting. */
export function declineUnplayable(lounge: LoungeClient, before: Lobby | null): void {
  for (const { terms, code } of challengesToMe(lounge.current)) {
    if (needsAScreen(terms.game) && !before?.offers.some((offer) => offer.code === code)) void lounge.decline(code);
  }
}

/** A script cannot see a challenge come, so its answer waits for one. */
async function answer(
  { lounge, dialogue }: CommandContext,
  give: (offer: Offer) => Promise<Result<unknown>>,
): Promise<Result<unknown>> {
  for (;;) {
    const [offer] = challengesToMe(lounge.current);
    if (offer) return needsAScreen(offer.terms.game) ? DONE : give(offer);
    if (dialogue.interactive || dialogue.interrupted || lounge.current.connection === 'closed')
      return refuse('Nobody has challenged you.');
    await dialogue.wait();
  }
}

async function offer(
  { lounge }: CommandContext,
  words: string,
  send: (terms: Terms) => Promise<Result<void>>,
): Promise<Result<unknown>> {
  const proposal = readProposal(words, lounge.current.house);
  return proposal.ok ? send(proposal.value.terms) : proposal;
}

async function leaders(context: CommandContext): Promise<Result<unknown>> {
  const boards = await context.lounge.boards();
  if (!boards.ok) return boards;
  const lines = GAME_IDS.flatMap((game) => {
    const standings = standingsIn(boards.value, game);
    const rows = [
      ...standings.leaders.map(
        ({ name, won, lost, drawn }, index) => `${index + 1}. ${name}: ${won} won, ${lost} lost, ${drawn} drawn.`,
      ),
      ...standings.records.map(({ title, times }) => {
        const best = times.map(({ name, time }) => `${name} ${stopwatch(time, { tenths: true })}`);
        return `Best times for ${title}: ${best.join(', ')}.`;
      }),
    ];
    return rows.length > 0 ? [`${catalog[game].title}:`, ...rows] : [];
  });
  return reply(context, ...(lines.length > 0 ? lines : ['No round has been finished here yet.']));
}

const listed = (fixture: ListedMatch, index: number): string =>
  `${index + 1}. ${catalog[fixture.game].title}: ${matchTitle(fixture)}.`;

const IN_LOBBY: Commands = {
  ...ANSWERS,
  async challenge(context, words) {
    const proposal = readProposal(words, context.lounge.current.house);
    if (!proposal.ok) return proposal;
    const rival = await playerCalled(context.lounge, proposal.value.name);
    return rival.ok ? context.lounge.challenge(rival.value.id, proposal.value.terms) : rival;
  },
  invite: (context, words) => offer(context, words, (terms) => context.lounge.invite(terms)),
  quick: (context, words) => offer(context, words, (terms) => context.lounge.quick(terms)),
  options(context, words) {
    const proposal = readProposal(words, context.lounge.current.house);
    return proposal.ok ? reply(context, ...proposal.value.options) : proposal;
  },
  code({ lounge }, text) {
    const code = codeIn(text);
    return code.ok ? lounge.accept(code.value, PLAYABLE) : code;
  },
  async withdraw(context) {
    const mine = myOffer(context.lounge.current);
    const done = mine ? await context.lounge.withdraw(mine.code) : refuse('You have no challenge or invite out.');
    return done.ok ? reply(context, 'Withdrawn.') : done;
  },
  matches(context) {
    const { matches } = context.lounge.current;
    return reply(context, ...(matches.length > 0 ? matches.map(listed) : ['No match is being played.']));
  },
  watch({ lounge }, which) {
    const { matches } = lounge.current;
    const fixture =
      matches[Number(which) - 1] ??
      matches.find(({ players }) => players.some(({ name }) => nameKey(name) === nameKey(which)));
    if (!fixture) return refuse("End the line with a match's number or a player's name: type matches for a list.");
    return needsAScreen(fixture.game) ? refuse(NEEDS_A_SCREEN) : lounge.spectate(fixture.match);
  },
  leaders,
  hostwords: ({ lounge }) =>
    lounge.current.house.list ? lounge.solo(houseWordsTerms()) : refuse('The host offers no word list.'),
};

export const inLobby = (lounge: LoungeClient): Commands => ({ ...atTable(lounge), ...IN_LOBBY });
