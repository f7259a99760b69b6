// Keeps the second half of a double press from acting on whatever the first has brought up.
import { canCommit, PressGuard, SECOND_PRESS } from '@crosscade/client';
import type { Attachment } from 'svelte/attachments';

const CONTROLS = 'a, button, label, summary';

/** How far from its first tap a finger may land, in pixels. */
const WOBBLE = 32;

/** Long enough for the click that follows a release. */
const AFTER_RELEASE = 50;

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** An unseen patch over the place of the last press, which is put there only if that control goes, moves or changes. */
class Shield {
  readonly #patch = Object.assign(document.createElement('div'), { className: 'shield', popover: 'manual' });
  readonly #changes = new MutationObserver(() => this.#look());
  #isUnchanged = (): boolean => true;
  #timer?: number;

  constructor() {
    for (const type of ['pointerdown', 'mousedown', 'pointerup', 'pointercancel', 'click'])
      addEventListener(type, (event) => this.#hear(event as MouseEvent), { capture: true });
  }

  #hear(event: MouseEvent): void {
    const { type, target, detail } = event;
    if (target === this.#patch) {
      swallow(event);
      // Lifted under a finger, it would hand the rest of that tap to what lies below.
      if (type === 'pointerdown') clearTimeout(this.#timer);
      else this.#liftIn(AFTER_RELEASE);
      return;
    }
    const control = type === 'click' && detail > 0 && target instanceof Element && target.closest(CONTROLS);
    if (control) this.#watch(control, event);
  }

  #watch(control: Element, { clientX: x, clientY: y }: MouseEvent): void {
    // Neighbours stay free, for whoever is quick over a keyboard or a grid.
    const box = control.getBoundingClientRect();
    const [left, top] = [Math.max(box.left, x - WOBBLE), Math.max(box.top, y - WOBBLE)];
    const [width, height] = [Math.min(box.right, x + WOBBLE) - left, Math.min(box.bottom, y + WOBBLE) - top];
    const words = control.textContent;
    this.#patch.remove();
    Object.assign(this.#patch.style, {
      left: `${left}px`,
      top: `${top}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
    this.#isUnchanged = () => control.contains(document.elementFromPoint(x, y)) && control.textContent === words;
    this.#changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    this.#liftIn(SECOND_PRESS);
  }

  #look(): void {
    // All that is outside an open dialog lets presses through.
    const parent = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document.body;
    if (this.#patch.parentElement === parent || this.#isUnchanged()) return;
    parent.append(this.#patch);
    this.#patch.showPopover?.();
  }

  #liftIn(delay: number): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => {
      this.#changes.disconnect();
      this.#patch.remove();
    }, delay);
  }
}

/** Keys are held back only on a screen that has play to lose, which says so with `data-situation`. */
function guardKeys(): void {
  const guard = new PressGuard();
  const hear = (event: KeyboardEvent): void => {
    const key = event.key === ' ' ? 'space' : String(event.key).toLowerCase();
    const screen = document.querySelector<HTMLElement>('[data-situation]');
    const landsOn = [screen, screen?.dataset.situation, document.querySelector('dialog[open]')];
    if (guard.isSlip(key, landsOn, performance.now()) && screen && canCommit(key)) swallow(event);
  };
  addEventListener('keydown', hear, { capture: true });
}

export function guardAgainstSecondPresses(): void {
  new Shield();
  guardKeys();
}

/** Ignores presses for a moment, for controls that appear by themselves, perhaps under a finger aimed at something else. */
export const settleFirst: Attachment<HTMLElement> = (element) => {
  element.toggleAttribute('data-unsettled', true);
  const timer = setTimeout(() => element.removeAttribute('data-unsettled'), SECOND_PRESS);
  return () => clearTimeout(timer);
};
