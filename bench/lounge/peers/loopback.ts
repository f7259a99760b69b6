import type { AddressInfo } from 'node:net';

export const LOOPBACK = '127.0.0.1';

export interface Listening {
  address(): AddressInfo | string | null;
}

/** Tells the benchmark where a server listens, in the form that the lounge uses. */
export function announce(server: Listening): void {
  console.log(`Peer: http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`);
}
