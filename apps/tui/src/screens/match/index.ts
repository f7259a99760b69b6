import type { Action, LocalMatch, Replay, SomeLocalTable, SomeTable } from '@crosscade/core/client';
import { openReplay } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { battleshipBoard } from '../../games/battleship/board.ts';
import { tictactoeBoard } from '../../games/tictactoe/board.ts';
import { openTable } from '../../local-table.ts';
import type { Cabinet, Screen } from '../../widgets/cabinet.ts';
import { lazyMatch } from '../../widgets/lazy-screen.ts';
import type { Company } from './company.ts';
import { screenFor } from './match.ts';
import { exportAction } from './playback.ts';

export function matchScreen(
  arcade: Arcade,
  cabinet: Cabinet,
  table: SomeTable | SomeLocalTable,
  extras: readonly Action[] = [],
  company?: Company,
): Screen {
  const view = (replay: Replay): Result<void> => openViewer(arcade, cabinet, replay);
  const setting = { arcade, cabinet, extras, company, view };
  switch (table.game) {
    case 'battleship':
      return screenFor(setting, table, battleshipBoard(cabinet, table));
    case 'hangman':
      return lazyMatch(cabinet, async (standIn) => {
        const { hangmanBoard } = await import('../../games/hangman/board.ts');
        return screenFor(setting, table, hangmanBoard, standIn);
      });
    case 'tangram':
      return lazyMatch(cabinet, async (standIn) => {
        const { tangramBoard } = await import('../../games/tangram/board.ts');
        return screenFor(setting, table, tangramBoard(arcade, table), standIn);
      });
    case 'tictactoe':
      return screenFor(setting, table, tictactoeBoard(cabinet, table));
  }
}

/** A replay is a table like any other, so the game's own screen shows it. */
export function openViewer(arcade: Arcade, cabinet: Cabinet, replay: Replay): Result<void> {
  const table = openReplay(replay, arcade.world.clock);
  if (!table.ok) return table;
  cabinet.open(matchScreen(arcade, cabinet, table.value, [exportAction(arcade, cabinet, replay)]));
  return DONE;
}

/** With an `id`, it goes on with the match that was saved under it. */
export function localMatchScreen(arcade: Arcade, cabinet: Cabinet, match: LocalMatch, id?: string): Result<Screen> {
  const table = openTable(arcade, match, id);
  return table.ok ? ok(matchScreen(arcade, cabinet, table.value)) : table;
}
