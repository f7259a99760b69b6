// A visitor's capabilities lead to no file, shell or socket. This is a second check, for a feature that forgets to ask them.
let sealed = false;

/** For the thread that serves visitors. Every thread has its own copy of this module. */
export function sealMachine(): void {
  sealed = true;
}

/** Comes first in whatever reaches the machine. */
export function assertOwnMachine(): void {
  if (sealed) throw new Error("A visitor's session has reached for the machine that it runs on.");
}
