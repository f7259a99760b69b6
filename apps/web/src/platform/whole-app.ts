import * as z from 'zod/mini';

const paths = z._default(z.array(z.string()), []);
/** Vite's list of what it has built. The `assets` are workers and images. */
const manifest = z.record(z.string(), z.object({ file: z.string(), css: paths, assets: paths }));

const urlsOf = (files: readonly string[]): string[] =>
  [...new Set(files)].map((file) => new URL(file, document.baseURI).href);

async function download(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} is answered with ${response.status}.`);
  return response.text();
}

function addStyles(href: string): Promise<unknown> {
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return Promise.resolve();
  return new Promise((onload, onerror) =>
    document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href, onload, onerror })),
  );
}

/** Brings every script and style into this page. Workers can wait only in the browser's cache. */
export async function loadWholeApp(): Promise<boolean> {
  const chunks = Object.values(manifest.parse(JSON.parse(await download('./build.json'))));
  const code = urlsOf(chunks.flatMap(({ file, css }) => [file, ...css]));
  // The host has another version by now, whose scripts would start a second app beside this one.
  if (!code.includes(import.meta.url)) return false;
  // A failed import is never tried again, so nothing is imported until everything has arrived.
  await Promise.all([...code, ...urlsOf(chunks.flatMap(({ assets }) => assets))].map(download));
  await Promise.all([
    ...code.filter((url) => url.endsWith('.css')).map(addStyles),
    ...code.filter((url) => url.endsWith('.js')).map((url): Promise<unknown> => import(/* @vite-ignore */ url)),
  ]);
  return true;
}
