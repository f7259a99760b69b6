#!/usr/bin/env node
import { existsSync } from 'node:fs';

const built = new URL('../apps/tui/dist/main.js', import.meta.url);
if (existsSync(built)) {
  await import(built.href);
} else {
  console.error('Crosscade has not been built yet: run "npm run build" first.');
  process.exitCode = 1;
}
