import type { Trace } from '@crosscade/client';

const MOST_LINES = 2_000;

/** An error's message may quote what was typed or dealt, so the log gets only its kind and where it was thrown. */
function placeOf(error: unknown): string {
  if (!(error instanceof Error)) return 'no details';
  const frames = error.stack?.match(/[\w.-]+\.js:\d+:\d+/g) ?? [];
  return [error.name, ...frames].join(' < ');
}

/** The troubleshooting log. It lives in the page alone, and so starts afresh with each load. */
export class DebugLog {
  readonly #heading = `Crosscade in ${navigator.userAgent}, ${isSecureContext ? 'secure' : 'insecure'} context`;
  readonly #lines: string[] = [];

  constructor() {
    addEventListener('error', ({ error }) => this.trace(`error: ${placeOf(error)}`));
    addEventListener('unhandledrejection', ({ reason }) => this.trace(`rejection: ${placeOf(reason)}`));
    addEventListener('online', () => this.trace('online'));
    addEventListener('offline', () => this.trace('offline'));
  }

  readonly trace: Trace = (event) => {
    if (this.#lines.push(`${new Date().toISOString()} ${event}`) > MOST_LINES) this.#lines.shift();
  };

  get text(): string {
    return [this.#heading, ...this.#lines, ''].join('\n');
  }
}
