import * as z from 'zod/mini';
import type { DocumentStore } from './document-store.ts';
import type { DocumentType } from './document-type.ts';
import { deserialise } from './document-type.ts';

export interface Settings {
  /** The last name used. */
  readonly name: string | null;
  /** Sounds in the browser, the bell in the terminal. */
  readonly sound: boolean;
  readonly colours: 'auto' | 'dark' | 'light';
  /** The number of a grid's top row. */
  readonly firstRow: 0 | 1;
  /** What wrong guesses at a word draw: the classic picture, or the gentle one. */
  readonly drawing: 'gallows' | 'balloons';
  /** The address of the last lounge joined. */
  readonly lounge: string | null;
  /** The path of the last word list opened, where there are paths. */
  readonly wordFile?: string;
}

export const DEFAULT_SETTINGS: Settings = {
  name: null,
  sound: true,
  colours: 'auto',
  firstRow: 1,
  drawing: 'gallows',
  lounge: null,
};

/** Only what a player has changed is stored. Unknown fields are kept, for the version that wrote them. */
const SETTINGS: DocumentType<Partial<Settings>> = {
  what: 'settings',
  format: 1,
  schema: z.partial(
    z.looseObject({
      name: z.nullable(z.string()),
      sound: z.boolean(),
      colours: z.literal(['auto', 'dark', 'light']),
      firstRow: z.literal([0, 1]),
      drawing: z.literal(['gallows', 'balloons']),
      lounge: z.nullable(z.string()),
      wordFile: z.string(),
    }),
  ),
};

export async function loadSettings(documents: DocumentStore): Promise<Settings> {
  return { ...DEFAULT_SETTINGS, ...(await documents.get(SETTINGS, 'settings')) };
}

/** Takes over, from another device's stored text, each setting that has not been chosen here. A path means nothing here. */
export async function adoptSettings(documents: DocumentStore, text: string): Promise<void> {
  const theirs = deserialise(SETTINGS, text);
  if (typeof theirs === 'string') return;
  await documents.update(SETTINGS, 'settings', (mine) => ({
    ...theirs.value,
    wordFile: undefined,
    ...mine,
    name: mine?.name ?? theirs.value.name ?? null,
  }));
}

export const saveSettings = (documents: DocumentStore, changes: Partial<Settings>): Promise<void> =>
  documents.update(SETTINGS, 'settings', (stored) => ({ ...stored, ...changes }));
