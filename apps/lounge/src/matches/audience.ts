import type { Pair, Seat, Shape } from '@crosscade/core/kernel';
import { other } from '@crosscade/core/kernel';
import type { Referee } from '@crosscade/core/match';
import type { ChatLine, FromLounge, Seating } from '@crosscade/core/protocol';
import { withLine } from '@crosscade/core/protocol';
import type { Presence } from '../lobby/presence.ts';
import type { Link } from '../transport/link.ts';

type Viewer = Seat | 'spectator';

export const EVERYBODY: readonly Viewer[] = [0, 1, 'spectator'];

/** The request that an update answers. */
export interface Asker {
  readonly link: Link;
  readonly seat: Seat;
  readonly n: number;
}

/** Everybody on this node who is told of one match. Each gets their own view, and only players get the chat. */
export class Audience {
  /** The id of the player in each seat, or null where there is none or they have left. */
  players: Pair<string | null> = [null, null];
  spectators: readonly Link[] = [];
  /** In a slow match, the connections that sit at each seat. In any other, all of a player's do. */
  sitters: Pair<readonly Link[]> | null = null;
  chat: readonly ChatLine[];
  readonly #match: string;
  readonly #presence: Presence;
  readonly #ratings: () => Seating['ratings'];

  constructor(match: string, presence: Presence, chat: readonly ChatLine[], ratings: () => Seating['ratings']) {
    this.#ratings = ratings;
    this.#match = match;
    this.#presence = presence;
    this.chat = chat;
  }

  get empty(): boolean {
    return this.spectators.length === 0 && this.linksOf(0).length === 0 && this.linksOf(1).length === 0;
  }

  linksOf(seat: Seat): readonly Link[] {
    return this.sitters?.[seat] ?? this.#presence.linksOf(this.players[seat] ?? '');
  }

  /** The answer rides on the asker's own update, so a move costs one frame for each viewer. */
  update(referee: Referee<Shape>, viewers: readonly Viewer[], asker?: Asker, withTranscript = false): void {
    const transcript = (withTranscript && referee.transcript()) || undefined;
    const ratings = this.#ratings();
    for (const viewer of viewers) {
      const links = viewer === 'spectator' ? this.spectators : this.linksOf(viewer);
      if (links.length === 0) continue;
      const state = referee.view(viewer);
      const update = (ack?: number): FromLounge => ({
        type: 'update',
        match: this.#match,
        state,
        transcript,
        ratings,
        ack,
      });
      let text: string | undefined;
      for (const link of links) {
        if (link === asker?.link) link.send(update(asker.n));
        else link.sendText((text ??= JSON.stringify(update())));
      }
    }
  }

  showGesture(seat: Seat, gesture: unknown): void {
    const text = JSON.stringify({ type: 'gesture', match: this.#match, seat, gesture } satisfies FromLounge);
    for (const link of this.linksOf(other(seat))) link.sendLossy(text);
    for (const link of this.spectators) link.sendLossy(text);
  }

  hear(line: ChatLine): void {
    this.chat = withLine(this.chat, line);
    for (const link of [...this.linksOf(0), ...this.linksOf(1)]) link.send({ type: 'said', line, match: this.#match });
  }
}
