import type { Result } from '@crosscade/core/kernel';
import { DONE } from '@crosscade/core/kernel';
import type { ChatLine, Me } from '@crosscade/core/protocol';
import { chatOpenTo, parseChat, PHRASES, refusal, withLine } from '@crosscade/core/protocol';
import type { Matches } from '../matches/matches.ts';
import type { Ports } from '../ports.ts';
import { RateLimit } from '../rate-limit.ts';
import { LOBBY } from '../store/store.ts';
import type { Link } from '../transport/link.ts';
import type { House } from './house.ts';
import type { LobbyList } from './lobby-list.ts';
import { personOf } from './presence.ts';

export interface ChatParts {
  readonly ports: Ports;
  readonly house: House;
  readonly lobbyList: LobbyList;
  readonly matches: Matches;
}

/** What is said in the lobby, and between the players of a match. */
export class Chat {
  readonly #parts: ChatParts;
  readonly #pace: RateLimit;
  #lobby: readonly ChatLine[] = [];

  constructor(parts: ChatParts) {
    this.#parts = parts;
    this.#pace = new RateLimit(parts.ports.clock, parts.ports.limits.chatLinesIn5Seconds, 5_000);
  }

  get lobby(): readonly ChatLine[] {
    return this.#lobby;
  }

  async say(me: Me, link: Link, typed: string, room = LOBBY): Promise<Result<void>> {
    const { ports, house, matches } = this.#parts;
    const text = parseChat(typed);
    if (!text.ok) return text;
    const { mode, why } = chatOpenTo({ me, house: house.rules });
    const allowed = mode === 'phrases' && PHRASES.some((phrase) => phrase === text.value);
    if (why !== null && !allowed) return refusal('silenced', why);
    if (room !== LOBBY && matches.tableOf(me.id, link)?.header.id !== room) return refusal('no-seat');
    if (!this.#pace.allows(me.id)) return refusal('chat-too-fast', ports.limits.chatLinesIn5Seconds);

    const line = {
      id: ports.ids.id(),
      from: personOf(me),
      ...(me.host && { host: true }),
      text: text.value,
      date: ports.date(),
    };
    // Talk matters most when something is wrong, so a line that cannot be stored is still passed on.
    await ports.store.addLine(room, line).catch((error: unknown) => ports.log.warn({ err: error }, 'line not stored'));
    (room === LOBBY ? ports.peers : matches.withId(room)?.followers)?.tell({ type: 'said', room, line });
    this.hear(room, line);
    return DONE;
  }

  hear(room: string, line: ChatLine): void {
    if (room !== LOBBY) return this.#parts.matches.withId(room)?.audience.hear(line);
    this.#lobby = withLine(this.#lobby, line);
    this.#parts.lobbyList.announce({ type: 'said', line });
  }

  /** At the start, and after each of a host's orders. */
  async read(): Promise<void> {
    const lines = await this.#parts.ports.store.lines(LOBBY);
    if (JSON.stringify(lines) === JSON.stringify(this.#lobby)) return;
    this.#lobby = lines;
    this.#parts.lobbyList.announce({ type: 'chat', lines });
  }
}
