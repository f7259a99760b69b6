import type { Lobby, LoungeClient, Terms } from '@crosscade/core/client';
import {
  against,
  challengesToMe,
  defaultChoices,
  GAME_IDS,
  inviteLink,
  myOffer,
  othersIn,
} from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok, refuse } from '@crosscade/core/kernel';
import type { Offer } from '@crosscade/core/protocol';
import { nameKey } from '@crosscade/core/protocol';
import { matchName, RECONNECTING, whereabouts } from '../wording.ts';
import type { Dialogue } from './dialogue.ts';
import { NEEDS_A_SCREEN, needsAScreen } from './games.ts';

const GAMES = GAME_IDS.filter((game) => !needsAScreen(game)).join(' or ');

export const LOBBY_HELP = [
  'In the lounge: who, challenge NAME GAME, invite GAME, accept, decline and withdraw.',
  `A GAME is ${GAMES}.`,
];

function offerLines({ from, to, terms, code }: Offer, { me, url }: Lobby): string[] {
  if (from.id !== me.id && needsAScreen(terms.game))
    return [`${from.name} challenges you to ${matchName(terms)}, which is declined for you.`, NEEDS_A_SCREEN];
  if (from.id !== me.id) return [`${from.name} challenges you to ${matchName(terms)}. Type accept or decline.`];
  if (to) return [`Waiting for ${to.name} to answer.`];
  return [`Invite: ${inviteLink(url, code)}`, 'Waiting for someone to join.'];
}

function whoIsHere(lobby: Lobby): string {
  const others = othersIn(lobby).map((player) => `${player.name} (${whereabouts(player)})`);
  return others.length > 0 ? `Here with you: ${others.join('; ')}.` : 'Nobody else is here yet.';
}

/** What to say of a change in the lounge. */
export function lobbyNews(before: Lobby | null, lobby: Lobby): string[] {
  const { offers, notice, connection, total, table } = lobby;
  const fresh = offers.filter(({ code }) => !before?.offers.some((offer) => offer.code === code));
  const arrived = othersIn(lobby).filter(({ id }) => !before?.players.some((player) => player.id === id));
  const company = before?.total
    ? arrived.map(({ name }) => `${name} has arrived.`)
    : total > 0
      ? [whoIsHere(lobby)]
      : [];
  const lost = connection === 'reconnecting' && before?.connection === 'live';
  return [
    ...(before?.me.id === lobby.me.id ? [] : [`Lounge: ${lobby.url}`]),
    ...fresh.flatMap((offer) => offerLines(offer, lobby)),
    ...(table ? [] : company),
    ...(notice !== null && notice !== before?.notice && connection !== 'closed' ? [notice] : []),
    ...(lost && !table ? [RECONNECTING] : []),
  ];
}

/** Answers at once each new challenge that cannot be played in lines, so that whoever made it is not kept waiting. */
export function declineUnplayable(lounge: LoungeClient, before: Lobby | null): void {
  for (const { terms, code } of challengesToMe(lounge.current)) {
    if (needsAScreen(terms.game) && !before?.offers.some((offer) => offer.code === code)) void lounge.decline(code);
  }
}

function termsFor(word: string): Result<Terms> {
  const game = GAME_IDS.find((id) => id === word.toLowerCase().replaceAll('-', ''));
  if (game && needsAScreen(game)) return refuse(NEEDS_A_SCREEN);
  return game ? ok(against(defaultChoices(game), 'lounge').terms) : refuse(`End the line with a game: ${GAMES}.`);
}

async function challenge(lounge: LoungeClient, words: string): Promise<Result<unknown>> {
  const [, name = '', game = ''] = /^(.*?)\s*(\S*)$/.exec(words) ?? [];
  const terms = termsFor(game);
  if (!terms.ok) return terms;
  const rival = (await lounge.search(name)).find((player) => nameKey(player.name) === nameKey(name));
  return rival
    ? lounge.challenge(rival.id, terms.value)
    : refuse(`Nobody here is called "${name}": type who for a list.`);
}

/** A script cannot see a challenge come, so its answer waits for one. */
async function challengeToAnswer(lounge: LoungeClient, dialogue: Dialogue): Promise<Offer | undefined> {
  for (;;) {
    const [offer] = challengesToMe(lounge.current);
    if (offer || dialogue.interactive || dialogue.interrupted || lounge.current.connection === 'closed') return offer;
    await dialogue.wait();
  }
}

/** Null for a command that is not the lounge's. */
export async function obeyInLobby(
  lounge: LoungeClient,
  dialogue: Dialogue,
  [command, rest]: readonly [string, string],
): Promise<Result<unknown> | null> {
  switch (command) {
    case 'who':
      dialogue.say(whoIsHere(lounge.current));
      return DONE;
    case 'challenge':
      return challenge(lounge, rest);
    case 'invite': {
      const terms = termsFor(rest);
      return terms.ok ? lounge.invite(terms.value) : terms;
    }
    case 'accept':
    case 'decline': {
      const offer = await challengeToAnswer(lounge, dialogue);
      if (offer && needsAScreen(offer.terms.game)) return DONE;
      return offer ? lounge[command](offer.code) : refuse('Nobody has challenged you.');
    }
    case 'withdraw': {
      const offer = myOffer(lounge.current);
      return offer ? lounge.withdraw(offer.code) : refuse('You have no challenge or invite out.');
    }
    default:
      return null;
  }
}
