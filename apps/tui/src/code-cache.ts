// Loaded before the command. Compiling is much of the wait for the menu, and Node 20 keeps none of that work itself.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import Module, { createRequire } from 'node:module';
import { basename, dirname, join, sep } from 'node:path';
import { Script } from 'node:vm';
import { crc32 } from 'node:zlib';
import { userFolders } from './platform/folders.ts';

interface Loading {
  readonly exports: unknown;
  _compile: (this: Loading, source: string, file: string, ...rest: unknown[]) => unknown;
}

/** By then the first screen is up, and a command that only prints something has ended. */
const SAVE_AFTER = 1_000;

const root = userFolders(process.env).compiled;
const folder = join(root, `${process.version}-${process.arch}`);
const scripts = new Map<string, Script>();
let stale = false;

/** V8 checks only the length of a source, so it has to be one that cannot change: a hashed chunk, or the pinned blessed. */
const isFixed = (file: string): boolean =>
  dirname(file) === import.meta.dirname ? /-.{8}\.cjs$/.test(file) : file.includes(`${sep}blessed${sep}lib${sep}`);

/** V8 would run damaged code as it is, so a file begins with a checksum of the rest. */
const CHECKSUM_BYTES = 8;
const checksumOf = (code: Buffer): Buffer => Buffer.from(crc32(code).toString(16).padStart(CHECKSUM_BYTES));

function kept(name: string): Buffer | undefined {
  try {
    const stored = readFileSync(join(folder, name));
    const code = stored.subarray(CHECKSUM_BYTES);
    return checksumOf(code).equals(stored.subarray(0, CHECKSUM_BYTES)) ? code : undefined;
  } catch {
    return undefined;
  }
}

const loading = Module.prototype as unknown as Loading;
const compile = loading._compile;

loading._compile = function (source, file, ...rest) {
  if (!isFixed(file)) return compile.call(this, source, file, ...rest);
  const name = `${basename(file)}.bin`;
  const script = new Script(Module.wrap(source), { filename: file, cachedData: kept(name) });
  stale ||= script.cachedDataRejected !== false;
  scripts.set(name, script);
  const run = script.runInThisContext() as (...scope: unknown[]) => unknown;
  return run.call(this.exports, this.exports, createRequire(file), this, file, dirname(file));
};

function save(): void {
  try {
    rmSync(root, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    for (const [name, script] of scripts) {
      const code = script.createCachedData();
      writeFileSync(join(folder, name), Buffer.concat([checksumOf(code), code]));
    }
  } catch {
    // Where nothing can be saved, every start is merely as slow as the first.
  }
}

// Only a person waits for a screen.
if (process.stdout.isTTY) setTimeout(() => stale && save(), SAVE_AFTER).unref();
