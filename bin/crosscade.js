#!/usr/bin/env node
// CommonJS, by the package.json beside it, since Node takes longer to start a module.
const { existsSync } = require('node:fs');
const { join } = require('node:path');

const dist = join(__dirname, '..', 'apps', 'tui', 'dist');
if (existsSync(join(dist, 'main.cjs'))) {
  require(join(dist, 'code-cache.cjs'));
  require(join(dist, 'main.cjs'));
} else {
  console.error('Crosscade has not been built yet: run "npm run build" first.');
  process.exitCode = 1;
}
