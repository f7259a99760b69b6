import type { Cancel, Millis } from '@crosscade/core/kernel';
import type { Presence } from '../lobby/presence.ts';
import type { Ports } from '../ports.ts';
import type { Player } from '../store/player-store.ts';

const SAVE_AFTER = 1_000;
/** So that a crash does not make a long stay look like a long absence. */
const NOTE_ALL_EVERY = 3_600_000;

/** When each player was last here. A crowd that comes or goes at once costs one write. */
export class Attendance {
  readonly #ports: Ports;
  readonly #presence: Presence;
  readonly #unsaved = new Set<string>();
  #cancelSave: Cancel | null = null;
  #cancelRound: Cancel | null = null;

  constructor(ports: Ports, presence: Presence) {
    this.#ports = ports;
    this.#presence = presence;
  }

  note(player: string): void {
    const { clock } = this.#ports;
    this.#unsaved.add(player);
    this.#cancelSave ??= clock.after(SAVE_AFTER, () => void this.#save());
    this.#cancelRound ??= clock.after(NOTE_ALL_EVERY, () => {
      this.#cancelRound = null;
      for (const { id } of this.#presence.local()) this.note(id);
    });
  }

  absenceOf({ id, seen }: Player): Millis {
    return this.#unsaved.has(id) || this.#presence.card(id) ? 0 : this.#ports.date() - seen;
  }

  stop(): Promise<void> {
    this.#cancelRound?.();
    this.#cancelSave?.();
    return this.#save();
  }

  async #save(): Promise<void> {
    const { store, date, log } = this.#ports;
    const players = [...this.#unsaved];
    this.#unsaved.clear();
    this.#cancelSave = null;
    if (players.length === 0) return;
    await store
      .changePlayers(players, { seen: date() })
      .catch((error: unknown) => log.warn({ err: error }, 'attendance not stored'));
  }
}
