import type { Cancel, Millis } from '@crosscade/core/kernel';
import type { SlowMatch } from '@crosscade/core/protocol';
import type { News } from '../cluster/news.ts';
import type { Presence } from '../lobby/presence.ts';
import type { Ports } from '../ports.ts';
import type { MatchHeader, SlowTurn } from '../store/match-store.ts';
import type { Matches } from './matches.ts';
import { listedSlowMatch } from './slow-turn.ts';

/** Also how much lounge time a crash can lose, and how late another node's deadline is seen after that node has gone. */
const LOOK_EVERY: Millis = 60_000;
const LOOK_AGAIN: Millis = 1_000;
const AT_ONCE = 40;

interface Parts {
  readonly ports: Ports;
  readonly presence: Presence;
  readonly matches: Matches;
  attempt(work: Promise<unknown>, what: string): void;
}

/** Slow matches rest in the store. This keeps their players told, and fetches each when its time has come. */
export class SlowMatches {
  readonly #parts: Parts;
  #cancelLook: Cancel | null = null;
  #looking: Promise<void> = Promise.resolve();
  #stopped = false;

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  /** The earliest due first. Those that have ended unseen are among them. */
  async of(player: string): Promise<SlowMatch[]> {
    const { ports } = this.#parts;
    return (await ports.store.slowMatchesOf(player)).map((stored) => listedSlowMatch(stored, ports));
  }

  /** For a turn that this node has stored, which takes the log to `seq`. */
  announce(header: MatchHeader, turn: SlowTurn, seq: number): void {
    const { ports, presence } = this.#parts;
    ports.peers.tell({ type: 'slow-turn', header, turn, seq }, presence.nodesOf(header.players));
    this.hear({ header, turn, seq });
  }

  hear({ header, turn: { players, due }, seq }: Omit<News & { type: 'slow-turn' }, 'type'>): void {
    const { ports, presence, matches } = this.#parts;
    // The answer to a move on another node can be quicker than the news of it.
    if (seq < (matches.withId(header.id)?.seq ?? 0)) return;
    for (const { id, yourMove, verdict } of players)
      presence.tell(id, { type: 'slow-match', match: listedSlowMatch({ header, yourMove, due, verdict }, ports) });
    if (!this.#cancelLook) this.#lookIn(LOOK_EVERY);
  }

  /** For a player who has been removed from the lounge. */
  async forfeitAll(player: string): Promise<void> {
    for (const { match, verdict } of await this.of(player))
      if (!verdict) await (await this.#parts.matches.load(match))?.dismiss(player, { removed: true });
  }

  start(): void {
    this.#lookIn(0);
  }

  stop(): Promise<void> {
    this.#stopped = true;
    this.#cancelLook?.();
    return this.#looking;
  }

  #lookIn(delay: Millis): void {
    this.#cancelLook?.();
    if (this.#stopped) return;
    this.#cancelLook = this.#parts.ports.time.after(delay, () => {
      const look = this.#look();
      this.#parts.attempt(look, 'the deadlines of slow matches');
      this.#looking = look
        .catch(() => LOOK_EVERY)
        .then((next) => (next === null ? void (this.#cancelLook = null) : this.#lookIn(next)));
    });
  }

  /** Gives the time until the next look, or null if there is no slow match. */
  async #look(): Promise<Millis | null> {
    const { ports, matches } = this.#parts;
    const { store, time } = ports;
    const next = await store.nextToWake(AT_ONCE);
    if (next.length === 0) return null;
    await store.saveUptime(time.now());
    const due = next.filter(({ wake }) => wake <= time.now());
    for (const id of new Set(due.map(({ match }) => match))) {
      const match = await matches.load(id);
      // One that cannot be read would come up here for ever.
      await (match ? match.lapse() : store.forgetSlowMatch(id));
    }
    return due.length > 0 ? LOOK_AGAIN : Math.min(LOOK_EVERY, Math.max(0, (next[0]?.wake ?? 0) - time.now()));
  }
}
