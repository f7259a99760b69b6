// Sessions share a thread, so an error that nobody catches is traced to the one whose work it was, and ends that alone.
import { AsyncLocalStorage } from 'node:async_hooks';
import { crashLines } from '../platform/log.ts';

/** Whoever answers for some work. Timers and sockets that it began can outlive it, so it lets go when it is done. */
export interface Owner {
  crashed: ((error: unknown) => void) | null;
}

const owners = new AsyncLocalStorage<Owner>();

/** Runs the work so that its errors, and those of all that it starts, go to the owner. */
export function runAs(owner: Owner, work: () => void): void {
  try {
    owners.run(owner, work);
  } catch (error) {
    owner.crashed?.(error);
  }
}

/** For the whole thread. `report` hears of the errors that are nobody's. */
export function containCrashes(report: (lines: string[]) => void): void {
  const contain = (error: unknown): void => {
    const crashed = owners.getStore()?.crashed;
    if (crashed) crashed(error);
    else report(crashLines(error));
  };
  process.on('uncaughtException', contain).on('unhandledRejection', contain);
}
