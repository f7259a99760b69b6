import type { Result } from '../kernel/index.ts';
import type { Command } from './commands.ts';

/**
 * What a seat asks of the referee. The round keeps a late request out of the next one. `n` rises with each request
 * of the seat, so that a repeat is known for one; there is no shared counter, so simultaneous moves both count.
 */
export type Request = { readonly round: number; readonly n: number } & (
  { readonly move: unknown } | { readonly command: Command }
);

const REMEMBERED = 16;

/** A seat's last refusals, so that a request sent again does not succeed only because time has passed. */
export class Refusals {
  #recent: readonly { readonly n: number; readonly request: Request; readonly answer: Result<never> }[] = [];

  remember(request: Request, answer: Result<never>): void {
    this.#recent = [...this.#recent.slice(1 - REMEMBERED), { n: request.n, request, answer }];
  }

  /** A second tab may use the same counter for something else, which is then no repeat. */
  answerTo(request: Request): Result<never> | undefined {
    return this.#recent.find((earlier) => earlier.n === request.n && sameJson(earlier.request, request))?.answer;
  }
}

export function sameJson(a: unknown, b: unknown): boolean {
  try {
    return JSON.stringify(a) === JSON.stringify(b);
  } catch {
    // Nested too deeply to write, which no move of any game is.
    return false;
  }
}
