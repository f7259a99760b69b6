import type { Action } from '@crosscade/client';

interface AnalysisState {
  readonly open: boolean;
  /** The button that opens it, while it is on offer. */
  readonly actions: readonly Action[];
  readonly close: () => void;
}

/** Whether a round's analysis is showing. It closes when it is no longer on offer, as when the next round starts. */
export function useAnalysis(offered: () => boolean): AnalysisState {
  let open = $state(false);
  const action: Action = { label: 'Analysis', key: 'a', run: () => void (open = true) };
  const close = (): void => void (open = false);
  $effect(() => {
    if (!offered()) close();
  });
  return {
    get open() {
      return open;
    },
    get actions() {
      return offered() ? [action] : [];
    },
    close,
  };
}
