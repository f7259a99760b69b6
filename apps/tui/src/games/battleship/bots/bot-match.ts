import type { Contender } from '@crosscade/ai/arena';
import { evidenceOf } from '@crosscade/ai/arena';
import type { Command, LoungeClient, Snapshot, Table, Watchable } from '@crosscade/client';
import type { Cancel, Clock, Millis, Result, Seat } from '@crosscade/core/kernel';
import { DONE, other } from '@crosscade/core/kernel';
import type { World } from '../../../platform/world.ts';
import { evidenceLines } from './entrant.ts';

/** Long enough for a person to follow each shot. */
export const PAUSE = 600;
/** Nobody can challenge a seated bot. It waits the short time after a match, or for somebody away between rounds. */
export const PATIENCE = { short: 60_000, long: 600_000 } as const;
export const RETRY = 1_000;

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

function commandFor({ commands, left, away, ready, series }: Snapshot<'battleship'>, seat: Seat): Command | undefined {
  if (left[other(seat)] || (series.over && away[other(seat)])) return 'leave';
  return commands.find(
    (command) => command === 'claim' || command === 'ready' || (command === 'rematch' && ready[other(seat)]),
  );
}

/** A bot's seat at one match in a lounge. It does one thing at a time, so a request never crosses a reply. */
export class BotMatch {
  readonly #world: World;
  readonly #lounge: LoungeClient;
  readonly #table: Table<'battleship'>;
  readonly #bot: Contender;
  #reviewed = 0;
  #idleSince: { readonly snapshot: Snapshot<'battleship'>; readonly at: Millis } | null = null;

  constructor(world: World, lounge: LoungeClient, table: Table<'battleship'>, bot: Contender) {
    this.#world = world;
    this.#lounge = lounge;
    this.#table = table;
    this.#bot = bot;
  }

  /** Resolves once the bot has left the table, or the lounge. */
  async play(): Promise<void> {
    const [lounge, table] = [this.#lounge, this.#table];
    while (lounge.current.table === table && lounge.current.connection !== 'closed') {
      const snapshot = table.current;
      const done = await this.#act(snapshot, snapshot.seat ?? 0);
      if (!done.ok && snapshot === table.current) await nextChange([lounge, table], this.#world.clock, RETRY);
    }
  }

  #act(snapshot: Snapshot<'battleship'>, seat: Seat): Promise<Result<void>> {
    const { view, round, at, ending, actors, connected, players } = snapshot;
    if (ending && this.#reviewed < round) {
      this.#reviewed = round;
      const won = ending.verdicts[seat] === 'won';
      this.#bot.review?.({ view, seat, round, at, won });
      this.#world.stdout.write(`${won ? 'Won' : 'Lost'} round ${round} against ${players[other(seat)]?.name}.\n`);
    }
    const command = connected ? commandFor(snapshot, seat) : undefined;
    if (command) return this.#table.command(command);
    return connected && actors.includes(seat) ? this.#move(snapshot, seat) : this.#wait(snapshot, seat);
  }

  async #move({ view, round, at, terms }: Snapshot<'battleship'>, seat: Seat): Promise<Result<void>> {
    const { clock, stderr, stop } = this.#world;
    // The pause must never lose the round on a short move clock.
    const pause = view.placed[seat] ? Math.min(PAUSE, (terms.clock ?? Infinity) * 250) : 0;
    const [move] = await Promise.all([
      this.#bot.move({ view, seat, round, at }).catch((fault: Error) => fault),
      pause > 0 && nextChange([this.#lounge], clock, pause),
    ]);
    if (stop.aborted || this.#table.current.ending || this.#table.current.round !== round) return DONE;
    if (!(move instanceof Error)) return this.#table.play(move);
    stderr.write([`The bot resigns round ${round}.`, ...evidenceLines(evidenceOf(move)), ''].join('\n'));
    return this.#table.command('resign');
  }

  /** News of the lobby wakes it too, but only a change at the table renews its patience. */
  async #wait(snapshot: Snapshot<'battleship'>, seat: Seat): Promise<Result<void>> {
    const { clock } = this.#world;
    const { series, ending, away, connected } = snapshot;
    if (this.#idleSince?.snapshot !== snapshot) this.#idleSince = { snapshot, at: clock.now() };
    const patience = series.over || (ending && away[other(seat)]) ? PATIENCE.short : PATIENCE.long;
    const limit = connected ? Math.max(0, this.#idleSince.at + patience - clock.now()) : undefined;
    return (await nextChange([this.#lounge, this.#table], clock, limit)) ? DONE : this.#table.command('leave');
  }
}
