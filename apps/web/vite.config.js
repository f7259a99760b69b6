import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';

const PAGE_COLOUR = '#0b0d1a';

const icon = (name, size, purpose) => ({
  src: `icons/${name}-${size}.png`,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
});

const installable = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src/offline',
  filename: 'sw.ts',
  injectRegister: false,
  includeManifestIcons: false,
  // No pattern may take in lounge.json: only the network can say whether a lounge is there.
  injectManifest: {
    globPatterns: ['index.html', 'icons/*.png', 'assets/*.{js,css,svg}'],
    rollupFormat: 'iife',
  },
  manifest: {
    name: 'Crosscade',
    short_name: 'Crosscade',
    description: 'Board games, word games and puzzles. Play alone, or with a friend.',
    categories: ['games'],
    background_color: PAGE_COLOUR,
    theme_color: PAGE_COLOUR,
    icons: [192, 512].flatMap((size) => [icon('icon', size, 'any'), icon('maskable', size, 'maskable')]),
  },
});

export default defineConfig({
  // Relative links let one build run from any host and sub-path.
  base: './',
  // Browsers ask for Brotli only over https, so a lounge on a LAN needs gzip too.
  plugins: [svelte(), installable, compression({ algorithms: ['gzip', 'brotliCompress'], threshold: 1024 })],
  build: {
    // Where there is no service worker, the page loads its offline copy by this list.
    manifest: 'build.json',
    license: { fileName: 'licenses.md' },
    // A browser without module preloads only fetches a screen's files a little later.
    modulePreload: { polyfill: false },
  },
});
