import type { DocumentStore } from '@crosscade/client';
import { printable } from '@crosscade/core/kernel';
import type { World } from './platform/world.ts';

/** For where there is no screen. A disk that refuses one file refuses the next, which need not be told again. */
export function printWarnings({ warning }: DocumentStore, { stderr }: World): void {
  const told = new Set<string>();
  warning.subscribe((text) => {
    const gist = text?.replace(/:.*/s, '');
    if (!text || !gist || told.has(gist)) return;
    told.add(gist);
    stderr.write(`${printable(text)}\n`);
  });
}
