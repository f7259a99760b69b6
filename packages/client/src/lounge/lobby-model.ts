// What any player can do in the lobby. An entry here shows in the browser, the terminal and plain mode.
import type { Level } from '@crosscade/ai/levels';
import { LEVEL_NAMES, LEVELS } from '@crosscade/ai/levels';
import type { GameId } from '@crosscade/core/games';
import { ok, refuse } from '@crosscade/core/kernel';
import type { LobbyEntry, Offer } from '@crosscade/core/protocol';
import { computerId } from '@crosscade/core/protocol';
import { classNotice, currentClassRound } from '../contests/class-round.ts';
import { fixtureOffers } from '../contests/tournament-actions.ts';
import { counted } from '../counting.ts';
import { catalog, GAME_IDS, WORD_GAME } from '../menu/catalog.ts';
import type { Choices } from '../menu/choices.ts';
import { against, levelledOpponent, loadChoices } from '../menu/choices.ts';
import type { DocumentStore } from '../storage/document-store.ts';
import type { Button, LobbyAction, LobbyScreen } from './action.ts';
import { button, saying } from './action.ts';
import { codeIn } from './address.ts';
import { houseWordsTerms } from './house-words.ts';
import { challengeRules } from './labels.ts';
import { challengesToMe, myOffer, yourMoveLabel } from './lobby.ts';
import type { LoungeClient } from './lounge-client.ts';

const awaitedBy = (players: readonly LobbyEntry[]): GameId | undefined =>
  GAME_IDS.find((game) => players.some(({ waiting }) => waiting === game));

const screenAction = (screen: LobbyScreen, label: string, hint: string): LobbyAction => ({
  id: screen,
  label,
  hint,
  applies: true,
  asks: 'screen',
  screen,
});

export const challengeComputer = (lounge: LoungeClient, level: Level): LobbyAction & { asks: 'terms' } => ({
  id: level,
  label: LEVEL_NAMES[level],
  applies: true,
  asks: 'terms',
  title: `Challenge the computer (${LEVEL_NAMES[level]})`,
  submit: 'Play',
  run: (terms) => saying('', lounge.challenge(computerId(level), terms)),
});

/** `games` are those that the front end can show, when that is not all of them. */
export function lobbyActions(lounge: LoungeClient, games?: readonly GameId[]): LobbyAction[] {
  const { house, me, door, players } = lounge.current;
  const { list } = house;
  const forPupil = classNotice(lounge)?.action;
  const inPlay = (currentClassRound(lounge.current)?.phase ?? 'over') !== 'over';
  const waiting = yourMoveLabel(lounge.current);
  const slow = screenAction('slow', waiting ?? 'Slow matches', 'Days for a move, against anybody, here or not');
  return [
    ...(forPupil ? [forPupil] : []),
    ...(waiting ? [slow] : []),
    ...fixtureOffers(lounge),
    {
      id: 'quick',
      label: 'Quick match',
      hint: 'Play whoever waits for the same game',
      applies: true,
      asks: 'terms',
      title: 'Quick match',
      submit: 'Find a player',
      note: 'If somebody is waiting for this game already, you play by their rules.',
      game: awaitedBy(players),
      against: 'anybody',
      run: (terms) => saying('', lounge.quick(terms)),
    },
    {
      id: 'invite',
      label: 'Make an invite',
      hint: 'A link, a code and a QR code, for one rival',
      applies: true,
      asks: 'terms',
      title: 'Make an invite',
      submit: 'Make the link',
      run: (terms) => saying('', lounge.invite(terms)),
    },
    {
      id: 'code',
      label: 'Enter a code',
      hint: "Take up a friend's invite",
      applies: true,
      asks: 'text',
      title: 'Enter a code',
      about: "Type the code of a friend's invite, or paste its link.",
      field: 'Invite code',
      submit: 'Join',
      async run(typed) {
        const code = codeIn(typed);
        return code.ok ? saying('', lounge.accept(code.value, games)) : code;
      },
    },
    {
      id: 'levels',
      label: 'Challenge the computer',
      brief: 'The computer',
      hint: house.ratings ? 'A rated match, at any of its levels' : 'A match at any of its levels',
      applies: true,
      asks: 'choice',
      title: 'Which level?',
      none: '',
      choices: () => Promise.resolve(ok(LEVELS.map((level) => challengeComputer(lounge, level)))),
    },
    screenAction('tournaments', 'Tournaments', 'Timed, league or knockout: enter one, or make one'),
    ...(waiting ? [] : [slow]),
    screenAction('leaders', 'Leaderboards', `The ${house.ratings ? 'best ratings' : 'most wins'}, and the best times`),
    { ...screenAction('profile', 'Your profile', 'Your record here, rivals and replays'), rare: true },
    {
      ...screenAction('address', 'Show the address', 'How others come into this lounge'),
      brief: 'Address and QR',
      rare: true,
    },
    {
      ...screenAction('handover', 'Continue on another device', 'Continue on another device'),
      brief: 'Other device',
      rare: true,
    },
    {
      id: 'hostwords',
      label: "Host's words",
      hint: list
        ? `${catalog[WORD_GAME].title} alone, from "${list.title}" (${counted(list.count, 'word', 'words')})`
        : undefined,
      // Whoever plays them alone would miss the start of a class round.
      applies: list !== null && !inPlay,
      asks: 'nothing',
      run: async () => (list ? saying('', lounge.solo(houseWordsTerms())) : refuse('The host offers no word list.')),
    },
    ...(me.host
      ? [
          screenAction(
            'class',
            inPlay ? 'Class board' : 'Class round',
            'Start everybody at once, and see their results',
          ),
        ]
      : []),
    {
      id: 'pairs',
      label: 'Pair up',
      hint: 'Seat everybody who is free, in random pairs',
      applies: me.host,
      asks: 'terms',
      title: 'Pair up',
      submit: 'Seat everybody',
      against: 'pairs',
      note: 'The odd one out plays the computer.',
      run: (terms) => saying('Everybody is seated.', lounge.order({ act: 'pair-up', terms })),
    },
    {
      ...screenAction('host', 'Host controls', 'The house rules and the players'),
      brief: door.waiting.length > 0 ? `Door: ${door.waiting.length} waiting` : undefined,
      applies: me.host,
    },
  ];
}

export const challengeAction = (lounge: LoungeClient, player: LobbyEntry): LobbyAction & { asks: 'terms' } => ({
  id: 'challenge',
  label: 'Challenge',
  applies: !player.removed && (player.status === 'free' || player.client !== 'bot'),
  asks: 'terms',
  title: `Challenge ${player.name}`,
  submit: 'Send challenge',
  game: awaitedBy([player]),
  ...(player.status !== 'free' && {
    against: 'slow',
    note: `${player.name} is ${player.status}, so this will be a slow match.`,
  }),
  run: (terms) => saying('', lounge.challenge(player.id, terms)),
});

export const newSlowMatch = (lounge: LoungeClient): LobbyAction => ({
  id: 'new',
  label: 'New slow match',
  applies: true,
  asks: 'choice',
  title: 'Against whom?',
  none: 'Nobody else has been here yet: make an invite, with days for a move.',
  async choices() {
    const known = await lounge.search('', true);
    const rivals = known.filter(
      ({ id, client, removed }) => id !== lounge.current.me.id && client !== 'bot' && !removed,
    );
    return ok(
      rivals.map((rival) => ({ ...challengeAction(lounge, rival), id: rival.id, label: rival.name, against: 'slow' })),
    );
  },
});

export interface IncomingChallenge {
  readonly offer: Offer;
  readonly rules: readonly string[];
  readonly accept: Button;
  readonly decline: Button;
}

/** The oldest that can be answered now. */
export function incomingChallenge(lounge: LoungeClient, games?: readonly GameId[]): IncomingChallenge | null {
  const [offer] = lounge.current.connection === 'live' ? challengesToMe(lounge.current) : [];
  if (!offer) return null;
  return {
    offer,
    rules: [...(offer.contest === undefined ? [] : ['Your fixture']), ...challengeRules(offer)],
    accept: button('accept', 'Accept', () => saying('', lounge.accept(offer.code, games))),
    decline: button('decline', 'Decline', () => saying('', lounge.decline(offer.code))),
  };
}

export interface OpenOffer {
  readonly offer: Offer;
  readonly title: string;
  readonly status: string;
  readonly withdraw: Button;
}

/** My challenge, my invite, or my wait for a quick match. */
export function openOffer(lounge: LoungeClient, offer = myOffer(lounge.current)): OpenOffer | null {
  if (!offer) return null;
  const [title, status] = offer.to
    ? ['Your challenge', `Waiting for ${offer.to.name} to answer.`]
    : offer.quick
      ? ['Your quick match', 'Nobody else is waiting yet.']
      : ['Your invite', 'Waiting for someone to join.'];
  const withdraw = button('withdraw', 'Withdraw', () => saying('Withdrawn.', lounge.withdraw(offer.code)));
  return { offer, title, status, withdraw };
}

/** What to play while nobody comes for a quick match: its terms, at the level that was last played. */
export async function computerInstead(documents: DocumentStore, { terms }: Pick<Offer, 'terms'>): Promise<Choices> {
  const last = await loadChoices(documents, terms.game, ['computer']);
  return against({ ...last, terms }, levelledOpponent(terms.game));
}
