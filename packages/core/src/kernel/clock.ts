export type Millis = number;

export type Cancel = () => void;

export interface Clock {
  /** Whole milliseconds, counted from the same moment in every run. */
  now(): Millis;
  after(delay: Millis, task: () => void): Cancel;
}
