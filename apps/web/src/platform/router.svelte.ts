import type { Route } from './routes.ts';
import { routeOf } from './routes.ts';

/** Follows the address bar, so plain links, Back and reload need no code of their own. */
export class Router {
  #hash = $state(location.hash);
  #previous: string | null = null;
  readonly route: Route = $derived(routeOf(this.#hash));

  constructor() {
    addEventListener('hashchange', () => this.#arrive(location.hash));
  }

  /** What the last screen handed on. It is kept in the history, so it outlives a reload and Back. */
  get historyState(): unknown {
    return history.state as unknown;
  }

  go(link: string, historyState: unknown = null): void {
    if (link !== location.hash) history.pushState(historyState, '', link);
    this.#arrive(link);
  }

  /** For leaving a screen that Back should not return to. */
  replace(link: string, historyState: unknown = null): void {
    history.replaceState(historyState, '', link);
    this.#previous = null;
    this.#hash = link;
  }

  /** Returns to the screen before this one, or to `otherwise` if this one was opened by its address. */
  retreat(otherwise: string): void {
    this.replace(this.#previous ?? otherwise);
  }

  #arrive(link: string): void {
    if (link !== this.#hash) this.#previous = this.#hash;
    this.#hash = link;
  }
}
