import { isatty } from 'node:tty';
import { fileURLToPath } from 'node:url';
import { run } from './commands/program.ts';
import { systemClock } from './platform/clock.ts';

/** How long a clean stop may take before the process ends regardless. */
const PATIENCE = 5_000;

const stopping = new AbortController();

function stop(): void {
  stopping.abort();
  setTimeout(() => process.exit(1), PATIENCE).unref();
}

let objects = (): boolean => false;
process.on('SIGINT', () => objects() || stop());
for (const signal of ['SIGTERM', 'SIGBREAK']) process.on(signal, stop);

let unattended = false;
const terminals = [0, 1, 2].filter(isatty);
// Node undoes what `nohup` sets, so it shows only in that standard output has been taken off the terminal.
process.on('SIGHUP', () => (unattended && !terminals.includes(1)) || stop());
// The reader has gone, as `head` does once it has its lines.
process.stdout.on('error', () => unattended || stop());
// There is nowhere left to report this.
process.stderr.on('error', () => undefined);

// Node aborts at exit when it cannot reset a terminal whose window has been closed. Dying of the hang-up avoids that.
process.on('exit', () => {
  if (terminals.every(isatty) || process.platform === 'win32') return;
  process.removeAllListeners('SIGHUP');
  process.kill(process.pid, 'SIGHUP');
});

void run(process.argv.slice(2), {
  stdin: process.stdin,
  stdout: process.stdout,
  stderr: process.stderr,
  env: process.env,
  clock: systemClock,
  stop: stopping.signal,
  beforeInterrupt: (objection) => void (objects = objection),
  serveUnattended() {
    unattended = true;
    // Standard error is now a log of JSON lines, which Node's own way of printing a warning would break.
    process.removeAllListeners('warning');
    process.on('warning', ({ name, message }) =>
      process.stderr.write(`${JSON.stringify({ level: 40, time: Date.now(), name, msg: message })}\n`),
    );
  },
  web: fileURLToPath(new URL('web', import.meta.url)),
  proofWorker: new URL('proof-worker.js', import.meta.url),
  computerWorker: new URL('computer-worker.js', import.meta.url),
  sshWorker: new URL('ssh-worker.js', import.meta.url),
}).then((code) => (process.exitCode = code));
