import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { loungeProcess, ROOT, temporaryFolder } from './processes.ts';

export const nginxPath = [...process.env.PATH.split(delimiter), '/usr/sbin']
  .map((folder) => join(folder, 'nginx'))
  .find(existsSync);

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

const listens = (port) => () =>
  new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(!!socket.destroy())).on('error', () => resolve(false));
  });

/** A lounge at `/arcade/` over https, behind the manual's own nginx server with only its ports and files changed. */
export async function loungeBehindNginx(edit = (server) => server) {
  const [folder, port] = [temporaryFolder(), await freePort()];
  const [certificate, key, settings] = ['site.pem', 'site.key', 'nginx.conf'].map((name) => join(folder, name));
  const request =
    'req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=localhost -addext subjectAltName=DNS:localhost';
  execFileSync('openssl', [...request.split(' '), '-out', certificate, '-keyout', key], { stdio: 'ignore' });
  const url = `https://localhost:${port}/arcade/`;
  const lounge = await loungeProcess(undefined, ['--public-url', url, '--trust-proxy']);

  const server = edit(/```nginx\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs', 'hosting.md'), 'utf8'))[1])
    .replace('443', `127.0.0.1:${port}`)
    .replace('7777', lounge.port)
    .replace('/etc/ssl/example.org.pem', certificate)
    .replace('/etc/ssl/example.org.key', key);
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((kind) => `${kind}_temp_path ${folder};`);
  const http = `http { access_log off; ${scratch.join(' ')} ${server} }`;
  writeFileSync(settings, `daemon off; master_process off; pid ${folder}/pid; events {} ${http}`);
  const nginx = spawn(nginxPath, ['-c', settings, '-e', join(folder, 'errors')], { stdio: 'ignore' });
  const ended = once(nginx, 'close');
  onTestFinished(() => (nginx.kill(), ended));
  await expect.poll(listens(port)).toBe(true);
  return { ...lounge, url, trust: { NODE_EXTRA_CA_CERTS: certificate } };
}
