import { expect, onTestFinished } from 'vitest';
import { processClock } from '../../../apps/lounge/src/ports.ts';
import { openStore } from '../../../apps/lounge/src/store/open.ts';
import { dial, enter, seatTogether } from '../../../apps/lounge/src/testing/harness.ts';
import { termsSchema, until } from '../../../packages/client/src/index.ts';
import { pick, seededRng, unwrap } from '../../../packages/core/src/kernel/index.ts';

const SERIES = termsSchema.parse({ game: 'tictactoe', options: {}, rounds: 999 });
const CELLS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

/** Clients on this clock retry, and give up on a silent socket, five times as soon. */
const hasty = { now: processClock.now, after: (delay, task) => processClock.after(delay / 5, task) };

/**
 * Pairs of real clients that play tic-tac-toe as fast as the lounge lets them, and note every answer.
 * `route` gives the address for each connection, as a load balancer would.
 */
export async function league({ pairs, route, seed }) {
  const rng = seededRng(seed);
  const tally = { acknowledged: [], refusals: [] };
  const device = { dial: (_url, events) => dial(route(), events) };
  let hurry = false;
  const clock = { now: processClock.now, after: (delay, task) => (hurry ? hasty : processClock).after(delay, task) };
  const seats = [];
  for (let pair = 0; pair < pairs; pair++) {
    const clients = [];
    for (const side of 'AB') clients.push(await enter({ localUrl: route() }, `${side}${pair}`, { ...device, clock }));
    const tables = await seatTogether(...clients, SERIES);
    seats.push(...tables.map((table, seat) => ({ table, seat, client: clients[seat] })));
  }
  hurry = true;

  let stop;
  const stopped = new Promise((resolve) => (stop = resolve));
  onTestFinished(() => stop(null));
  async function playOn({ table, seat }) {
    const asked = ({ actors, commands }) => actors.includes(seat) || ['ready', 'rematch'].includes(commands[0]);
    for (let now; (now = await Promise.race([stopped, until(table, asked)]));) {
      const free = CELLS.filter((cell) => !now.view.moves.includes(cell));
      const cell = now.ending ? null : pick(rng, free);
      const answer = await (cell ? table.play({ cell }) : table.command(now.commands[0]));
      if (!answer.ok) tally.refusals.push(answer.reason);
      else if (cell) tally.acknowledged.push(`${table.id} round ${now.round} seat ${seat} cell ${cell}`);
    }
  }
  const playing = Promise.all(seats.map(playOn));

  const patiently = { timeout: 60_000, interval: 2 };
  return {
    tally,
    seats,
    async moves(count) {
      const wanted = tally.acknowledged.length + count;
      await expect.poll(() => tally.acknowledged.length, patiently).toBeGreaterThanOrEqual(wanted);
    },
    /** Until no match is stuck. */
    async allMove() {
      const from = tally.acknowledged.length;
      const moved = () => new Set(tally.acknowledged.slice(from).map((move) => move.split(' ')[0])).size;
      await expect.poll(moved, patiently).toBe(pairs);
    },
    async stop() {
      stop(null);
      await playing;
    },
    /** The moves in the logs, written as the acknowledged ones are. With SQLite, the lounge must have ended. */
    async stored(place) {
      const store = unwrap(await openStore(place));
      const logs = await Promise.all([...new Set(seats.map(({ table }) => table.id))].map((id) => store.match(id)));
      await store.close();
      return logs.flatMap(({ id, events }) => {
        let round = 0;
        return events.flatMap(({ type, seat, move }) => {
          if (type === 'deal') round++;
          return type === 'move' ? `${id} round ${round} seat ${seat} cell ${move.cell}` : [];
        });
      });
    },
  };
}
