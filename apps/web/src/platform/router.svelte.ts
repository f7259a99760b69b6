import type { Route } from './routes.ts';
import { routeOf } from './routes.ts';

/** Follows the address bar, so plain links, Back and reload need no code of their own. */
export class Router {
  #hash = $state(location.hash);
  readonly route: Route = $derived(routeOf(this.#hash));

  constructor() {
    addEventListener('hashchange', () => (this.#hash = location.hash));
  }

  go(link: string): void {
    if (link !== location.hash) history.pushState(null, '', link);
    this.#hash = link;
  }

  /** For leaving a screen that Back should not return to. */
  replace(link: string): void {
    history.replaceState(null, '', link);
    this.#hash = link;
  }
}
