import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative links let one build run from any host and sub-path.
  base: './',
  plugins: [svelte()],
});
