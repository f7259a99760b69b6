import type { Action, Choices, LocalMatch, Replay, SomeLocalTable, SomeTable, Table } from '@crosscade/client';
import { openReplay } from '@crosscade/client';
import type { GameId } from '@crosscade/core/games';
import type { Result } from '@crosscade/core/kernel';
import { DONE, ok } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import { terminalGames } from '../../games/registry.ts';
import { openTable } from '../../local-table.ts';
import { newMatch } from '../../new-match.ts';
import type { Screen, ScreenStack } from '../../widgets/screen-stack.ts';
import type { LoungeExtras } from './lounge-extras.ts';
import type { Annotated } from './margin.ts';
import { screenFor } from './match.ts';
import { exportActions } from './playback.ts';

/** Stands in for a match whose code is still loading, and keeps the input for it. `load` is given the stand-in. */
function lazyMatch(screens: ScreenStack, load: (standIn: Screen) => Promise<Screen>): Screen {
  let loaded: Screen | null = null;
  const standIn: Screen = {
    kind: 'match',
    onInput: () => loaded?.onInput?.(),
    paste: (text) => loaded?.paste?.(text),
    situation: () => loaded?.situation?.() ?? '',
    takesLetters: () => loaded?.takesLetters?.() ?? false,
    help: () => loaded?.help?.(),
    cover: (covered) => loaded?.cover?.(covered),
    key: (key) => loaded?.key(key),
    draw: (canvas) => loaded?.draw(canvas),
    shown() {
      const showing = load(standIn).then((screen) => {
        loaded = screen;
        screens.redraw();
        return screen.shown?.();
      });
      screens.holdInput(showing.then(() => undefined));
      return () => void showing.then((hide) => hide?.());
    },
  };
  return standIn;
}

export function matchScreen(
  arcade: Arcade,
  screens: ScreenStack,
  table: SomeTable | SomeLocalTable,
  extras: readonly Action[] = [],
  loungeExtras?: LoungeExtras,
  margin?: Annotated,
): Screen {
  const view = (replay: Replay): Result<void> => openViewer(arcade, screens, replay);
  const context = { arcade, screens, extras, loungeExtras, margin, view };
  const screenAt = <K extends GameId>(typed: Table<K>): Screen =>
    lazyMatch(screens, async (standIn) =>
      screenFor(
        context,
        typed,
        await terminalGames[typed.game].board(arcade, screens, typed, (choices) => playOver(arcade, screens, choices)),
        standIn,
      ),
    );
  return screenAt(table);
}

/** A replay is a table like any other, so the game's own screen shows it. */
export function openViewer(arcade: Arcade, screens: ScreenStack, replay: Replay): Result<void> {
  const table = openReplay(replay, arcade.world.clock);
  if (!table.ok) return table;
  screens.open(matchScreen(arcade, screens, table.value, exportActions(arcade, screens, replay)));
  return DONE;
}

/** Opens the first of some replays of one deal. A key goes on to the next, and round again. */
export function openAnnotated(
  arcade: Arcade,
  screens: ScreenStack,
  [first, ...rest]: readonly Annotated[],
): Result<void> {
  if (!first) return DONE;
  const table = openReplay(first.replay, arcade.world.clock);
  if (!table.ok) return table;
  const swap = (): void => {
    screens.close(screen);
    openAnnotated(arcade, screens, [...rest, first]);
  };
  const extras = [
    ...(rest.length > 0 ? [{ label: 'Other player', key: 'o', run: swap }] : []),
    ...exportActions(arcade, screens, first.replay),
  ];
  const screen = matchScreen(
    arcade,
    screens,
    table.value,
    extras,
    undefined,
    first.notes.length > 0 ? first : undefined,
  );
  screens.open(screen);
  return DONE;
}

/** With an `id`, it goes on with the match that was saved under it. */
export function localMatchScreen(arcade: Arcade, screens: ScreenStack, match: LocalMatch, id?: string): Result<Screen> {
  const table = openTable(arcade, match, id);
  return table.ok ? ok(matchScreen(arcade, screens, table.value)) : table;
}

export function playOver(arcade: Arcade, screens: ScreenStack, choices: Choices): void {
  function open(match: LocalMatch): void {
    const opened = localMatchScreen(arcade, screens, match);
    if (opened.ok) screens.open(opened.value);
    else arcade.announce(opened.reason);
  }
  screens.holdInput(newMatch(arcade, choices).then(open));
}
