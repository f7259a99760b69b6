import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'rolldown';

const dist = join(import.meta.dirname, 'dist');
const web = join(import.meta.dirname, '..', 'web', 'dist');

/** The licence of a package whose code is in a bundle has to travel with it. Some keep theirs at the end of the README. */
function licenceOf(folder) {
  const read = (pattern) => {
    const file = readdirSync(folder).find((entry) => pattern.test(entry));
    return file && readFileSync(join(folder, file), 'utf8');
  };
  const { name, version, licenses, license = licenses[0].type } = JSON.parse(read(/^package\.json$/));
  const text = read(/^(licen[cs]e|copyright)/i) ?? /^#* *licen[cs]e\b.*\n-*([^]+)/im.exec(read(/^readme/i))?.[1];
  if (!text) throw new Error(`${name} is bundled, but the text of its licence was not found in ${folder}.`);
  return `## ${name} ${version} (${license})\n\n${text.trim()}\n`;
}

rmSync(dist, { recursive: true, force: true });
const { output } = await build({
  cwd: import.meta.dirname,
  input: [
    'src/main.ts',
    'src/proof-worker.ts',
    'src/computer-worker.ts',
    'src/ssh-worker.ts',
    'src/ssh-bots-worker.ts',
  ],
  platform: 'node',
  // blessed reads files that lie beside its source, libsql is a native addon, and pg and ssh2 only look for theirs.
  external: ['blessed', 'libsql', 'pg-native', 'cpu-features', /sshcrypto\.node$/],
  // A note on two small chunks that could have been one.
  checks: { ineffectiveChunkOptimization: false },
  transform: { target: 'node20.19' },
  output: {
    dir: dist,
    // Names and lines stay, so that a stack trace can be read.
    minify: { mangle: false, codegen: { removeWhitespace: false } },
    comments: { jsdoc: false, annotation: false },
  },
});

const modules = output.flatMap((chunk) => chunk.moduleIds ?? []);
const packages = modules.flatMap((id) => /^.*node_modules[/\\](@[^/\\]+[/\\])?[^/\\]+/.exec(id)?.[0] ?? []);
writeFileSync(join(dist, 'licenses.md'), [...new Set(packages)].sort().map(licenceOf).join('\n'));

if (existsSync(web)) cpSync(web, join(dist, 'web'), { recursive: true });
else console.warn('The web app is not built, so this build of the lounge will serve terminals only.');
