import type { GameId } from '@crosscade/core/games';
import { refuse } from '@crosscade/core/kernel';
import type { Level } from '../levels.ts';
import type { Answer, Responder } from './bot-game.ts';
import { BOT_GAME_IDS, botGame } from './games.ts';
import { readLine } from './wire.ts';

/** A level that answers lines of the protocol. Each `hello` may name any of `games`, and until one does it is the first. */
export function builtInBot(level: Level, games: readonly GameId[] = BOT_GAME_IDS): (line: string) => Promise<Answer> {
  const responders = new Map<unknown, Responder>(games.map((game) => [game, botGame(game).dialect.responder(level)]));
  let playing: unknown = games[0];
  return async (line) => {
    const message = readLine(line);
    if (!message.ok) return message;
    if (message.value.type === 'hello') playing = message.value.game ?? games[0];
    try {
      return await (responders.get(playing)?.answer(message.value) ??
        refuse(`This bot plays only ${games.join(', ')}.`));
    } catch {
      return refuse('No move fits that message: check that it could have come from a round in play.');
    }
  };
}
