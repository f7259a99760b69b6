/** Unlike `randomUUID`, this works on a page served over plain http. */
function randomHex(bytes: number): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );
}

export const randomSeed = (): string => randomHex(16);

/** Short, since it shows in the address bar and need only differ from the others on this device. */
export const randomId = (): string => randomHex(4);
