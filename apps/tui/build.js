import { cpSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';

const dist = join(import.meta.dirname, 'dist');
const web = join(import.meta.dirname, '..', 'web', 'dist');

rmSync(dist, { recursive: true, force: true });
await build({
  entryPoints: ['main.ts', 'proof-worker.ts'].map((entry) => join(import.meta.dirname, 'src', entry)),
  outdir: dist,
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20.19',
  // blessed reads files that lie beside its source, libsql is a native addon, and pg only looks for its own.
  external: ['blessed', 'libsql', 'pg-native'],
  // The CommonJS packages in the bundle expect these.
  banner: {
    js: "import { createRequire as requireFor } from 'node:module'; const require = requireFor(import.meta.url);",
  },
  define: { __filename: 'import.meta.filename', __dirname: 'import.meta.dirname' },
  // Less to parse at start-up. Names stay, so that a stack trace can be read.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  logLevel: 'warning',
});

if (existsSync(web)) cpSync(web, join(dist, 'web'), { recursive: true });
else console.warn('The web app is not built, so this build of the lounge will serve terminals only.');
