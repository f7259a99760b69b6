// The host's commands.
import { offerWords } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import { refuse } from '@crosscade/core/kernel';
import type { Order } from '@crosscade/core/protocol';
import { loadWordFile, skippedLines } from '../platform/word-file.ts';
import { pathOf } from '../platform/typed-path.ts';
import type { Commands, Counter } from './counter.ts';
import { playerCalled, reply } from './counter.ts';

export const HOST_HELP = [
  'As the host: /rename NAME to NEW, /mute NAME, /unmute NAME, /remove NAME, /readmit, and /who for addresses.',
  'The house rules: /house shows them; /allow chat, phrases or silence; /gentle on or off; /words FILE or off; /password, or /password off; /lan opens the lounge to this network.',
];

async function order(counter: Counter, given: Order, done: string): Promise<Result<unknown>> {
  const answer = await counter.lounge.order(given);
  return answer.ok ? reply(counter, done) : answer;
}

async function orderAbout(
  counter: Counter,
  name: string,
  given: (player: string) => Order,
  done: string,
): Promise<Result<unknown>> {
  const player = await playerCalled(counter, name);
  return player.ok ? order(counter, given(player.value.id), `${player.value.name} ${done}.`) : player;
}

const CHAT = new Map<string, readonly ['on' | 'phrases' | 'off', string]>([
  ['chat', ['on', 'Chat is on.']],
  ['phrases', ['phrases', 'Chat is set phrases only.']],
  ['silence', ['off', 'Chat is off.']],
]);

export const HOUSE: Commands = {
  rename(counter, words) {
    const [, old, name] = /^(.+?)\s+to\s+(.+)$/i.exec(words) ?? [];
    if (old === undefined || name === undefined) return refuse('Give both names, as in "rename Bo to Robert".');
    return orderAbout(counter, old, (player) => ({ act: 'rename', player, name }), `is now ${name}`);
  },
  mute: (counter, name) => orderAbout(counter, name, (player) => ({ act: 'mute', player, muted: true }), 'is muted'),
  unmute: (counter, name) =>
    orderAbout(counter, name, (player) => ({ act: 'mute', player, muted: false }), 'may chat again'),
  remove: (counter, name) => orderAbout(counter, name, (player) => ({ act: 'remove', player }), 'is removed'),
  readmit: (counter) => order(counter, { act: 'readmit' }, 'Everybody may come in again.'),
  allow(counter, word) {
    const [chat, done] = CHAT.get(word.toLowerCase()) ?? [];
    return chat && done
      ? order(counter, { act: 'chat', chat }, done)
      : refuse('End the line with chat, phrases or silence.');
  },
  gentle(counter, word) {
    if (!/^(on|off)$/i.test(word)) return refuse('End the line with on or off.');
    const gentle = word.toLowerCase() === 'on';
    return order(
      counter,
      { act: 'gentle', gentle },
      gentle ? 'Everybody sees balloons.' : 'Players choose their drawing.',
    );
  },
  async words(counter, path) {
    if (path === '') return refuse('End the line with the path of a word list, or with off.');
    if (path.toLowerCase() === 'off') return order(counter, { act: 'no-words' }, 'No word list is on offer.');
    const file = await loadWordFile(pathOf(path, counter.arcade.world.env));
    if (!file.ok) return file;
    counter.dialogue.say(...skippedLines(file.value));
    return offerWords(counter.lounge, file.value);
  },
  async password(counter, typed) {
    if (typed.toLowerCase() === 'off')
      return order(counter, { act: 'password', password: null }, 'There is no password.');
    const password = typed || (await counter.dialogue.askUnseen('Type the password.'));
    if (password === null) return refuse('End the line with the password, or with off.');
    return order(counter, { act: 'password', password }, 'Newcomers now need the password.');
  },
  house(counter) {
    const { chat, gentle, list, locked, removed } = counter.lounge.current.house;
    const drawing = gentle ? 'balloons' : "each player's own";
    const rules = `Chat: ${chat}. Drawing: ${drawing}. Word list: ${list?.title ?? 'none'}.`;
    return reply(counter, `${rules} Password: ${locked ? 'set' : 'none'}. Removed: ${removed}.`);
  },
  async lan(counter) {
    const opened = await counter.arcade.ownLounge?.openToLan();
    if (!opened) return refuse('This lounge runs elsewhere: start it there with --lan.');
    return opened.ok ? reply(counter, `Others join at: ${opened.value}`) : opened;
  },
};
