// What the root's npm scripts call. It has no dependencies, since it is what installs them.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { repairGlobalSlot } from './global-slot.js';
import { build, install, pnpm, root, turbo } from './setup.js';
import { isSettingUp } from './shell.js';

const LINT = ['lint', 'root:lint', 'root:format', 'root:imports'];
const CHECK = ['check', 'root:check'];

/**
 * Hands over to Node itself, with no shell to read the arguments again, and ends as it does.
 * @param {string[]} args
 * @param {string | undefined} cwd
 */
function becomeNode(args, cwd) {
  const child = spawn(process.execPath, args, { stdio: 'inherit', cwd });
  for (const signal of /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP'])) {
    // Windows gives Ctrl+C to the child as well, and a signal from us would kill it before it could clean up.
    process.on(signal, () => process.platform === 'win32' || child.kill(signal));
  }
  child.on('exit', (code) => process.exit(code ?? 1));
}

/**
 * @param {string} script in bench/
 * @param {string[]} args
 */
function bench(script, args) {
  build();
  becomeNode(['--import', 'tsx', join(root, 'bench', script), ...args], root);
}

/**
 * Runs outside turbo, which would take the terminal and the mouse for itself.
 * @param {string[]} args
 */
function start(args) {
  build();
  const command = [join(root, 'bin', 'crosscade.js'), ...(args.length > 0 ? args : ['host'])];
  // npm has moved to the package's folder, but files on the command line are named from where the user stood.
  becomeNode(command, process.env.INIT_CWD);
}

/** @param {string[]} tasks */
function runTasks(tasks) {
  install();
  turbo(['run', ...tasks, '--concurrency=2'], 'inherit');
}

/** @param {string[]} filters */
function runLongTests(...filters) {
  // Built beforehand, so that "npm pack" in one test does not build again under the others.
  build();
  pnpm(['exec', 'vitest', 'run', '--project', 'long', ...filters], 'inherit');
}

const [task, ...args] = process.argv.slice(2);
switch (task) {
  case 'start':
    start(args);
    break;
  case 'build':
    build();
    break;
  case 'prepare':
    // pnpm runs this script too, at the end of the install that `build` began.
    if (isSettingUp()) break;
    build();
    repairGlobalSlot(root);
    break;
  case 'bench':
    bench('all.ts', args);
    break;
  case 'bench:lounge':
    bench('lounge/main.ts', args);
    break;
  case 'dev':
    install();
    pnpm(['exec', 'turbo', 'watch', 'build', 'check'], 'inherit');
    break;
  case 'lint':
    runTasks(LINT);
    break;
  case 'check':
    runTasks(CHECK);
    break;
  case 'test':
    runTasks([...LINT, ...CHECK, 'test', 'root:test']);
    break;
  case 'test:long':
    runLongTests(...args);
    break;
  case 'test:faults':
    process.env.FAULT_KILLS ??= '200';
    runLongTests('e2e/long/faults');
    break;
  default:
    console.error(`There is no task called "${task}"; package.json lists them.`);
    process.exit(2);
}
