import type { Result } from '@crosscade/core/kernel';
import { DONE } from '@crosscade/core/kernel';
import { refusal } from '@crosscade/core/protocol';
import type { Placing, TournamentEvent, TournamentState } from '@crosscade/core/tournament';
import { applyEvent, newTournament, standingsOf } from '@crosscade/core/tournament';
import type { Ports } from '../ports.ts';
import type { StoredTournament, TournamentStep } from '../store/contest-store.ts';

const MOST_TRIES = 5;

/** A tournament's log in memory, which is only a cache of the stored one. */
export class TournamentLog {
  readonly state: TournamentState;
  readonly #ports: Ports;
  readonly #stored: () => StoredTournament;
  /** The place in the stored log of the next event. */
  #next = 0;
  #behind = true;
  #reading: Promise<unknown> = Promise.resolve();
  /** A read that has yet to begin, which all who ask meanwhile can share. */
  #queued: Promise<void> | null = null;
  #table: { readonly events: number; readonly rows: Placing[]; readonly byId: Map<string, Placing> } | null = null;

  constructor(ports: Ports, stored: () => StoredTournament) {
    this.state = newTournament(stored());
    this.#ports = ports;
    this.#stored = stored;
  }

  get standings(): readonly Placing[] {
    return this.#ranked().rows;
  }

  placingOf(player: string): Placing | undefined {
    return this.state.byId.has(player) ? this.#ranked().byId.get(player) : undefined;
  }

  noteNewEvents(): void {
    this.#behind = true;
  }

  /** Reads on, if the log is known to have grown. */
  async keepUp(): Promise<void> {
    await (this.#behind ? this.follow() : this.#reading);
  }

  follow(): Promise<void> {
    if (this.#queued) return this.#queued;
    const read = this.#reading.then(async () => {
      [this.#queued, this.#behind] = [null, false];
      const { events, next } = await this.#ports.store.tournamentLog(this.#stored().id, this.#next);
      for (const event of events) applyEvent(this.state, event);
      this.#next = next;
    });
    this.#reading = read.catch(() => this.noteNewEvents());
    return (this.#queued = read);
  }

  /** Gives a way to store steps that are decided on the state as it is now. It says which of them were taken. */
  fromHere(): (steps: readonly TournamentStep[]) => Promise<boolean[]> {
    const [stored, known] = [this.#stored(), this.#next];
    return (steps) => this.#store(stored, known, steps);
  }

  /** `decide` is asked again if something has happened meanwhile that bears on its event. Null is for nothing to do. */
  async add(decide: (state: TournamentState) => Result<TournamentEvent | null>): Promise<Result<void>> {
    await this.follow();
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const event = decide(this.state);
      if (!event.ok || !event.value) return event.ok ? DONE : event;
      if ((await this.fromHere()([{ event: event.value }]))[0]) return DONE;
    }
    return refusal('not-stored');
  }

  /** For an event that holds whatever else has happened, so that a crowd can enter at once. */
  async addRegardless(event: TournamentEvent): Promise<void> {
    await this.#store(this.#stored(), Number.MAX_SAFE_INTEGER, [{ event }]);
  }

  async #store(stored: StoredTournament, known: number, steps: readonly TournamentStep[]): Promise<boolean[]> {
    const { store, peers, log } = this.#ports;
    const taken = await store.extendTournament(stored, known, steps);
    if (taken.includes(true)) peers.tell({ type: 'tournament', id: stored.id });
    // What is stored has to be acted on, even if it cannot be read back just now.
    await this.follow().catch((error: unknown) => log.warn({ err: error }, 'tournament not read'));
    return taken;
  }

  #ranked(): { readonly rows: Placing[]; readonly byId: Map<string, Placing> } {
    const { events } = this.state;
    if (this.#table?.events === events) return this.#table;
    const rows = standingsOf(this.state);
    this.#table = { events, rows, byId: new Map(rows.map((row) => [row.entrant.id, row])) };
    return this.#table;
  }
}
