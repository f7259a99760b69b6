import { untrack } from 'svelte';

const MOST_KEPT = 8;

/** What the live region holds. Lines are added and not replaced, so a quick second one does not cut off the first. */
export class Announcer {
  lines = $state.raw<readonly { readonly id: number; readonly text: string }[]>([]);
  #said = 0;

  say(text: string): void {
    // An effect that speaks must not come to depend on what has been said.
    this.lines = [...untrack(() => this.lines), { id: ++this.#said, text }].slice(-MOST_KEPT);
  }

  clear(): void {
    this.lines = [];
  }
}
