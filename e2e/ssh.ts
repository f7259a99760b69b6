import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { loungeProcess, run, temporaryFolder } from './processes.ts';
import { inTerminal } from './terminal.ts';

export const sshPath = spawnSync('ssh', ['-V']).status === 0 ? 'ssh' : null;

export function newKey(type = 'ed25519') {
  const path = join(temporaryFolder(), 'key');
  execFileSync('ssh-keygen', ['-q', '-t', type, ...(type === 'rsa' ? ['-b', '2048'] : []), '-N', '', '-f', path]);
  return path;
}

/** Nothing of the user's own is read: no configuration, no agent, no key and no known host. */
const optionsFor = (knownHosts, key) => [
  ...['-F', '/dev/null'],
  ...[
    `UserKnownHostsFile=${knownHosts}`,
    'GlobalKnownHostsFile=/dev/null',
    // Under one name for every port, so that another node or a restart with another key would be refused.
    'HostKeyAlias=lounge',
    'StrictHostKeyChecking=accept-new',
    'IdentityAgent=none',
    'IdentitiesOnly=yes',
    `IdentityFile=${key ?? 'none'}`,
    'LogLevel=ERROR',
  ].flatMap((option) => ['-o', option]),
];

/** The real OpenSSH client, for whichever port `portNow` gives. */
export function sshTo(portNow, knownHosts = join(temporaryFolder(), 'known_hosts')) {
  const options = async (key) => [...optionsFor(knownHosts, key), '-o', `Port=${await portNow()}`];
  const line = async (user, { key, flags = [], command = '' }, tty) => [
    ...['ssh', ...flags, ...(await options(key)), tty, `${user}@127.0.0.1`],
    ...(command === '' ? [] : ['--', command]),
  ];
  const piped = async (user, how = {}) => run(await line(user, how, how.tty ? '-tt' : '-T'), how);
  return {
    knownHosts,
    options,
    piped,
    /** Gives what it printed for these lines. */
    script: async (user, lines, how) => (await piped(user, { ...how, input: `${lines.join('\n')}\n` })).ended,
    screen: async (user, how = {}) => inTerminal(await line(user, how, '-t')),
  };
}

export async function sshLounge(place = undefined, flags = [], knownHosts = undefined) {
  const lounge = await loungeProcess(place, ['--ssh', '0', ...flags]);
  const sshPort = async () => Number((await lounge.printed(/^SSH: ssh -p (\d+) localhost$/m))[1]);
  return { ...lounge, sshPort, ...sshTo(sshPort, knownHosts) };
}

export const limits = (values) => Object.entries(values).flatMap(([name, value]) => ['--limit', `${name}=${value}`]);
