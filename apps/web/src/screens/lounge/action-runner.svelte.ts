import type { LobbyAction, Outcome } from '@crosscade/client';
import { onReconnect } from '../../platform/reconnecting.svelte.ts';

/** Runs one panel's actions, and keeps the last refusal. `ActionStatus` draws it. */
export class ActionRunner {
  /** The one that is asking for something. */
  asking = $state.raw<LobbyAction | null>(null);
  refusal = $state<string | null>(null);
  /** The share of a long order that has been sent, while one is on its way. */
  sent = $state<number | null>(null);
  /** Counts the actions run, for lists that have to be fetched again after each. */
  runs = $state(0);

  constructor() {
    onReconnect(() => (this.refusal = null));
  }

  start(action: LobbyAction): void {
    if (this.sent !== null) return;
    if (action.asks === 'nothing') void this.finish(action.run());
    else this.asking = action;
  }

  readonly close = (): void => void (this.asking = null);

  counting(outcome: Outcome): Outcome {
    return outcome.finally(() => this.runs++);
  }

  upload(send: (onProgress: (share: number) => void) => Outcome): Promise<void> {
    this.sent = 0;
    return this.finish(send((share) => (this.sent = share)));
  }

  async finish(outcome: Outcome): Promise<void> {
    this.close();
    const answer = await this.counting(outcome);
    [this.sent, this.refusal] = [null, answer.ok ? null : answer.reason];
  }
}
