import type { Key } from '@crosscade/client';

/** Tab is missing on purpose: it belongs to the browser, and a game that took it would be a trap. */
const NAMED: Readonly<Record<string, Key | undefined>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
  Enter: 'enter',
  ' ': 'space',
  Backspace: 'backspace',
  Escape: 'escape',
  Home: 'home',
  End: 'end',
};

const SLIDING: readonly Key[] = ['left', 'right', 'up', 'down', 'home', 'end'];

function worksControl(key: Key, target: EventTarget | null): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('input[type=range]')) return SLIDING.includes(key);
  if (target.matches('input, textarea')) return true;
  if (key === 'up' || key === 'down') return target.matches('[data-scrolls]');
  return (key === 'enter' || key === 'space') && target.matches('a, button:not([data-cell])');
}

/** The key as the terminal would name it, or null when it is meant for the browser, a dialog or a focused control. */
export function gameKey(event: KeyboardEvent): Key | null {
  const shortcut = (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  if (shortcut || event.defaultPrevented || document.querySelector('dialog[open]')) return null;
  const key = NAMED[event.key] ?? ([...event.key].length === 1 ? event.key : null);
  return key === null || worksControl(key, event.target) ? null : key;
}
