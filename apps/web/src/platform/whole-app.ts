import { catalog } from '@crosscade/client';
import { webGames } from '../games/registry.ts';
import { hostAnswers } from './lounge-probe.ts';

/** Brings all that playing takes into this page. A failed import is never tried again, so the host is asked first. */
export async function loadWholeApp(): Promise<boolean> {
  if (!(await hostAnswers())) return false;
  await Promise.all([
    import('@crosscade/ai'),
    import('../screens/Setup.svelte'),
    import('../screens/LocalMatch.svelte'),
    import('../screens/Unfinished.svelte'),
    import('../screens/Tutorial.svelte'),
    import('../screens/Settings.svelte'),
    import('../screens/Help.svelte'),
    import('../screens/Farewell.svelte'),
    import('../screens/daily/Daily.svelte'),
    import('../screens/daily/DailyStart.svelte'),
    import('../screens/history/Stats.svelte'),
    import('../screens/history/PastMatches.svelte'),
    import('../screens/history/Replay.svelte'),
    import('../widgets/word-list/ListEditor.svelte'),
    import('@crosscade/client/word-list'),
    ...Object.values(catalog).flatMap((manifest) => [
      manifest.presenter(),
      manifest.daily?.load(),
      manifest.lists?.load(),
    ]),
    ...Object.values(import.meta.glob('../games/*/analysis/Analysis.svelte')).map((load) => load()),
    ...Object.values(webGames).flatMap(({ screen, formRow, pages = {} }) => [
      screen(),
      formRow?.(),
      ...Object.values(pages).map(({ load }) => load()),
    ]),
  ]);
  return true;
}
