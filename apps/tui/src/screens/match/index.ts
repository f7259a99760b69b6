import type { Action, LocalMatch, Replay, SomeLocalTable, SomeTable, Table } from '@crosscade/core/client';
import { openReplay } from '@crosscade/core/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { terminalGames } from '../../games/registry.ts';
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
  const screenAt = <K extends GameId>(typed: Table<K>): Screen =>
    lazyMatch(cabinet, async (standIn) =>
      screenFor(setting, typed, await terminalGames[typed.game].board(arcade, cabinet, typed), standIn),
    );
  return screenAt(table);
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
