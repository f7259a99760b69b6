// What a player does on a page, over the little that each engine's driver gives:
// `goto`, `reload`, `evaluate`, `type`, `mouse` and `screenshot`.
import { expect } from 'vitest';

/** Runs in the page. The middle of the control with this name, once nothing is in the way of pressing it. */
function placeOf(name) {
  const nameOf = (control) => control.getAttribute('aria-label') ?? control.innerText.trim();
  for (const control of document.querySelectorAll('button, a, label')) {
    if (!new RegExp(name, 'i').test(nameOf(control)) || control.matches(':disabled, [aria-disabled=true]')) continue;
    control.scrollIntoView({ block: 'nearest' });
    const { left, top, width, height } = control.getBoundingClientRect();
    const [x, y] = [left + width / 2, top + height / 2];
    if (control.contains(document.elementFromPoint(x, y))) return { x, y };
  }
  return `Nothing to press for ${name} in: ${document.body.innerText}`;
}

/** Runs in the page. The session's storage keeps them through a reload. */
function noteFaults() {
  const note = (fault) => (sessionStorage.faults = `${sessionStorage.faults ?? ''}${fault}\n`);
  addEventListener('error', ({ message }) => note(message));
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', ({ violatedDirective }) => note(violatedDirective));
}

export function visitorOn(page) {
  const call = (inPage, ...args) => page.evaluate(`(${inPage})(...${JSON.stringify(args)})`);
  const labels = () => [...document.querySelectorAll('[aria-label]')].map((part) => part.getAttribute('aria-label'));
  return {
    ...page,
    call,
    async goto(url) {
      await page.goto(url);
      await call(noteFaults);
    },
    async reload() {
      await page.reload();
      await call(noteFaults);
    },
    /** `name` is a pattern for the whole of a control's name. */
    async press(name) {
      let place;
      await expect.poll(async () => (place = await call(placeOf, `^(${name})$`))).toEqual(expect.any(Object));
      await page.mouse.move(place.x, place.y);
      await page.mouse.down();
      await page.mouse.up();
    },
    reads: (text) => expect.poll(() => page.evaluate('document.body.innerText')).toMatch(text),
    hasLabel: (label) => expect.poll(() => call(labels)).toContainEqual(expect.stringMatching(label)),
    faults: () => page.evaluate('sessionStorage.faults ?? ""'),
    overflow: () => page.evaluate('Math.max(0, document.documentElement.scrollWidth - innerWidth)'),
  };
}
