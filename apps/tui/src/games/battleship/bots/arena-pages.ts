import type { Played } from '@crosscade/ai/arena';
import { evidenceSchema, starterOf } from '@crosscade/ai/arena';
import { CELLS, roster, shotsBy } from '@crosscade/core/games/battleship';
import { must, other, pairOf, perSeat, SEATS } from '@crosscade/core/kernel';
import * as z from 'zod/mini';
import type { ArenaPages } from '../../terminal-game.ts';
import { roundLines } from './arena-show.ts';

type Mark = readonly [cell: number, flag: boolean];

/** The fleets, the shots, the loser's fault, and the notes by their move. */
const packedSchema = z.tuple([
  pairOf(z.string()),
  z.string(),
  z.optional(z.nullable(evidenceSchema)),
  z.optional(z.record(z.string(), z.string())),
]);

/** A ship or a shot takes one byte: its cell, and a flag for lying down the grid or for the second seat. */
const packed = (marks: readonly Mark[]): string =>
  Buffer.from(marks.map(([cell, flag]) => cell + (flag ? CELLS.length : 0))).toString('base64');

const unpacked = (text: string): Mark[] =>
  [...Buffer.from(text, 'base64')].map((byte) => [byte % CELLS.length, byte >= CELLS.length]);

export const arenaPages: ArenaPages<'battleship'> = {
  pack({ moves, forfeit }) {
    const fleets = perSeat((owner) => {
      const ships = moves.flatMap(({ seat, move }) => (seat === owner && move.type === 'place' ? move.ships : []));
      return packed(ships.map(({ at, direction }) => [at, direction === 'down']));
    });
    const shots = packed(
      moves.flatMap(({ seat, move }): Mark[] => (move.type === 'fire' ? [[move.cell, seat === 1]] : [])),
    );
    const notes = moves.flatMap((played, index) =>
      played.notes === undefined ? [] : [[index, played.notes] as const],
    );
    return forfeit || notes.length > 0 ? [fleets, shots, forfeit ?? null, Object.fromEntries(notes)] : [fleets, shots];
  },
  unpack(entry, { options }, round, winner) {
    const [fleets, shots, fault, notes = {}] = packedSchema.parse(entry);
    const placings = SEATS.filter((seat) => fleets[seat] !== '').map((seat): Played<'battleship'> => {
      const ships = unpacked(fleets[seat]).map(
        ([at, down], index) =>
          ({ name: must(roster(options)[index], 'a ship').name, at, direction: down ? 'down' : 'across' }) as const,
      );
      return { seat, move: { type: 'place', ships } };
    });
    const firings = unpacked(shots).map(([cell, second]): Played<'battleship'> => ({
      seat: second ? 1 : 0,
      move: { type: 'fire', cell },
    }));
    return {
      setup: { options, first: starterOf(round, 2) },
      moves: [...placings, ...firings].map((played, index) => ({ ...played, notes: notes[index] })),
      forfeit: fault ? { ...fault, seat: other(winner) } : undefined,
    };
  },
  lines: ({ fleets, shots }, names) => roundLines({ names, shots, fleets: perSeat((seat) => fleets[seat] ?? []) }),
  victory: ({ shots }, winner) => `wins in ${shotsBy(shots, winner).length} shots`,
};
