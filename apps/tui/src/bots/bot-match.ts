import type { Contender } from '@crosscade/ai/arena';
import { evidenceOf } from '@crosscade/ai/arena';
import type { Command, LoungeClient, Snapshot, Table, Watchable } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Cancel, Clock, Millis, Result, Seat } from '@crosscade/core/kernel';
import { DONE, other } from '@crosscade/core/kernel';
import type { World } from '../platform/world.ts';
import { evidenceLines } from './entrant.ts';

/** Long enough for a person to follow each move. */
export const PAUSE = 600;
/** Between bots, just long enough to stay within the messages that a lounge takes in a second. */
const BRIEF_PAUSE = 25;
/** Nobody can challenge a seated bot. It waits the short time after a match, or for somebody away between rounds. */
export const PATIENCE = { short: 60_000, long: 600_000 } as const;
export const RETRY = 1_000;

/** A move that is refused with one of these was not the bot's fault. */
const BAD_TIMING: readonly (string | undefined)[] = [
  'paused',
  'wrong-round',
  'moved-on',
  'round-over',
  'not-your-turn',
  'no-seat',
  'not-stored',
  undefined,
];

const VERDICTS = { won: 'Won', lost: 'Lost', draw: 'Drew' };

/** Resolves with true when any of these next changes, or with false once the time is up. */
export function nextChange(sources: readonly Watchable<unknown>[], clock: Clock, limit?: Millis): Promise<boolean> {
  return new Promise((resolve) => {
    const cancels: Cancel[] = [];
    const finish = (changed: boolean): void => {
      for (const cancel of cancels) cancel();
      resolve(changed);
    };
    for (const source of sources) {
      const before = source.current;
      cancels.push(source.subscribe((value) => value !== before && finish(true)));
    }
    if (limit !== undefined) cancels.push(clock.after(limit, () => finish(false)));
  });
}

/** What the bot's owner wants of a table. */
export interface MatchPolicy {
  /** Whether it stays for a rematch. */
  staysOn(): boolean;
  rematched(): void;
  say(line: string): void;
  readonly againstPerson: boolean;
}

/** A bot's seat at one match in a lounge. It does one thing at a time, so a request never crosses a reply. */
export class BotMatch<K extends GameId> {
  readonly #world: World;
  readonly #lounge: LoungeClient;
  readonly #table: Table<K>;
  readonly #bot: Contender<K>;
  readonly #policy: MatchPolicy;
  #reviewed = 0;
  #idleSince: { readonly snapshot: Snapshot<K>; readonly at: Millis } | null = null;

  constructor(world: World, lounge: LoungeClient, table: Table<K>, bot: Contender<K>, policy: MatchPolicy) {
    this.#world = world;
    this.#lounge = lounge;
    this.#table = table;
    this.#bot = bot;
    this.#policy = policy;
  }

  /** Resolves once the bot has left the table, or the lounge. */
  async play(): Promise<void> {
    const [lounge, table] = [this.#lounge, this.#table];
    let { over } = table.current.series;
    // A tournament may seat it again in the moment that a series ends, so an ending is taken as it comes.
    const stopWatching = table.subscribe((snapshot) => {
      if (over && !snapshot.series.over) this.#policy.rematched();
      over = snapshot.series.over;
      this.#review(snapshot, snapshot.seat ?? 0);
    });
    while (lounge.current.table === table && lounge.current.connection !== 'closed') {
      const snapshot = table.current;
      const done = await this.#act(snapshot, snapshot.seat ?? 0);
      if (!done.ok && snapshot === table.current) await nextChange([lounge, table], this.#world.clock, RETRY);
    }
    stopWatching();
  }

  #review({ view, round, at, ending, players }: Snapshot<K>, seat: Seat): void {
    if (!ending || this.#reviewed >= round) return;
    this.#reviewed = round;
    const ruled = ending.verdicts[seat];
    const verdict = ruled === 'won' || ruled === 'draw' ? ruled : 'lost';
    this.#bot.review({ view, seat, round, at, verdict });
    this.#policy.say(`${VERDICTS[verdict]} round ${round} against ${players[other(seat)]?.name}.`);
  }

  #command({ commands, left, away, ready, series }: Snapshot<K>, seat: Seat): Command | undefined {
    if (left[other(seat)] || (series.over && (away[other(seat)] || !this.#policy.staysOn()))) return 'leave';
    return commands.find(
      (command) => command === 'claim' || command === 'ready' || (command === 'rematch' && ready[other(seat)]),
    );
  }

  #act(snapshot: Snapshot<K>, seat: Seat): Promise<Result<void>> {
    const { actors, connected, paused } = snapshot;
    const command = connected ? this.#command(snapshot, seat) : undefined;
    if (command) return this.#table.command(command);
    return connected && !paused && actors.includes(seat) ? this.#move(snapshot, seat) : this.#wait(snapshot, seat);
  }

  async #move({ view, round, at, terms, actors }: Snapshot<K>, seat: Seat): Promise<Result<void>> {
    const { clock, stop } = this.#world;
    // There is nothing to follow while both act at once, and the pause must never lose the round on a short move clock.
    const followed = this.#policy.againstPerson && actors.length === 1;
    const pause = followed ? Math.min(PAUSE, (terms.clock ?? Infinity) * 250) : BRIEF_PAUSE;
    const [move] = await Promise.all([
      this.#bot.move({ view, seat, round, at }).catch((fault: Error) => fault),
      nextChange([this.#lounge], clock, pause),
    ]);
    if (stop.aborted || this.#table.current.ending || this.#table.current.round !== round) return DONE;
    if (move instanceof Error) return this.#resign(round, move);
    const played = await this.#table.play(move);
    return played.ok || BAD_TIMING.includes(played.code)
      ? played
      : this.#resign(round, await this.#bot.blame(played.reason));
  }

  #resign(round: number, fault: Error): Promise<Result<void>> {
    this.#world.stderr.write([`The bot resigns round ${round}.`, ...evidenceLines(evidenceOf(fault)), ''].join('\n'));
    return this.#table.command('resign');
  }

  /** News of the lobby wakes it too, but only a change at the table renews its patience. */
  async #wait(snapshot: Snapshot<K>, seat: Seat): Promise<Result<void>> {
    const { clock } = this.#world;
    const { series, ending, away, connected, contest } = snapshot;
    if (this.#idleSince?.snapshot !== snapshot) this.#idleSince = { snapshot, at: clock.now() };
    const patience = series.over || (ending && away[other(seat)]) ? PATIENCE.short : PATIENCE.long;
    // A tournament deals with those who keep it waiting, and leaving would lose the series.
    const limit = connected && !contest ? Math.max(0, this.#idleSince.at + patience - clock.now()) : undefined;
    return (await nextChange([this.#lounge, this.#table], clock, limit)) ? DONE : this.#table.command('leave');
  }
}
