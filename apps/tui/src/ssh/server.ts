import { once } from 'node:events';
import type { AddressInfo, Socket } from 'node:net';
import { createServer } from 'node:net';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import type { ServerConfig } from 'ssh2';
import ssh2 from 'ssh2';
import { Connection } from './connection.ts';
import { Headcount } from './headcount.ts';
import { fingerprintOf } from './login.ts';
import type { LoungeAddresses, SshServer } from './ports.ts';
import type { Services } from './visitor-capabilities.ts';

/** Connections past the limit on sessions, which get far enough to be told of it. */
const SPARE_CONNECTIONS = 64;

/** The quick ones, which every client of the last ten years has. Compressed input could unpack to any size. */
const ALGORITHMS: ServerConfig['algorithms'] = {
  kex: ['curve25519-sha256', 'curve25519-sha256@libssh.org', 'ecdh-sha2-nistp256'],
  cipher: ['aes128-gcm@openssh.com', 'aes256-gcm@openssh.com', 'aes128-ctr', 'aes256-ctr'],
  compress: ['none'],
};

const endOf = (address?: string, port?: number): string => `${address} ${port}`;

/** Serves the arcade to whoever connects. */
export function sshServer(given: Omit<Services, 'lounge'>): SshServer {
  const { desk, limits } = given;
  const [sockets, sessions] = [new Headcount(limits, SPARE_CONNECTIONS), new Headcount(limits)];
  const connections = new Map<string, Connection>();
  let running: { readonly protocol: ssh2.Server; readonly fingerprint: string } | undefined;
  let addresses: LoungeAddresses;

  const listener = createServer({ noDelay: true }, (socket: Socket) => {
    socket.on('error', () => undefined);
    const address = (socket.remoteAddress ?? '').replace(/^::ffff:/, '');
    const place = sockets.enter(address);
    if (!place.ok) return void socket.end(`${place.reason}\r\n`, () => socket.destroy());
    const end = endOf(socket.remoteAddress, socket.remotePort);
    running?.protocol.injectSocket(socket);
    const connection = new Connection(socket, address, sessions, { ...given, lounge: () => addresses });
    connections.set(end, connection);
    socket.on('close', () => {
      if (connections.get(end) === connection) connections.delete(end);
      place.value();
    });
  });
  listener.on('error', (error) => desk.log('error', 'ssh error', { cause: error.message }));

  async function start(): Promise<Result<NonNullable<typeof running>>> {
    const stored = await desk.hostKey(ssh2.utils.generateKeyPairSync('ed25519').private);
    if (!stored.ok) return refuse(`The ssh host key could not be stored: ${stored.reason}`);
    const key = ssh2.utils.parseKey(stored.value);
    if (key instanceof Error) return refuse("The lounge's ssh host key is damaged: restore a backup.");
    const protocol = new ssh2.Server({ hostKeys: [stored.value], algorithms: ALGORITHMS, ident: 'Crosscade' });
    protocol.on('connection', (client, { ip, port }) => {
      const connection = connections.get(endOf(ip, port));
      client.on('error', () => undefined);
      if (connection) connection.speak(client);
      else client.end();
    });
    return ok({ protocol, fingerprint: fingerprintOf(key.getPublicSSH()) });
  }

  return {
    async listen(port, lounge) {
      const started = running ? ok(running) : await start();
      if (!started.ok) return started;
      [running, addresses] = [started.value, lounge];
      // Closing stops the listening and leaves the sessions as they are.
      if (listener.listening) listener.close();
      try {
        await once(listener.listen({ port, host: lounge.lan ? undefined : '127.0.0.1' }), 'listening');
        return ok({ port: (listener.address() as AddressInfo).port, fingerprint: running.fingerprint });
      } catch (error) {
        const { code } = error as NodeJS.ErrnoException;
        const cause = code === 'EADDRINUSE' ? 'is in use' : `cannot be listened on (${code})`;
        return refuse(`Port ${port} ${cause}: choose another for ssh.`);
      }
    },
    ping: () => Promise.resolve(),
    async close() {
      listener.close();
      const farewell = 'The lounge is closing. Your seat is kept for your ssh key.';
      await Promise.all(Array.from(connections.values(), (connection) => connection.close(farewell)));
    },
  };
}
