import type { Clock } from '@crosscade/core/kernel';

export const clock: Clock = {
  now: () => Date.now(),
  after(delay, task) {
    const timer = setTimeout(task, delay);
    return () => clearTimeout(timer);
  },
};

export const delay = (time: number): Promise<void> => new Promise((go) => setTimeout(go, time));
