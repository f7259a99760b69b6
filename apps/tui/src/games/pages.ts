import type { PageAction } from '@crosscade/client';
import type { Arcade } from '../arcade.ts';
import type { ScreenStack } from '../widgets/screen-stack.ts';
import { terminalGames } from './registry.ts';
import type { OpenForm } from './terminal-game.ts';

/** A button for a page of a game's own, or none where the terminal has no screen for it. */
export function pageButtons(
  arcade: Arcade,
  screens: ScreenStack,
  { game, id, label, about, needsFiles }: PageAction,
  form?: OpenForm,
): { label: string; detail?: string; run: () => void }[] {
  const open = needsFiles && !arcade.can.files ? undefined : terminalGames[game].pages?.[id];
  return open ? [{ label, detail: about, run: () => screens.holdInput(open(arcade, screens, form)) }] : [];
}
