import type { Attachment } from 'svelte/attachments';

/** Whether the next key is meant for a chat. */
export const isChatting = (): boolean => Boolean(document.activeElement?.closest('[data-chat]'));

/** Gives an element the focus when it appears, unless that cuts into a chat. It waits for a dialog around it to open. */
export const takeFocus: Attachment<HTMLElement> = (element) => {
  queueMicrotask(() => isChatting() || element.focus({ preventScroll: true }));
};
