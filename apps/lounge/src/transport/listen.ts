import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';

/** As long a queue as the system allows: after a restart, everybody knocks at once. */
const BACKLOG = 65_535;

/** Gives the port that was taken. */
export async function listen(server: Server, port: number, lan: boolean): Promise<Result<number>> {
  try {
    await once(server.listen({ port, host: lan ? undefined : '127.0.0.1', backlog: BACKLOG }), 'listening');
    return ok((server.address() as AddressInfo).port);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === 'EADDRINUSE') {
      return refuse(
        `Port ${port} is in use: choose another with --port, or run "crosscade join localhost:${port}" if that is a lounge.`,
        'port-in-use',
      );
    }
    return refuse(`The lounge cannot listen on port ${port} (${message}): choose another with --port.`);
  }
}

/** Bridges, containers, virtual machines and tunnels, which a phone in the same room cannot reach. */
const VIRTUAL =
  /^(docker|br-|bridge|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|flannel|u?tun|tap|wg|tailscale|zt)|virtual|vmware|wsl/i;
const WIRELESS = /^(wl|wi-?fi|en0$)/i;

/** This machine's most likely address on the local network. */
export function lanAddress(interfaces: NodeJS.Dict<readonly NetworkInterfaceInfo[]>): string | null {
  const candidates = Object.entries(interfaces).flatMap(([name, addresses = []]) =>
    addresses
      .filter(({ family, internal }) => family === 'IPv4' && !internal)
      .map(({ address }) => {
        const unreachable = VIRTUAL.test(name) || address.startsWith('169.254.');
        return { address, rank: unreachable ? 2 : WIRELESS.test(name) ? 0 : 1 };
      }),
  );
  return candidates.sort((a, b) => a.rank - b.rank)[0]?.address ?? null;
}
