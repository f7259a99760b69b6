import { RULES, shotsBy } from '@crosscade/core/games/battleship';
import { ok, other } from '@crosscade/core/kernel';
import type { BotGame, Dialect } from '../../arena/bot-game.ts';
import type { ToBot } from './arena/bot-protocol.ts';
import { hello, readCell, readFleet, writeShips, writeShots } from './arena/bot-protocol.ts';
import { BuiltInBot } from './arena/built-in-bot.ts';
import { MOST_SHOTS } from './arena/duel.ts';

const dialect: Dialect<'battleship'> = {
  hello,
  ask: ({ view, seat, round }): ToBot =>
    view.placed[seat] ? { type: 'shoot', shots: writeShots(shotsBy(view.shots, seat)) } : { type: 'place', round },
  read(reply, { view, seat }) {
    if (view.placed[seat]) {
      const cell = readCell(reply);
      return cell.ok ? ok({ type: 'fire', cell: cell.value }) : cell;
    }
    const fleet = readFleet(reply.ships, view.options);
    if (!fleet.ok) return fleet;
    return ok({ type: 'place', ships: fleet.value.map(({ name, at, direction }) => ({ name, at, direction })) });
  },
  end: ({ view, seat, round, verdict }): ToBot => ({
    type: 'end',
    round,
    won: verdict === 'won',
    enemyFleet: writeShips(view.fleets[other(seat)] ?? []),
  }),
  responder: (level) => new BuiltInBot(level),
};

export const battleship: BotGame<'battleship'> = {
  dialect,
  options: RULES.classic,
  rules: RULES,
  neverDrawn: true,
  measure: {
    heading: 'Shots to win',
    name: 'Shots',
    of: ({ view, seat, verdict }) => (verdict === 'won' ? shotsBy(view.shots, seat).length : null),
  },
  stalled: ({ shots }, seat) =>
    shots.length >= MOST_SHOTS && shotsBy(shots, seat).length >= MOST_SHOTS
      ? `It has not sunk the fleet in ${MOST_SHOTS} shots.`
      : null,
};
