import type { Route } from './routes.ts';
import { routeOf } from './routes.ts';

/** Follows the address bar, so plain links, Back and reload need no code of their own. */
export class Router {
  #hash = $state(location.hash);
  readonly route: Route = $derived(routeOf(this.#hash));

  constructor() {
    addEventListener('hashchange', () => (this.#hash = location.hash));
  }

  /** What the last screen handed on. It is kept in the history, so it outlives a reload and Back. */
  get luggage(): unknown {
    return history.state as unknown;
  }

  go(link: string, luggage: unknown = null): void {
    if (link !== location.hash) history.pushState(luggage, '', link);
    this.#hash = link;
  }

  /** For leaving a screen that Back should not return to. */
  replace(link: string): void {
    history.replaceState(null, '', link);
    this.#hash = link;
  }
}
