import { houseWordsSchema } from '@crosscade/core/games';
import type { Result, WordList } from '@crosscade/core/kernel';
import { DONE, parse, refuse } from '@crosscade/core/kernel';
import type { Order } from '@crosscade/core/protocol';
import { parseName, PASSWORD_CHARACTERS, printable } from '@crosscade/core/protocol';
import type { Room } from '../room.ts';
import type { Player } from '../store/store.ts';
import { muting, removal } from './house.ts';
import { Password } from './password.ts';
import { meOf, takenReason } from './presence.ts';

const TITLE_CHARACTERS = 60;

/** A word list on its way in. */
interface Upload {
  readonly words: WordList['words'][number][];
  parts: number;
  bytes: number;
}

/** Carries out what one host asks. Each order is stored first, so that it outlasts a reload and a restart. */
export class Orders {
  readonly #room: Room;
  #upload: Upload | null = null;

  constructor(room: Room) {
    this.#room = room;
  }

  async carryOut(order: Order): Promise<Result<void>> {
    const done = await this.#dispatch(order);
    if (!done.ok || (order.act === 'words' && !order.last)) return done;
    this.#room.ports.log.info({ act: order.act, player: 'player' in order ? order.player : undefined }, 'host order');
    this.#room.ports.peers.tell({ type: 'house' });
    await this.#room.readHouse();
    return DONE;
  }

  async #dispatch(order: Order): Promise<Result<void>> {
    const { house } = this.#room;
    const settled = (changes: Parameters<typeof house.settle>[0]): Promise<Result<void>> =>
      house.settle(changes).then(() => DONE);
    switch (order.act) {
      case 'chat':
        return settled({ chat: order.chat });
      case 'gentle':
        return settled({ gentle: order.gentle ? 'on' : null });
      case 'no-words':
        return settled({ list: null });
      case 'readmit':
        return settled(Object.fromEntries(house.removals.map((subject) => [subject, null])));
      case 'password':
        return order.password === null ? settled({ password: null }) : this.#lock(order.password);
      case 'words':
        return this.#takeWords(order);
      case 'rename':
      case 'mute':
      case 'remove':
        return this.#dealWith(order);
    }
  }

  async #dealWith(order: Extract<Order, { player: string }>): Promise<Result<void>> {
    const { ports, house } = this.#room;
    const player = await ports.store.player(order.player);
    if (!player) return refuse('There is no such player in this lounge.');
    if (order.act === 'rename') return this.#rename(player, order.name);
    if (player.host) return refuse(`${player.name} is a host, and cannot be ${order.act}d.`);
    if (order.act === 'remove') return this.#remove(player);
    await house.settle({ [muting(player.name)]: order.muted ? player.name : null });
    await ports.store.changePlayer(player.id, { muted: order.muted });
    return this.#announce({ ...player, muted: order.muted });
  }

  #announce(changed: Player): Result<void> {
    const player = meOf(changed);
    this.#room.ports.peers.tell({ type: 'changed', player });
    this.#room.changePlayer(player);
    return DONE;
  }

  async #rename(player: Player, typed: string): Promise<Result<void>> {
    const { ports, presence, offers, house } = this.#room;
    const name = parseName(typed);
    if (!name.ok) return name;
    if (house.bars(name.value)) return refuse(`You have removed somebody called ${name.value}: choose another name.`);
    const renamed = { ...player, name: name.value };
    if (presence.nameTaken(renamed) || !(await ports.store.rename(player, name.value)))
      return refuse(takenReason(name.value));
    if (player.muted) await house.settle({ [muting(player.name)]: null, [muting(name.value)]: name.value });
    offers.closeAllOf(player.id);
    return this.#announce(renamed);
  }

  /** Reading the house rules again is what sends the player away, on whichever node they are. */
  async #remove(player: Player): Promise<Result<void>> {
    const { ports, offers, matches, house } = this.#room;
    await house.settle({ [removal(player.name)]: player.name });
    offers.closeAllOf(player.id);
    for (const seat of await ports.store.seatsOf([player.id])) await (await matches.loadSeat(seat))?.dismiss(player.id);
    await ports.store.strikeOut(player);
    return DONE;
  }

  /** Whoever is in the room already, or has a match to come back to, is not asked for the new password. */
  async #lock(typed: string): Promise<Result<void>> {
    const { ports, presence, roll, house } = this.#room;
    if (typed.trim() === '' || [...typed].length > PASSWORD_CHARACTERS)
      return refuse(`A password has from 1 to ${PASSWORD_CHARACTERS} characters.`);
    const salt = ports.ids.secret();
    const password = await Password.toStore(typed, salt);
    const present = Array.from(presence.guests(), ({ card }) => card.id);
    await ports.store.admit([...present, ...roll.tables().flatMap(({ seated }) => seated)], salt);
    await house.settle({ password });
    return DONE;
  }

  async #takeWords({ title, part, last, words }: Order & { act: 'words' }): Promise<Result<void>> {
    const { ports, house } = this.#room;
    const upload = part === 0 ? { words: [], parts: 0, bytes: 0 } : this.#upload;
    this.#upload = null;
    if (upload?.parts !== part) return refuse('A part of the word list is missing: send it again from the start.');
    const read = parse(houseWordsSchema, words, 'word list');
    if (!read.ok) return read;
    upload.parts++;
    upload.words.push(...read.value);
    for (const { text, clue } of read.value) upload.bytes += Buffer.byteLength(text + (clue ?? '')) + 1;
    if (upload.bytes > ports.limits.wordListBytes)
      return refuse(`A word list has at most ${ports.limits.wordListBytes} bytes: send a shorter one.`);
    if (!last) this.#upload = upload;
    else if (upload.words.length === 0) return refuse('That word list has no words.');
    else {
      const list: WordList = { title: [...printable(title)].slice(0, TITLE_CHARACTERS).join(''), words: upload.words };
      await house.settle({ list: JSON.stringify(list) });
    }
    return DONE;
  }
}
