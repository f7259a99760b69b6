import type { Attachment } from 'svelte/attachments';

/** Gives an element the focus when it appears. It waits a moment, for a dialog around it to open. */
export const takeFocus: Attachment<HTMLElement> = (element) => {
  queueMicrotask(() => element.focus({ preventScroll: true }));
};
