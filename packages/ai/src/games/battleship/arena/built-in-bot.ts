import { games } from '@crosscade/core/games';
import type { BattleshipOptions, BattleshipView, Shot } from '@crosscade/core/games/battleship';
import { cellName, hasFiredAt, roster, RULES, SIZE } from '@crosscade/core/games/battleship';
import type { Result } from '@crosscade/core/kernel';
import { ok, parse, refuse } from '@crosscade/core/kernel';
import type { Answer, Responder } from '../../../arena/bot-game.ts';
import type { Fields } from '../../../arena/wire.ts';
import { fieldsOf, listOf } from '../../../arena/wire.ts';
import type { Bot, Turn } from '../../../bot.ts';
import type { Level } from '../../../levels.ts';
import { LEVEL_NAMES } from '../../../levels.ts';
import { battleshipBot } from '../bot.ts';
import { readCell, readFleet, writeShips } from './bot-protocol.ts';

/** The bot's side of the protocol, played by a built-in level. */
export class BuiltInBot implements Responder {
  readonly #level: Level;
  #bot: Bot<'battleship'>;
  #options: BattleshipOptions = RULES.classic;
  /** What the other side calls each ship, in the order of the fleet. */
  #names: readonly unknown[] = roster(RULES.classic).map(({ name }) => name);
  #round = 1;

  constructor(level: Level) {
    this.#level = level;
    this.#bot = battleshipBot(level, '0');
  }

  answer(message: Fields): Answer | Promise<Answer> {
    switch (message.type) {
      case 'hello':
        return this.#hello(message);
      case 'place':
        this.#round = typeof message.round === 'number' ? message.round : this.#round + 1;
        return this.#move({ placed: [false, false], first: null });
      case 'shoot': {
        const shots = this.#readShots(message.shots);
        return shots.ok ? this.#move({ shots: shots.value }) : shots;
      }
      case 'end':
        return this.#end(message);
      default:
        return ok(null);
    }
  }

  #hello({ seed = 0, rules }: Fields): Answer {
    const { size = SIZE, shootAgain = false, touching = true, fleet } = fieldsOf(rules);
    if (size !== SIZE) return refuse(`This bot plays Battleship on ${SIZE} by ${SIZE} only.`);
    const ships = listOf(fleet) ?? roster(RULES.classic);
    const written = { shootAgain, touching, fleet: ships.map(({ length }) => length) };
    const options = parse(games.battleship.schemas.options, written, 'set of rules');
    if (!options.ok) return options;
    this.#options = options.value;
    this.#names = ships.map(({ name }) => name);
    this.#bot = battleshipBot(this.#level, JSON.stringify(seed));
    return ok({ name: LEVEL_NAMES[this.#level] });
  }

  async #move(known: Partial<BattleshipView>): Promise<Answer> {
    const move = await this.#bot.move(this.#turn(known));
    if (move.type === 'fire') return ok({ at: cellName(move.cell) });
    if (move.type === 'volley') return refuse('The bot protocol has no Salvo.');
    const ours = roster(this.#options).map(({ name }) => name);
    const ships = writeShips(move.ships).map((ship) => ({ ...ship, name: this.#names[ours.indexOf(ship.name)] }));
    return ok({ ships });
  }

  /** After a forfeit the fleet may be missing, and then there is nothing to learn. */
  #end({ enemyFleet, won }: Fields): Answer {
    const taken: string[] = [];
    const ships = listOf(enemyFleet)?.map((ship) => ({ ...ship, name: this.#claim(ship.name, taken) }));
    const fleet = readFleet(ships, this.#options);
    if (fleet.ok) this.#bot.review?.({ ...this.#turn({ fleets: [null, fleet.value] }), won: won === true });
    return ok(null);
  }

  #readShots(written: unknown): Result<Shot[]> {
    const list = listOf(written);
    if (!list) return refuse('A "shoot" needs its list of "shots".');
    const [shots, sunk]: [Shot[], string[]] = [[], []];
    for (const shot of list) {
      const at = readCell(shot);
      if (!at.ok) return at;
      const fired = { by: 0, cell: at.value } as const;
      const ship = shot.result === 'sunk' ? this.#claim(shot.ship, sunk) : undefined;
      if (hasFiredAt(shots, 0, at.value)) shots.push({ ...fired, result: 'repeat' });
      else if (ship !== undefined) shots.push({ ...fired, result: 'sunk', ship });
      else if (shot.result === 'hit' || shot.result === 'miss') shots.push({ ...fired, result: shot.result });
      else return refuse('A result is "miss", "hit", or "sunk" with the name of a ship that was afloat.');
    }
    return ok(shots);
  }

  /** Our name for one of their ships, which is added to those taken: two of theirs may go by one name. */
  #claim(theirs: unknown, taken: string[]): string | undefined {
    const ship = roster(this.#options).find(
      ({ name }, index) => this.#names[index] === theirs && !taken.includes(name),
    );
    if (ship) taken.push(ship.name);
    return ship?.name;
  }

  #turn(known: Partial<BattleshipView>): Turn<'battleship'> {
    const view = { options: this.#options, placed: [true, true], first: 0, fleets: [null, null], shots: [] } as const;
    return { view: { ...view, ...known }, seat: 0, round: this.#round, at: 0 };
  }
}
