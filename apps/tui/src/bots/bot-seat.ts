import { randomUUID } from 'node:crypto';
import type { Entrant } from '@crosscade/ai/arena';
import { numberSeed } from '@crosscade/ai/arena';
import type { LoungeClient, Table, Terms } from '@crosscade/client';
import { challengesToMe } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { DONE, other, refuse } from '@crosscade/core/kernel';
import type { Offer } from '@crosscade/core/protocol';
import type { World } from '../platform/world.ts';
import { stopped } from '../platform/world.ts';
import { matchName } from '../wording.ts';
import { BotMatch, nextChange, RETRY } from './bot-match.ts';
import type { Goal } from './goals.ts';
import { suitsBots } from './goals.ts';

export interface SeatParts {
  readonly world: World;
  readonly lounge: LoungeClient;
  readonly entrant: Entrant;
  readonly goal: Goal;
  /** The matches that may still begin. All the seats of one command share it. */
  readonly quota: { left: number };
  readonly say: (line: string) => void;
}

/** One name in a lounge, with one match at a time. */
export class BotSeat {
  readonly #parts: SeatParts;
  #answering: Promise<unknown> = Promise.resolve();
  /** The table of a challenge that was counted before it was accepted, so that no two seats take the last match. */
  #counted: Table<GameId> | null = null;

  constructor(parts: SeatParts) {
    this.#parts = parts;
  }

  /** Resolves when its goal is done, the world stops, or the lounge sends it away. */
  async serve(): Promise<Result<unknown>> {
    const { world, lounge } = this.#parts;
    void stopped(world).then(() => this.#leaveLounge());
    while (lounge.current.connection !== 'closed') {
      const before = lounge.current;
      const end = await this.#step();
      if (end) return this.#leaveLounge().then(() => end);
      if (lounge.current === before) await nextChange([lounge], world.clock, RETRY);
    }
    return world.stop.aborted ? DONE : refuse(lounge.current.notice ?? 'The lounge has closed: start the bot again.');
  }

  async #step(): Promise<Result<unknown> | null> {
    const { lounge, goal, quota } = this.#parts;
    const { table, connection } = lounge.current;
    const [offer] = challengesToMe(lounge.current);
    if (table && (table === this.#counted || quota.left > 0)) await this.#playAt(table);
    else if (quota.left <= 0) return DONE;
    else if (connection !== 'live') return null;
    else if (offer) await (this.#answering = this.#answer(offer));
    else return goal.pursue();
    return null;
  }

  /** Nobody should be left waiting for a bot that has gone, not even in a match that it has only just accepted. */
  async #leaveLounge(): Promise<void> {
    const { lounge } = this.#parts;
    await this.#answering;
    void lounge.current.table?.command('leave');
    lounge.close();
  }

  /** A challenge that cannot be taken up is declined too, so that it does not stand in the way of the next. */
  async #answer(offer: Offer): Promise<void> {
    const { lounge, goal, quota } = this.#parts;
    if (offer.terms.game === goal.game && suitsBots(offer.terms) && goal.wants(offer)) {
      quota.left--;
      const accepted = await lounge.accept(offer.code);
      if (accepted.ok) return void (this.#counted = accepted.value as Table<GameId>);
      quota.left++;
    }
    await lounge.decline(offer.code);
  }

  async #playAt(table: Table<GameId>): Promise<void> {
    const { world, lounge, entrant, goal, quota, say } = this.#parts;
    const { terms, players, seat, series } = table.current;
    if (table !== this.#counted && !series.over) quota.left--;
    goal.seated?.();
    const rival = players[other(seat ?? 0)];
    // The seed may decide a secret, such as where a fleet lies, so the opponent must not be able to guess it.
    const bot = entrant(table.game, terms.options, numberSeed(randomUUID()));
    say(`Playing ${rival?.name} at ${matchName({ ...terms, game: table.game } as Terms)}.`);
    const policy = {
      say,
      againstPerson: !rival?.bot && !rival?.level,
      staysOn: () => goal.open === true && quota.left > 0,
      rematched: () => void quota.left--,
    };
    try {
      await new BotMatch(world, lounge, table, bot, policy).play();
    } finally {
      await bot.dismiss();
    }
    if (policy.staysOn() && lounge.current.connection !== 'closed') say('Waiting for the next challenge.');
  }
}
