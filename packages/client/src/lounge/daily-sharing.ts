import type { Cancel, Result } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import type { DailyResult, DailyRow } from '@crosscade/core/protocol';
import { dayAt } from '../daily/days.ts';
import { DAILY_JOURNAL, DailyResults } from '../daily/results.ts';
import type { Login } from './login.ts';
import type { Requests } from './requests.ts';

/** Keeps a lounge told of what this device has made of today's puzzles. */
export class DailySharing {
  readonly #login: Login;
  readonly #requests: Requests;
  #taken = false;
  #stop: Cancel | undefined;

  constructor(login: Login, requests: Requests) {
    this.#login = login;
    this.#requests = requests;
  }

  /** After each welcome. A lounge that does not say that it `takes` results would hang up on them. */
  start(takes: boolean): void {
    this.stop();
    this.#taken = takes;
    if (!takes) return;
    this.#stop = this.#login.documents.whenAppended(DAILY_JOURNAL, () => void this.#tell());
    void this.#tell();
  }

  stop(): void {
    this.#stop?.();
  }

  /** Everybody's results of today, this player's among them. */
  async rows(): Promise<Result<readonly DailyRow[]>> {
    if (!this.#taken) return ok([]);
    const answer = await this.#requests.ask({ type: 'daily', ...(await this.#own()) });
    return answer.ok ? ok(answer.value.daily) : answer;
  }

  async #tell(): Promise<void> {
    const own = await this.#own();
    if (own.results.length > 0) await this.#requests.ask({ type: 'daily', ...own });
  }

  /** A bot shares its owner's device, but not their results. */
  async #own(): Promise<{ day: string; results: DailyResult[] }> {
    const { documents, clock, client } = this.#login;
    const day = dayAt(clock.now());
    const kept = client === 'bot' ? [] : (await DailyResults.load(documents)).on(day);
    return {
      day,
      results: kept.flatMap(({ game, verdict, score, onTheDay }) => (onTheDay ? { game, verdict, score } : [])),
    };
  }
}
