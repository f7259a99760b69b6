// Bots and hints that work on another thread, so that one visitor's computer holds up nobody's keys.
import { advisers, makeBot } from '@crosscade/ai';
import type { Thought } from '@crosscade/ai/think';
import type { Adviser, Bot, Level, Turn } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Capabilities } from '../capabilities.ts';

/** It goes with every errand, so a thread that has been replaced can make the bot again. */
interface BotName {
  readonly id: string;
  readonly game: GameId;
  readonly level: Level;
  readonly seed: string;
}

export type Errand =
  | { readonly to: 'move'; readonly bot: BotName; readonly turn: Turn<GameId> }
  | { readonly to: 'review'; readonly bot: BotName; readonly turn: Turn<GameId> & { readonly won: boolean } }
  | { readonly to: 'close'; readonly bot: BotName }
  | { readonly to: 'advise'; readonly game: GameId; readonly asked: Parameters<Adviser<GameId>> };

export type Think = (errand: Errand) => Promise<unknown>;

/** The other thread's side. A bot lives there for as long as its match, since it may learn from round to round. */
export function errandRunner(): Think {
  const bots = new Map<string, Bot<GameId>>();
  return async (errand) => {
    if (errand.to === 'advise') return (advisers[errand.game] as Adviser<GameId>)(...errand.asked);
    const { id, game, level, seed } = errand.bot;
    const known = bots.get(id);
    if (errand.to === 'close') return bots.delete(id) && known?.close?.();
    const bot = known ?? makeBot(game, level, seed);
    bots.set(id, bot);
    if (errand.to === 'review') return bot.review?.(errand.turn);
    const move = await bot.move(errand.turn);
    return { move, performance: bot.perform?.(errand.turn, move) } satisfies Thought;
  };
}

/** One session's side. It has one errand out at a time, so sessions take turns. `close` frees the bots that are left. */
export function thinkingBy(think: Think): NonNullable<Capabilities['thinking']> & { close(): void } {
  const open = new Set<BotName>();
  let last: Promise<unknown> = Promise.resolve();
  let closed = false;

  function send(errand: Errand): Promise<unknown> {
    const wanted = (): boolean => errand.to === 'close' || (errand.to === 'advise' ? !closed : open.has(errand.bot));
    const done = last.then(() => (wanted() ? think(errand) : null));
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
