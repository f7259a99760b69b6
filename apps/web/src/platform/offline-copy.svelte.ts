type Keeping = 'for good' | 'for this visit';

/** Whether this device could play without its network, and the way to make it so. */
export class OfflineCopy {
  state = $state<'unknown' | 'absent' | 'fetching' | 'failed' | 'ready'>('unknown');
  lasts = $state<Keeping>('for good');
  #fetch = (): Promise<boolean> => Promise.resolve(false);

  offer(fetch: () => Promise<boolean>, lasts: Keeping): void {
    [this.#fetch, this.lasts, this.state] = [fetch, lasts, 'absent'];
  }

  async fetch(): Promise<void> {
    if (this.state === 'fetching' || this.state === 'ready') return;
    this.state = 'fetching';
    this.state = (await this.#fetch().catch(() => false)) ? 'ready' : 'failed';
  }
}
