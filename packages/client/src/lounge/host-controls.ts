// What a host can do about the room. An entry here shows in the browser, the terminal and plain mode.
import { ok } from '@crosscade/core/kernel';
import type { Boards, Knock, Order } from '@crosscade/core/protocol';
import { counted, countedInGroups } from '../counting.ts';
import { catalog, WORD_GAME } from '../menu/catalog.ts';
import { stopwatch } from '../stopwatch.ts';
import type { Button, LobbyAction, Outcome } from './action.ts';
import { button, saying, withConsent } from './action.ts';
import { offerWords } from './house-words.ts';
import { dateInWords } from './labels.ts';
import type { LoungeClient } from './lounge-client.ts';

export type Host = Pick<LoungeClient, 'current' | 'order' | 'search' | 'boards'>;

/** One thing about the room, how it stands, and the ways to change it. */
export interface HostControl {
  readonly id: string;
  readonly label: string;
  readonly status: string;
  readonly about?: string;
  /** Its actions are the values of one setting, and the one that does not apply is the value that it has. */
  readonly setting?: boolean;
  readonly actions: readonly LobbyAction[];
}

export const giveOrder = (lounge: Host, order: Order, done: string): Outcome => saying(done, lounge.order(order));

export type OrderRow = readonly [id: string, label: string, applies: boolean, order: Order, done: string];

/** `done` is said once the order has been carried out. */
export const orderButton = (lounge: Host, ...[id, label, applies, order, done]: OrderRow): Button =>
  button(id, label, () => giveOrder(lounge, order, done), applies);

function setting(lounge: Host, id: string, label: string, about: string, values: readonly OrderRow[]): HostControl {
  const actions = values.map((value) => orderButton(lounge, ...value));
  return { id, label, about, setting: true, status: actions.find(({ applies }) => !applies)?.label ?? '', actions };
}

function settings(lounge: Host): HostControl[] {
  const { chat, gentle, door, ratings, tournaments } = lounge.current.house;
  return [
    setting(
      lounge,
      'chat',
      'Chat',
      'What the others may say, in their clues and secret words too. You can always speak.',
      [
        ['allow chat', 'On', chat !== 'on', { act: 'chat', chat: 'on' }, 'Chat is on.'],
        [
          'allow phrases',
          'Set phrases',
          chat !== 'phrases',
          { act: 'chat', chat: 'phrases' },
          'Chat is set phrases only.',
        ],
        ['allow silence', 'Off', chat !== 'off', { act: 'chat', chat: 'off' }, 'Chat is off.'],
      ],
    ),
    setting(
      lounge,
      'drawing',
      'Drawing',
      `${catalog[WORD_GAME].title}'s gentle drawing has balloons that pop, and no gallows.`,
      [
        ['gentle off', "Player's choice", gentle, { act: 'gentle', gentle: false }, 'Players choose their drawing.'],
        ['gentle on', 'Balloons only', !gentle, { act: 'gentle', gentle: true }, 'Everybody sees balloons.'],
      ],
    ),
    setting(lounge, 'ratings', 'Ratings', 'While they are hidden, nobody sees one, and the leaderboards go by wins.', [
      ['ratings show', 'Shown', !ratings, { act: 'ratings', shown: true }, 'Ratings are shown.'],
      ['ratings hide', 'Hidden', ratings, { act: 'ratings', shown: false }, 'Ratings are hidden.'],
    ]),
    setting(lounge, 'organisers', 'Tournaments', 'Who may make a tournament.', [
      [
        'organisers anybody',
        'Anybody',
        tournaments !== 'anybody',
        { act: 'tournaments', by: 'anybody' },
        'Anybody may make a tournament.',
      ],
      [
        'organisers hosts',
        'Hosts only',
        tournaments !== 'hosts',
        { act: 'tournaments', by: 'hosts' },
        'Only hosts may make a tournament.',
      ],
    ]),
    setting(lounge, 'door', 'Door', 'While it is locked, newcomers wait until you let them in.', [
      ['door open', 'Open', door !== 'open', { act: 'door', door: 'open' }, 'The door is open.'],
      ['door lock', 'Locked', door !== 'locked', { act: 'door', door: 'locked' }, 'Newcomers now wait at the door.'],
    ]),
  ];
}

export function wordListAction(lounge: Host): LobbyAction {
  return {
    id: 'words',
    label: 'Offer a word list',
    applies: true,
    asks: 'words',
    title: 'A word list for the room',
    run: (words, onProgress) => saying('Your list is on offer.', offerWords(lounge, words, onProgress)),
  };
}

function wordList(lounge: Host): HostControl {
  const { list } = lounge.current.house;
  return {
    id: 'words',
    label: 'Word list',
    status: list
      ? `“${list.title}” is on offer: ${countedInGroups(list.count, 'word', 'words')}.`
      : 'No list of yours is on offer.',
    about: `Your own words for ${WORD_GAME}. They stay in the lounge.`,
    actions: [
      wordListAction(lounge),
      orderButton(lounge, 'words off', 'Withdraw the list', !!list, { act: 'no-words' }, 'No word list is on offer.'),
    ],
  };
}

function password(lounge: Host): HostControl {
  const { locked } = lounge.current.house;
  const set: LobbyAction = {
    id: 'password',
    label: locked ? 'Change the password' : 'Set a password',
    applies: true,
    asks: 'text',
    title: 'A password for the lounge',
    about: 'Newcomers will need it, or the QR code that you show. Whoever is here already will not.',
    field: 'Password',
    submit: 'Set it',
    secret: true,
    run: (typed) => giveOrder(lounge, { act: 'password', password: typed }, 'Newcomers now need the password.'),
  };
  const drop: Order = { act: 'password', password: null };
  return {
    id: 'password',
    label: 'Password',
    status: locked ? 'Newcomers need the password.' : 'Newcomers need no password.',
    actions: [set, orderButton(lounge, 'password off', 'Drop the password', locked, drop, 'There is no password.')],
  };
}

function chatLines(lounge: Host): HostControl {
  const { chat } = lounge.current;
  const lines = (): Button[] =>
    lounge.current.chat
      .toReversed()
      .map(({ id, from, text }) =>
        orderButton(
          lounge,
          id,
          `${from.name}: ${text}`,
          true,
          { act: 'delete-line', line: id },
          `${from.name}'s line is deleted.`,
        ),
      );
  const one: LobbyAction = {
    id: 'delete',
    label: 'Delete a line',
    applies: chat.length > 0,
    asks: 'choice',
    title: 'Delete which line?',
    none: 'Nothing has been said.',
    choices: () => Promise.resolve(ok(lines())),
  };
  const all = orderButton(
    lounge,
    'clear-chat',
    'Clear the chat',
    chat.length > 0,
    { act: 'clear-chat' },
    'The chat is cleared.',
  );
  return {
    id: 'lines',
    label: 'Chat lines',
    status: chat.length > 0 ? `${counted(chat.length, 'line', 'lines')} in the lobby.` : 'Nothing has been said.',
    actions: [one, withConsent(all, 'Clear the chat?', "Every line in the lobby's chat is deleted for good.")],
  };
}

function strikeTime(lounge: Host, { id, name, game, title, time }: Boards['times'][number]): LobbyAction {
  const label = `${title}: ${name}, ${stopwatch(time, { tenths: true })}`;
  const strike = orderButton(
    lounge,
    `${game} ${title} ${id}`,
    label,
    true,
    { act: 'strike', player: id, game, title, time },
    'That time is struck.',
  );
  return withConsent(strike, 'Strike this time?', `${label}. Their next best time takes its place.`, 'Strike it');
}

function leaderboards(lounge: Host): HostControl {
  const { boardsSince } = lounge.current.house;
  const strike: LobbyAction = {
    id: 'strike',
    label: 'Strike a time',
    applies: true,
    asks: 'choice',
    title: 'Strike which time?',
    none: 'There is no time on the leaderboards.',
    async choices() {
      const boards = await lounge.boards();
      return boards.ok ? ok(boards.value.times.map((time) => strikeTime(lounge, time))) : boards;
    },
  };
  const afresh = orderButton(
    lounge,
    'boards afresh',
    'Start afresh',
    true,
    { act: 'fresh-boards', fresh: true },
    'The leaderboards start afresh.',
  );
  const all: Order = { act: 'fresh-boards', fresh: false };
  return {
    id: 'boards',
    label: 'Leaderboards',
    status: boardsSince === null ? 'They count every round.' : `They count from ${dateInWords(boardsSince)}.`,
    actions: [
      strike,
      withConsent(
        afresh,
        'Start the leaderboards afresh?',
        'The results are kept, and you can have them counted again.',
      ),
      orderButton(
        lounge,
        'boards all',
        'Count every round again',
        boardsSince !== null,
        all,
        'The leaderboards count every round.',
      ),
    ],
  };
}

function removals(lounge: Host): HostControl {
  const { removed } = lounge.current.house;
  return {
    id: 'removed',
    label: 'Removed',
    status: removed > 0 ? `${counted(removed, 'player', 'players')}.` : 'Nobody.',
    actions: [
      orderButton(
        lounge,
        'readmit',
        'Readmit everybody',
        removed > 0,
        { act: 'readmit' },
        'Everybody may come in again.',
      ),
    ],
  };
}

export const hostControls = (lounge: Host): HostControl[] => [
  ...settings(lounge),
  ...[wordList, password, chatLines, leaderboards, removals].map((control) => control(lounge)),
];

/** For one who waits at the door, or with none for them all. */
export function doorActions(lounge: Host, knock?: Knock): LobbyAction[] {
  const [id, applies] = [knock?.id, knock !== undefined || lounge.current.door.waiting.length > 1];
  const [letIn, turnAway] = knock ? ['Let in', 'Turn away'] : ['Let everybody in', 'Turn everybody away'];
  const who = knock?.name ?? 'Everybody at the door';
  return [
    orderButton(lounge, 'admit', letIn, applies, { act: 'let-in', knock: id }, `${who} may come in.`),
    orderButton(lounge, 'refuse', turnAway, applies, { act: 'turn-away', knock: id }, `${who} is turned away.`),
  ];
}
