import type { Cancel } from '@crosscade/core/kernel';
import type { FromLounge, OwnBoard, TournamentBoard } from '@crosscade/core/protocol';
import type { Fixture, Placing } from '@crosscade/core/tournament';
import type { Link } from '../transport/link.ts';
import { Watchers } from '../transport/watchers.ts';
import type { ContestParts } from './parts.ts';
import type { TournamentLog } from './tournament-log.ts';
import { listedFixture, rowOf } from './tournament-rows.ts';

const BATCH_FOR = 400;
const MORE_FOR_EACH_WATCHER = 2;
const LISTED_ROWS = 64;
/** Of a timed tournament: so many of the leaders' matches in play, of the latest, and of a watcher's own. */
const LISTED_FIXTURES = 12;

/** The board as its watchers have it. */
interface Shown extends TournamentBoard {
  readonly events: number;
  readonly texts: ReadonlyMap<number, string>;
}

/** The live table and fixtures of one tournament. They are capped and go in batches, so a result costs no viewer anything. */
export class TournamentBoardFeed {
  readonly #parts: ContestParts;
  readonly #id: string;
  readonly #log: TournamentLog;
  readonly #watchers: Watchers;
  /** What each watcher was last told of themselves. */
  readonly #own = new Map<Link, string>();
  #shown: Shown | null = null;
  #cancelBatch: Cancel | null = null;

  constructor(parts: ContestParts, id: string, log: TournamentLog) {
    this.#parts = parts;
    this.#id = id;
    this.#log = log;
    this.#watchers = new Watchers(parts.ports.clock);
  }

  get watched(): boolean {
    return this.#watchers.count > 0;
  }

  /** Among other watchers, a newcomer starts from the board that they have, and the next batch serves them all. */
  watch(link: Link): void {
    if (!link.open) return;
    const { entrants, standings, fixtures } = (this.#shown ??= this.#snapshot());
    this.#watchers.add(link);
    link.send({ type: 'tournament-board', id: this.#id, board: { entrants, standings, fixtures } });
    this.#tellOwn(link);
    this.#batchSoon();
  }

  unwatch(link: Link): void {
    this.#watchers.remove(link);
    if (this.#own.delete(link) && !this.watched) this.stop();
  }

  stop(): void {
    this.#cancelBatch?.();
    this.#shown = this.#cancelBatch = null;
  }

  #batchSoon(): void {
    const { clock } = this.#parts.ports;
    this.#cancelBatch ??= clock.after(BATCH_FOR + MORE_FOR_EACH_WATCHER * this.#watchers.count, () =>
      this.#parts.attempt(
        this.#log.keepUp().finally(() => this.#flush()),
        "a tournament's board",
      ),
    );
  }

  #flush(): void {
    const before = this.#shown;
    this.#cancelBatch?.();
    this.#cancelBatch = null;
    if (!before) return;
    const { entrants, standings, fixtures, texts } = (this.#shown = this.#snapshot());
    const changed = fixtures.filter(({ id }) => texts.get(id) !== before.texts.get(id));
    const gone = [...before.texts.keys()].filter((id) => !texts.has(id));
    const sameTable = entrants === before.entrants && JSON.stringify(standings) === JSON.stringify(before.standings);
    const board = { entrants, standings, fixtures: changed, gone };
    if (!sameTable || changed.length + gone.length > 0)
      this.#watchers.sendBatch(JSON.stringify({ type: 'tournament-board', id: this.#id, board } satisfies FromLounge));
    for (const link of this.#own.keys()) this.#tellOwn(link);
    this.#batchSoon();
  }

  #tellOwn(link: Link): void {
    const placing = this.#log.placingOf(link.login?.player ?? '');
    const { entrant, rank, tally } = placing ?? {};
    const summary = entrant
      ? `${rank} ${entrant.status} ${entrant.playing} ${tally?.earned.slice(-LISTED_FIXTURES).join()} ${tally?.points}`
      : '';
    if (this.#own.get(link) === summary) return;
    this.#own.set(link, summary);
    link.send({ type: 'own-board', id: this.#id, own: placing ? this.#ownBoard(placing) : null });
  }

  /** The other kinds list all their fixtures. */
  #ownBoard(placing: Placing): OwnBoard {
    const { kind } = this.#log.state;
    const fixtures = kind === 'timed' ? placing.entrant.fixtures.slice(-LISTED_FIXTURES).map(listedFixture) : [];
    return { row: rowOf(kind, placing, this.#parts.presence), fixtures };
  }

  #listed(top: readonly Placing[]): Fixture[] {
    const { kind, fixtures } = this.#log.state;
    if (kind !== 'timed') return fixtures;
    const leading = top.flatMap(({ entrant }) => (entrant.playing > 0 ? entrant.fixtures.slice(-1) : []));
    const latest = fixtures.slice(-4 * LISTED_FIXTURES).filter(({ result }) => result);
    return [...new Set([...[...new Set(leading)].slice(0, LISTED_FIXTURES), ...latest.slice(-LISTED_FIXTURES)])];
  }

  #snapshot(): Shown {
    const { kind, events, entrants } = this.#log.state;
    const top = this.#log.standings.slice(0, LISTED_ROWS);
    const table = { entrants: entrants.length, standings: top.map((row) => rowOf(kind, row, this.#parts.presence)) };
    if (this.#shown?.events === events) return { ...this.#shown, ...table };
    const fixtures = this.#listed(top).map(listedFixture);
    return { ...table, events, fixtures, texts: new Map(fixtures.map((one) => [one.id, JSON.stringify(one)])) };
  }
}
