import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { FromLounge, LobbyEntry, ToLounge } from '@crosscade/core/protocol';
import { MESSAGE_BYTES, NAME_CHARACTERS } from '@crosscade/core/protocol';
import type { Connection } from './connection.ts';

type Done = FromLounge & { type: 'done' };

/** The field that a request's `done` carries, for those that are answered with something: by its act, or else its type. */
const CARRIED = {
  boards: 'boards',
  daily: 'daily',
  profile: 'profile',
  replay: 'replay',
  handover: 'pass',
  'my-matches': 'matches',
  create: 'contest',
  again: 'contest',
  list: 'contests',
  results: 'results',
} as const;

type KindOf<Q extends Question> = Q extends { act: infer Act } ? Act : Q['type'];

export type Reply<Q extends Question> =
  KindOf<Q> extends infer Kind extends keyof typeof CARRIED ? Required<Pick<Done, (typeof CARRIED)[Kind]>> : unknown;

export type Question = Extract<ToLounge, { ref?: number; type: Asked }>;

type Asked = Exclude<ToLounge['type'], 'hello' | 'ping' | 'lobby' | 'search' | 'move' | 'command' | 'gesture'>;

const OFFLINE = refuse('The lounge cannot be reached just now: try again in a moment.');

/** What has been asked of the lobby and not answered yet. Unlike a move, none of it is sent again. */
export class Requests {
  readonly #connection: Pick<Connection, 'request'>;
  readonly #open = new Map<number, (result: Result<Done>) => void>();
  readonly #searches: ((players: readonly LobbyEntry[]) => void)[] = [];
  #refs = 0;

  constructor(connection: Pick<Connection, 'request'>) {
    this.#connection = connection;
  }

  async ask<Q extends Question>(question: Q): Promise<Result<Reply<Q>>> {
    const answer = await this.#send(question);
    const field = (CARRIED as Partial<Record<string, keyof Done>>)['act' in question ? question.act : question.type];
    if (answer.ok && field && !answer.value[field]) return refuse("The lounge's answer makes no sense.");
    return answer as Result<Reply<Q>>;
  }

  #send(question: Question): Promise<Result<Done>> {
    const message = { ...question, ref: ++this.#refs };
    if (!fitsMessage(message)) return Promise.resolve(refuse('That is too much to send to the lounge at once.'));
    if (!this.#connection.request(message)) return Promise.resolve(OFFLINE);
    return new Promise((answer) => this.#open.set(message.ref, answer));
  }

  search(name: string, away?: boolean): Promise<readonly LobbyEntry[]> {
    if (!this.#connection.request({ type: 'search', name: name.slice(0, 4 * NAME_CHARACTERS), away }))
      return Promise.resolve([]);
    return new Promise((found) => this.#searches.push(found));
  }

  hear(message: FromLounge & { type: 'done' | 'refused' | 'found' }): void {
    if (message.type === 'found') return this.#searches.shift()?.(message.players);
    if (message.ref === undefined) return;
    this.#open.get(message.ref)?.(message.type === 'done' ? ok(message) : refuse(message.reason, message.code));
    this.#open.delete(message.ref);
  }

  dropAll(): void {
    for (const answer of this.#open.values()) answer(OFFLINE);
    this.#open.clear();
    for (const found of this.#searches.splice(0)) found([]);
  }
}

/** The size in UTF-8. JSON has no lone surrogates, so each half of a pair counts for two bytes. */
export function bytesIn(value: unknown): number {
  const text = JSON.stringify(value);
  return (
    text.length +
    (text.match(/[\x80-\uffff]/g)?.length ?? 0) +
    (text.match(/[\u0800-\ud7ff\ue000-\uffff]/g)?.length ?? 0)
  );
}

const fitsMessage = (message: ToLounge): boolean => bytesIn(message) <= MESSAGE_BYTES;
