// Bots and hints that work on another thread, so that one visitor's computer holds up nobody's keys.
import { advisers, makeBot } from '@crosscade/ai';
import type { Thought } from '@crosscade/ai/think';
import type { Adviser, Bot, Level, Turn } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Capabilities } from '../capabilities.ts';

/** It goes with every job, so a thread that has been replaced can make the bot again. */
interface BotName {
  readonly id: string;
  readonly game: GameId;
  readonly level: Level;
  readonly seed: string;
}

export type Job =
  | { readonly to: 'move'; readonly bot: BotName; readonly turn: Turn<GameId> }
  | { readonly to: 'review'; readonly bot: BotName; readonly turn: Turn<GameId> & { readonly won: boolean } }
  | { readonly to: 'close'; readonly bot: BotName }
  | { readonly to: 'advise'; readonly game: GameId; readonly asked: Parameters<Adviser<GameId>> };

export type Think = (job: Job) => Promise<unknown>;

/** The other thread's side. A bot lives there for as long as its match, since it may learn from round to round. */
export function jobRunner(): Think {
  const bots = new Map<string, Bot<GameId>>();
  return async (job) => {
    if (job.to === 'advise') return (advisers[job.game] as Adviser<GameId>)(...job.asked);
    const { id, game, level, seed } = job.bot;
    const known = bots.get(id);
    if (job.to === 'close') return bots.delete(id) && known?.close?.();
    const bot = known ?? makeBot(game, level, seed);
    bots.set(id, bot);
    if (job.to === 'review') return bot.review?.(job.turn);
    const move = await bot.move(job.turn);
    return { move, performance: bot.perform?.(job.turn, move) } satisfies Thought;
  };
}

/** One session's side. It has one job out at a time, so sessions take turns. `close` frees the bots that are left. */
export function thinkingBy(think: Think): NonNullable<Capabilities['thinking']> & { close(): void } {
  const open = new Set<BotName>();
  let last: Promise<unknown> = Promise.resolve();
  let closed = false;

  function send(job: Job): Promise<unknown> {
    const wanted = (): boolean => job.to === 'close' || (job.to === 'advise' ? !closed : open.has(job.bot));
    const done = last.then(() => (wanted() ? think(job) : null));
    last = done.catch(() => undefined);
    return done;
  }

  const dismiss = (bot: BotName): void => void (open.delete(bot) && send({ to: 'close', bot }));

  function bots<K extends GameId>(game: K, level: Level, seed: string): Bot<K> {
    const name = { id: crypto.randomUUID(), game, level, seed };
    if (!closed) open.add(name);
    const bot: Bot<K> = {
      async move(turn) {
        const { move, performance } = (await send({ to: 'move', bot: name, turn })) as Thought<K>;
        bot.perform = performance && (() => performance);
        return move;
      },
      review: (turn) => void send({ to: 'review', bot: name, turn }),
      close: () => dismiss(name),
    };
    return bot;
  }

  const adviserFor =
    (game: GameId) =>
    (...asked: Parameters<Adviser<GameId>>): Promise<unknown> =>
      send({ to: 'advise', game, asked }).catch(() => null);

  return {
    bots,
    advisers: Object.fromEntries(Object.keys(advisers).map((game) => [game, adviserFor(game as GameId)])),
    close() {
      closed = true;
      open.forEach(dismiss);
    },
  };
}
