import { games } from '@crosscade/core/games';
import type { Cancel, Game, Millis, Result, Seat, Shape } from '@crosscade/core/kernel';
import { DONE, must, ok, other, parse, refuse, SEATS, unwrap } from '@crosscade/core/kernel';
import type { Match, Request, Ruling } from '@crosscade/core/match';
import { Referee, standingOf } from '@crosscade/core/match';
import type { FromLounge, Seating, ToLounge } from '@crosscade/core/protocol';
import type { Presence } from '../lobby/presence.ts';
import type { Ports } from '../ports.ts';
import type { MatchHeader } from '../store/store.ts';
import type { Link } from '../transport/link.ts';
import type { Progress } from './progress.ts';
import { progressOf } from './progress.ts';

export interface Venue {
  readonly ports: Ports;
  readonly presence: Presence;
  /** Told when a seat has been left, or a player has come or gone. */
  settled(match: LiveMatch): void;
}

const MOST_TRIES = 5;
const RETRY_AFTER = 1_000;
const UNSAVED = refuse('The lounge could not store that, so it does not count: try again.');

/** A match in memory, which is only a cache of its log. Nobody hears of an event before it is stored. */
export class LiveMatch {
  readonly header: MatchHeader;
  readonly #venue: Venue;
  readonly #game: Game<Shape>;
  #referee: Referee<Shape>;
  #seq: number;
  #stamp: Millis;
  #queue: Promise<unknown> = Promise.resolve();
  #cancelRetry: Cancel | null = null;
  #stopped = false;

  constructor(venue: Venue, header: MatchHeader, progress: Progress) {
    this.header = header;
    this.#venue = venue;
    this.#game = games[header.terms.game];
    [this.#seq, this.#stamp] = [progress.seq, progress.stamp];
    this.#referee = this.#refereeFor(progress);
  }

  get over(): boolean {
    return standingOf(this.#referee.match).over;
  }

  get idleFor(): Millis {
    return this.#venue.ports.clock.now() - this.#stamp;
  }

  /** The ids of the players who have not left. */
  get seated(): string[] {
    return SEATS.filter((seat) => !this.#referee.match.left[seat]).map((seat) => this.#playerIn(seat));
  }

  seating(player: string): Seating {
    const { id, terms, players } = this.header;
    const seat = this.#seatOf(player);
    return {
      match: id,
      seat,
      terms,
      players,
      state: this.#referee.view(seat),
      transcript: this.#referee.transcript() ?? undefined,
    };
  }

  /** The answer rides on the asker's own update, so a move costs one frame for each viewer. */
  async submit(player: string, request: Request, link: Link): Promise<void> {
    const seat = this.#seatOf(player);
    const answer = await this.#decide(() => this.#referee.rule(seat, request), { link, seat, n: request.n });
    if (!answer.ok) link.send({ type: 'rejected', match: this.header.id, n: request.n, reason: answer.reason });
  }

  /** Leaves on a player's behalf. */
  dismiss(player: string): Promise<Result<void>> {
    const seat = this.#seatOf(player);
    return this.#decide(() => {
      const { dealt, counters } = this.#referee.match;
      return this.#referee.rule(seat, { round: dealt, n: counters[seat] + 1, command: 'leave' });
    });
  }

  relay(player: string, { match, gesture }: ToLounge & { type: 'gesture' }): void {
    const seat = this.#seatOf(player);
    const parsed = parse(this.#game.schemas.gesture, gesture, 'gesture');
    if (!parsed.ok || match !== this.header.id || this.#referee.match.round.ending) return;
    const text = JSON.stringify({ type: 'gesture', match, seat, gesture: parsed.value } satisfies FromLounge);
    for (const link of this.#linksOf(other(seat))) link.sendText(text, { lossy: true });
  }

  notePresence(player: string): void {
    const seat = this.#seatOf(player);
    this.#referee.setAway(seat, this.#linksOf(seat).size === 0);
    if (!this.#referee.match.left[other(seat)]) this.#update(other(seat));
    this.#venue.settled(this);
  }

  stop(): void {
    this.#stopped = true;
    this.#cancelRetry?.();
    this.#referee.stop();
  }

  #refereeFor({ match, elapsed }: Progress): Referee<Shape> {
    const { clock, rng, limits } = this.#venue.ports;
    const options = {
      game: this.#game,
      clock,
      chance: () => rng,
      grace: limits.grace,
      onDue: () => void this.#lapse(),
    };
    const referee = new Referee(options, match, elapsed);
    for (const seat of SEATS) referee.setAway(seat, this.#linksOf(seat).size === 0);
    return referee;
  }

  async #lapse(): Promise<void> {
    const answer = await this.#decide(() => ok(this.#referee.lapse()));
    if (answer.ok || this.#stopped) return;
    this.#cancelRetry = this.#venue.ports.clock.after(RETRY_AFTER, () => void this.#lapse());
  }

  /** One decision at a time. A fault in the rules or the store ends that request, and nothing else. */
  #decide(rule: () => Result<Ruling<Shape>>, asker?: Asker): Promise<Result<void>> {
    const decided = this.#queue
      .then(() => this.#commit(rule, asker))
      .catch((error: unknown) => {
        this.#venue.ports.log.error({ err: error, match: this.header.id }, 'request failed');
        return UNSAVED;
      });
    this.#queue = decided;
    return decided;
  }

  async #commit(rule: () => Result<Ruling<Shape>>, asker: Asker | undefined): Promise<Result<void>> {
    for (let tries = 0; tries < MOST_TRIES && !this.#stopped; tries++) {
      const before = this.#referee.match;
      const ruling = rule();
      if (!ruling.ok) return ruling;
      if (await this.#store(before, ruling.value)) {
        this.#referee.adopt(ruling.value);
        const ended = !before.round.ending;
        const repeat = asker !== undefined && ruling.value.match === before;
        for (const seat of SEATS)
          if (!before.left[seat] && (!repeat || seat === asker.seat)) this.#update(seat, asker, ended);
        if (this.#stopped) this.#referee.stop();
        if (ruling.value.match.left !== before.left) this.#venue.settled(this);
        return DONE;
      }
      await this.#reload();
    }
    return UNSAVED;
  }

  async #store(before: Match<Shape>, { events, match }: Ruling<Shape>): Promise<boolean> {
    if (events.length === 0) return true;
    const { store, clock } = this.#venue.ports;
    const leaver = SEATS.find((seat) => match.left[seat] && !before.left[seat]);
    const vacates = leaver === undefined ? undefined : this.#playerIn(leaver);
    const stamp = clock.now();
    const stored = await store.append({
      match: this.header.id,
      seq: this.#seq,
      events,
      stamp,
      at: match.round.at,
      vacates,
    });
    if (stored) [this.#seq, this.#stamp] = [this.#seq + events.length, stamp];
    return stored;
  }

  /** The log has moved on without this copy, so the request is judged again on what is there. */
  async #reload(): Promise<void> {
    const { store, clock } = this.#venue.ports;
    const progress = unwrap(progressOf(await store.match(this.header.id), clock.now()));
    this.#referee.stop();
    [this.#seq, this.#stamp] = [progress.seq, progress.stamp];
    this.#referee = this.#refereeFor(progress);
    for (const seat of SEATS) this.#update(seat, undefined, true);
  }

  #update(seat: Seat, asker?: Asker, withTranscript = false): void {
    const links = this.#linksOf(seat);
    if (links.size === 0) return;
    const state = this.#referee.view(seat);
    const transcript = (withTranscript && this.#referee.transcript()) || undefined;
    for (const link of links) {
      link.send({
        type: 'update',
        match: this.header.id,
        state,
        transcript,
        ack: link === asker?.link ? asker.n : undefined,
      });
    }
  }

  #playerIn(seat: Seat): string {
    return must(this.header.players[seat], 'a player').id;
  }

  #seatOf(player: string): Seat {
    return must(
      SEATS.find((seat) => this.#playerIn(seat) === player),
      'a seat',
    );
  }

  #linksOf(seat: Seat): ReadonlySet<Link> {
    return this.#venue.presence.linksOf(this.#playerIn(seat));
  }
}

interface Asker {
  readonly link: Link;
  readonly seat: Seat;
  readonly n: number;
}
