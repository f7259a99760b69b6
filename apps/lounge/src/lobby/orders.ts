import { houseLanguageSchema, houseWordsSchema } from '@crosscade/core/games';
import type { Result, WordList } from '@crosscade/core/kernel';
import { DONE, parse } from '@crosscade/core/kernel';
import type { Me, Order } from '@crosscade/core/protocol';
import { PASSWORD_CHARACTERS, printable, refusal } from '@crosscade/core/protocol';
import { Password } from '../door/password.ts';
import { LINK_CODE_LENGTH } from '../secrets.ts';
import type { Services } from '../services.ts';
import { LOBBY } from '../store/store.ts';
import { moderate } from './moderation.ts';
import { pairUp } from './pair-up.ts';

const TITLE_CHARACTERS = 60;

/** A word list on its way in. */
interface Upload {
  readonly words: WordList['words'][number][];
  parts: number;
  bytes: number;
}

/** Carries out what one host asks. Each order is stored first, so that it outlasts a reload and a restart. */
export class Orders {
  readonly #services: Services;
  #upload: Upload | null = null;

  constructor(services: Services) {
    this.#services = services;
  }

  async carryOut(host: Me, order: Order): Promise<Result<void>> {
    const done = await this.#dispatch(host, order);
    if (!done.ok || (order.act === 'words' && !order.last)) return done;
    this.#services.ports.log.info(
      { act: order.act, by: host.id, player: 'player' in order ? order.player : undefined },
      'host order',
    );
    await this.#services.houseChanged();
    return DONE;
  }

  async #dispatch(host: Me, order: Order): Promise<Result<void>> {
    const { house, ports } = this.#services;
    const done = (writing: Promise<void>): Promise<Result<void>> => writing.then(() => DONE);
    switch (order.act) {
      case 'chat':
        return done(house.save({ chat: order.chat }));
      case 'gentle':
        return done(house.save({ gentle: order.gentle ? 'on' : null }));
      case 'ratings':
        return done(house.save({ ratings: order.shown ? null : 'hidden' }));
      case 'tournaments':
        return done(house.save({ tournaments: order.by === 'hosts' ? order.by : null }));
      case 'door':
        return done(house.save({ door: order.door === 'locked' ? order.door : null }));
      case 'let-in':
      case 'turn-away':
        return this.#answerDoor(order.knock, order.act === 'let-in');
      case 'password':
        return order.password === null
          ? done(house.save({ password: null, 'door key': null }))
          : this.#setPassword(order.password);
      case 'words':
        return this.#takeWords(order);
      case 'pair-up':
        return pairUp(this.#services, order);
      case 'no-words':
        return done(house.save({ list: null }));
      case 'readmit':
        return done(ports.store.readmit(order.player));
      case 'delete-line':
        return done(ports.store.dropLines(LOBBY, order.line));
      case 'clear-chat':
        return done(ports.store.dropLines(LOBBY));
      case 'fresh-boards':
        return done(house.save({ 'boards since': order.fresh ? String(ports.date()) : null }));
      case 'strike':
        return (await ports.store.strike({ ...order, id: order.player })) ? DONE : refusal('no-such-time');
      default:
        return moderate(this.#services, host, order);
    }
  }

  #answerDoor(knock: string | undefined, letIn: boolean): Result<void> {
    const { ports, waitingRoom } = this.#services;
    if (knock !== undefined && !waitingRoom.door.waiting.some(({ id }) => id === knock)) return refusal('not-waiting');
    ports.peers.tell({ type: 'answered', knock, letIn });
    waitingRoom.answer(knock, letIn);
    return DONE;
  }

  /** Whoever is in the room already, or has a match to come back to, is not asked for the new password. */
  async #setPassword(typed: string): Promise<Result<void>> {
    const { ports, presence, lobbyList, house } = this.#services;
    if (typed.trim() === '' || [...typed].length > PASSWORD_CHARACTERS) return refusal('bad-password');
    const salt = ports.ids.secret();
    const password = await Password.toStore(typed, salt);
    const present = presence.cards().map(({ id }) => id);
    await ports.store.changePlayers([...present, ...lobbyList.tables().flatMap(({ seated }) => seated)], {
      admitted: salt,
    });
    await house.save({ password, 'door key': ports.ids.code(LINK_CODE_LENGTH) });
    return DONE;
  }

  async #takeWords({ title, language, part, last, words }: Order & { act: 'words' }): Promise<Result<void>> {
    const { ports, house } = this.#services;
    const upload = part === 0 ? { words: [], parts: 0, bytes: 0 } : this.#upload;
    this.#upload = null;
    if (upload?.parts !== part) return refusal('list-incomplete');
    const read = parse(houseWordsSchema, words, 'word list');
    if (!read.ok) return read;
    const known = language === undefined ? null : parse(houseLanguageSchema, language, 'language');
    if (known?.ok === false) return known;
    upload.parts++;
    upload.words.push(...read.value);
    for (const { text, clue } of read.value) upload.bytes += Buffer.byteLength(text + (clue ?? '')) + 1;
    if (upload.bytes > ports.limits.wordListBytes) return refusal('list-too-long', ports.limits.wordListBytes);
    if (!last) this.#upload = upload;
    else if (upload.words.length === 0) return refusal('list-empty');
    else {
      const list: WordList = {
        title: [...printable(title)].slice(0, TITLE_CHARACTERS).join(''),
        language: known?.value,
        words: upload.words,
      };
      await house.save({ list: JSON.stringify(list) });
    }
    return DONE;
  }
}
