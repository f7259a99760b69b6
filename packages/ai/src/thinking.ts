/** A long computation that stops every few milliseconds, so that whoever runs it can let a screen draw. */
export type Thinking<T> = Generator<void, T, void>;

/** Resolves once other work has had its turn. */
export type Breathe = () => Promise<void>;

/** Without `breathe`, it is thought out in one go. */
export async function thinkOut<T>(thinking: Thinking<T>, breathe?: Breathe): Promise<T> {
  for (let step = thinking.next(); ; step = thinking.next()) {
    if (step.done) return step.value;
    if (breathe) await breathe();
  }
}
