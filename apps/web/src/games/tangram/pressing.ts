import type { Attachment } from 'svelte/attachments';

/** Like `onclick`, but also for a second finger while the first is dragging, which a browser makes no click of. */
export function onPress(run: () => void): Attachment<HTMLElement> {
  return (button) => {
    const listening = new AbortController();
    let bySecondFinger = false;
    const press = ({ isPrimary }: PointerEvent): void => {
      bySecondFinger = !isPrimary;
      if (bySecondFinger) run();
    };
    const click = ({ detail }: MouseEvent): void => {
      if (!bySecondFinger || detail === 0) run();
    };
    button.addEventListener('pointerdown', press, { signal: listening.signal });
    button.addEventListener('click', click, { signal: listening.signal });
    return () => listening.abort();
  };
}
