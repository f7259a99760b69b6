import { untrack } from 'svelte';
import { on } from 'svelte/events';
import { createSubscriber, SvelteSet } from 'svelte/reactivity';

const dialogs = new SvelteSet<Element>();

const followVisibility = createSubscriber((update) => on(document, 'visibilitychange', update));

/** Counts a dialog as open until the returned function is called. */
export function noteDialog(dialog: Element): () => void {
  untrack(() => dialogs.add(dialog));
  return () => void dialogs.delete(dialog);
}

/** Whether the screen is out of sight: behind a dialog, or in a tab that is not in front. */
export function isCovered(): boolean {
  followVisibility();
  return dialogs.size > 0 || document.hidden;
}
