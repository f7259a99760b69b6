import { contestTime } from '@crosscade/core/contest';
import type { Millis, Pair, Seat } from '@crosscade/core/kernel';
import { perSeat, SEATS } from '@crosscade/core/kernel';
import type { Entrant, TournamentEvent } from '@crosscade/core/tournament';
import { hasLeft, sideOf } from '@crosscade/core/tournament';
import { isSlow } from '../matches/terms.ts';
import type { StoredTournament } from '../store/contest-store.ts';
import type { ContestParts } from './parts.ts';
import type { TournamentLog } from './tournament-log.ts';
import { isByArrangement, isFree, pairingsOf } from './tournament-seating.ts';

const idsOf = (players: Pair<Entrant>): Pair<string> => perSeat((seat) => players[seat].id);

/** Sees to it that nobody who is away, or has withdrawn, holds up a tournament. The referee sees to those who sit idle. */
export class NoShows {
  readonly #parts: ContestParts;
  readonly #log: TournamentLog;
  readonly #stored: () => StoredTournament;
  /** In memory only, so that the time starts again after the lounge has been down. */
  readonly #missedSince = new Map<Entrant, Millis>();

  constructor(parts: ContestParts, log: TournamentLog, stored: () => StoredTournament) {
    this.#parts = parts;
    this.#log = log;
    this.#stored = stored;
  }

  async enforce(): Promise<void> {
    const [{ state }, stored] = [this.#log, this.#stored()];
    // While no entrant is here, nobody is being kept waiting.
    const counting =
      !isSlow(stored) && (state.closed || state.entrants.some(({ id }) => this.#parts.presence.card(id)));
    for (const entrant of this.#missedSince.keys())
      if (!counting || !this.#isMissing(entrant)) this.#missedSince.delete(entrant);
    await this.#endMatches(counting);
    if (counting && !isByArrangement(stored) && stored.heldAt === null) await this.#forfeitFixtures();
  }

  /** Away or, between their own matches, at some other one. */
  #isMissing(entrant: Entrant): boolean {
    return (
      !entrant.level && (entrant.playing > 0 ? !this.#parts.presence.card(entrant.id) : !isFree(this.#parts, entrant))
    );
  }

  /** Their time runs from when this is first asked. */
  #isOverdue(entrant: Entrant): boolean {
    if (!this.#isMissing(entrant)) return false;
    const { time, limits } = this.#parts.ports;
    const now = contestTime(this.#stored(), time.now());
    const since = this.#missedSince.get(entrant) ?? now;
    this.#missedSince.set(entrant, since);
    return now - since >= limits.noShowSeconds * 1000;
  }

  async #endMatches(counting: boolean): Promise<void> {
    const { matches } = this.#parts;
    for (const [id, { fixture, series, seats }] of [...this.#log.state.inPlay]) {
      const moot = fixture.ruling !== null || !fixture.series.includes(series) || this.#stored().endsAsked > 1;
      const losers: readonly Seat[] = SEATS.filter(
        (seat) => moot || hasLeft(seats[seat]) || (counting && this.#isOverdue(seats[seat])),
      );
      // Nobody's coming brings a match of two computers back into memory.
      if (losers.length === 0 && (seats.some(({ level }) => !level) || matches.withId(id))) continue;
      if (this.#stored().endsAsked > 1 && !fixture.ruling)
        await this.#log.addRegardless({
          type: 'ruled',
          players: idsOf(seats),
          fixture: fixture.id,
          by: 'void',
          winner: null,
        });
      const match = await matches.load(id);
      const unreadable = { winner: null, wins: [0, 0], noShow: true, time: 0 } as const;
      if (!match)
        await this.#log.addRegardless({ type: 'finished', players: idsOf(seats), match: id, score: unreadable });
      else if (losers.length > 0) await match.forfeit(losers);
    }
  }

  /** Only where the rival is free and has nobody else to play, or is missing too. */
  async #forfeitFixtures(): Promise<void> {
    const { state } = this.#log;
    const store = this.#log.fromHere();
    const awaited = pairingsOf(state, state).filter(({ players }) => players.every(({ playing }) => playing === 0));
    const events = awaited.flatMap(({ fixture: id, players }): TournamentEvent[] => {
      const [fixture, overdue] = [state.fixtures[id ?? -1], players.filter((entrant) => this.#isOverdue(entrant))];
      const present = players.find((entrant) => !overdue.includes(entrant));
      if (!fixture || overdue.length === 0 || (present && this.#isMissing(present))) return [];
      const winner = present ? sideOf(fixture, present) : null;
      return [{ type: 'ruled', players: idsOf(players), fixture: fixture.id, by: 'forfeit', winner }];
    });
    if (events.length > 0) await store(events.map((event) => ({ event })));
  }
}
