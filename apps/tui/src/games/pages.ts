import type { PageAction } from '@crosscade/core/client';
import type { Arcade } from '../arcade.ts';
import type { Cabinet } from '../widgets/cabinet.ts';
import { terminalGames } from './registry.ts';
import type { OpenForm } from './terminal-game.ts';

/** A button for a page of a game's own, or none where the terminal has no screen for it. */
export function pageButtons(
  arcade: Arcade,
  cabinet: Cabinet,
  { game, id, label, about }: PageAction,
  form?: OpenForm,
): { label: string; detail?: string; run: () => void }[] {
  const open = terminalGames[game].pages?.[id];
  return open ? [{ label, detail: about, run: () => cabinet.holdInput(open(arcade, cabinet, form)) }] : [];
}
