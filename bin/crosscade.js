#!/usr/bin/env node
import { existsSync } from 'node:fs';
import module from 'node:module';

const main = new URL('../apps/tui/dist/main.js', import.meta.url);
if (existsSync(main)) {
  // From Node 22 on, compiled code is kept for the next start.
  module.enableCompileCache?.();
  await import(main.href);
} else {
  console.error('Crosscade has not been built yet: run "npm run build" first.');
  process.exitCode = 1;
}
