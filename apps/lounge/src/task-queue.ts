/** Runs tasks one at a time, in the order given. One that fails does not stop the next. */
export class TaskQueue {
  #last: Promise<unknown> = Promise.resolve();

  /** Resolves once the tasks given so far have ended. */
  async idle(): Promise<void> {
    await this.#last;
  }

  run<T>(task: () => T | Promise<T>): Promise<T> {
    const done = this.#last.then(task);
    this.#last = done.catch(() => undefined);
    return done;
  }
}
