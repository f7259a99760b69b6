import type { ServingLounge } from './lounge-probe.ts';
import type { TabSession } from './tab-session.svelte.ts';

/** The search for a lounge, which goes on in the background. */
export class LoungeSearch {
  found = $state.raw<TabSession | null>(null);
  pending = $state(true);
  readonly ended: Promise<void>;

  constructor(answer: Promise<ServingLounge | null>, visit: (serving: ServingLounge) => TabSession) {
    this.ended = answer.then((serving) => {
      this.found = serving && visit(serving);
      this.pending = false;
    });
  }
}
