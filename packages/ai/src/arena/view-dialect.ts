// The bot protocol that follows from a game's schemas: a bot gets the lounge protocol's view, and answers with its move.
import type { GameId } from '@crosscade/core/games';
import { games } from '@crosscade/core/games';
import { ok, parse, refuse, seatSchema, wholeNumber } from '@crosscade/core/kernel';
import * as z from 'zod/mini';
import type { Bot } from '../bot.ts';
import type { Level } from '../levels.ts';
import { LEVEL_NAMES } from '../levels.ts';
import type { Dialect, Responder } from './bot-game.ts';

type Maker<K extends GameId> = (level: Level, seed: string) => Bot<K>;

function responderFor<K extends GameId>(game: K, makeBot: Maker<K>, level: Level): Responder {
  const request = z.object({ round: z._default(wholeNumber(0), 1), seat: z._default(seatSchema, 0) });
  let bot = makeBot(level, '0');
  return {
    async answer(message) {
      if (message.type === 'hello') {
        bot = makeBot(level, JSON.stringify(message.seed ?? 0));
        return ok({ name: LEVEL_NAMES[level] });
      }
      if (message.type !== 'move') return ok(null);
      const [asked, view] = [parse(request, message, 'request'), parse(games[game].schemas.view, message.view, 'view')];
      if (!asked.ok) return asked;
      return view.ok ? ok({ move: await bot.move({ ...asked.value, view: view.value, at: 0 }) }) : view;
    },
  };
}

export const viewDialect = <K extends GameId>(game: K, makeBot: Maker<K>): Dialect<K> => ({
  hello: (options, seed) => ({ type: 'hello', protocol: 1, game, seed, options }),
  ask: ({ round, seat, view }) => ({ type: 'move', round, seat, view }),
  read: ({ move }) =>
    move === undefined
      ? refuse('The move is missing: reply with {"move":{…}}.')
      : parse(games[game].schemas.move, move, 'move'),
  end: ({ round, verdict, view }) => ({ type: 'end', round, verdict, view }),
  responder: (level) => responderFor(game, makeBot, level),
});
