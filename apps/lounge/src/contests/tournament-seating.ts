import type { Millis, Pair } from '@crosscade/core/kernel';
import { perSeat } from '@crosscade/core/kernel';
import type { Entrant, Pairing, TournamentState } from '@crosscade/core/tournament';
import { RULES } from '@crosscade/core/tournament';
import { inPlay } from '../lobby/presence.ts';
import { isSlow } from '../matches/terms.ts';
import type { StoredTournament } from '../store/contest-store.ts';
import type { ContestParts } from './parts.ts';
import type { TournamentLog } from './tournament-log.ts';

/** How long a person has to see how a series ended, before the next begins. */
const BREATHER: Readonly<Record<StoredTournament['kind'], Millis>> = { timed: 1_000, league: 3_000, knockout: 3_000 };
/** How long two who have just met wait for somebody else to become free. */
const WAIT_FOR_ANOTHER: Millis = 5_000;
/** For a slow fixture that one of its players has no room for. */
const TRY_AGAIN: Millis = 60_000;
/** In one transaction, so that a large start does not hold up the moves. */
const AT_ONCE = 25;

/** Whether its entrants choose when to play their fixtures. */
export const isByArrangement = (stored: StoredTournament): boolean => stored.closingDays !== null && !isSlow(stored);

export const isPerson = ({ level, bot }: Entrant): boolean => !level && !bot;

/** Whether they could sit down now. */
export function isFree({ presence }: ContestParts, { id, level, status, playing }: Entrant): boolean {
  const card = presence.card(id);
  return status === 'in' && playing === 0 && (!!level || (!!card && !inPlay(card.seats)));
}

/** The fixtures that an entrant could play now, if both were free. */
export const pairingsOf = ({ kind, closed }: TournamentState, { fixtures }: Pick<Entrant, 'fixtures'>): Pairing[] =>
  closed || kind === 'timed' ? [] : fixtures.flatMap((fixture) => RULES[kind].pairingOf(fixture) ?? []);

/** Opens the matches of one tournament. */
export class TournamentSeating {
  readonly #parts: ContestParts;
  readonly #log: TournamentLog;
  readonly #stored: () => StoredTournament;
  #freeSince = new Map<Entrant, Millis>();
  #slowRestsUntil: Millis = 0;

  constructor(parts: ContestParts, log: TournamentLog, stored: () => StoredTournament) {
    this.#parts = parts;
    this.#log = log;
    this.#stored = stored;
  }

  async seatAll(): Promise<void> {
    const tried = new Set<number | string>();
    const keyOf = ({ fixture, players }: Pairing): number | string => fixture ?? players[0].id;
    for (;;) {
      const due = this.#due().filter((pairing) => !tried.has(keyOf(pairing)));
      if (due.length === 0) return;
      const part = due.slice(0, AT_ONCE);
      const opened = await this.open(part);
      for (const pairing of part) tried.add(keyOf(pairing));
      if (opened.includes(false) && isSlow(this.#stored()) && due.length <= AT_ONCE)
        this.#slowRestsUntil = this.#parts.ports.time.now() + TRY_AGAIN;
    }
  }

  /** Says which of them began. `code` is that of the offer that one comes from. */
  async open(pairings: readonly Pairing[], code = ''): Promise<boolean[]> {
    const { matches, offers } = this.#parts;
    const [{ id, terms }, store] = [this.#stored(), this.#log.fromHere()];
    const plan = { code, terms: { ...terms, first: 0 } as const, contest: { id } };
    const seated = (players: Pair<Entrant>): string[] =>
      isSlow(plan) ? [] : players.flatMap((entrant) => (entrant.level ? [] : entrant.id));
    const steps = await Promise.all(
      pairings.map(async ({ fixture, players }) => {
        await Promise.all(seated(players).map((player) => this.#leaveFinished(player)));
        const opening = await matches.deal(
          plan,
          players.map(({ id, name, level }) => ({ id, name, level })),
        );
        const ids = perSeat((seat) => players[seat].id);
        return { opening, event: { type: 'paired', players: ids, fixture, match: opening.header.id } as const };
      }),
    );
    const taken = await store(steps);
    for (const [index, { opening }] of steps.entries()) {
      const people = pairings.slice(index, index + 1).flatMap(({ players }) => seated(players));
      if (taken[index]) matches.opened(opening);
      for (const player of people) {
        if (taken[index] && code === '') offers.closeForMatch(player);
        // They may have a seat that this node has not heard of.
        if (!taken[index] && (await matches.loadSeatOf(player))) await matches.free(player);
      }
    }
    return taken;
  }

  /** Whoever still sits at a finished match gives that up, on whichever node they are. */
  async #leaveFinished(player: string): Promise<void> {
    const { matches, presence } = this.#parts;
    const seats = presence.card(player)?.seats;
    const match = seats && (await matches.load(seats.match));
    if (match?.over && match.seats.seated.includes(player)) await match.dismiss(player);
  }

  #due(): Pairing[] {
    const [{ state }, stored, now] = [this.#log, this.#stored(), this.#parts.ports.time.now()];
    if (state.closed || stored.heldAt !== null) return [];
    if (isSlow(stored)) return now < this.#slowRestsUntil ? [] : pairingsOf(state, state);
    const unasked = state.entrants.filter((entrant) => !isByArrangement(stored) || !isPerson(entrant));
    const all = unasked.filter((entrant) => isFree(this.#parts, entrant));
    this.#freeSince = new Map(all.map((entrant) => [entrant, this.#freeSince.get(entrant) ?? now]));
    const waited = (entrant: Entrant): Millis => now - (this.#freeSince.get(entrant) ?? now);
    const hasPlayed = ({ fixtures }: Entrant): boolean => fixtures.some(({ series }) => series.length > 0);
    const free = all.filter(
      (entrant) => !isPerson(entrant) || !hasPlayed(entrant) || waited(entrant) >= BREATHER[state.kind],
    );
    if (free.length < 2) return [];
    free.sort((a, b) => waited(b) - waited(a) || a.fixtures.length - b.fixtures.length);
    const nobodyElse = state.inPlay.size === 0 && free.length === all.length;
    return RULES[state.kind].pair(state, {
      free,
      impatient: (entrant) => nobodyElse || waited(entrant) >= WAIT_FOR_ANOTHER,
    });
  }
}
