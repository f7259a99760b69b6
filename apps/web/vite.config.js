import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';

export default defineConfig({
  // Relative links let one build run from any host and sub-path.
  base: './',
  plugins: [svelte()],
  // Left alone, what the first screen shares with later ones is cut into dozens of files, which compress badly.
  build: { rolldownOptions: { output: { codeSplitting: { groups: [{ name: 'arcade', tags: ['$initial'] }] } } } },
});
