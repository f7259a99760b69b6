import * as z from 'zod/mini';
import type { DocumentStore } from './document-store.ts';
import type { DocumentType } from './document-type.ts';
import { deserialise } from './document-type.ts';

/** What the owner of a list has settled, where the reader would otherwise guess. Columns are counted from 0. */
export interface ListChoices {
  readonly language?: string;
  /** False when the top line is a word, though it looks like a title. */
  readonly titled?: boolean;
  readonly header?: boolean;
  readonly words?: number | 'all';
  /** Counts only beside `words`. */
  readonly clues?: number | null;
}

/** A word list as its owner gave it, so that they can mend it. It is read again whenever it is used. */
export interface KeptList {
  readonly title: string;
  readonly text: string;
  readonly choices?: ListChoices;
  /** It was the last choice of words, in place of a theme. */
  readonly inUse?: boolean;
}

const choices = z.partial(
  z.object({
    language: z.string(),
    titled: z.boolean(),
    header: z.boolean(),
    words: z.union([z.int(), z.literal('all')]),
    clues: z.nullable(z.int()),
  }),
);

const LIST: DocumentType<KeptList> = {
  what: 'word list',
  format: 1,
  schema: z.object({
    title: z.string(),
    text: z.string(),
    choices: z.optional(choices),
    inUse: z.optional(z.boolean()),
  }),
};

const FOLDER = 'word-lists';

/** Where a device kept its list while it could keep only one. */
const ONLY_LIST = 'word-list';

/** The list in a stored text, if that is one. */
export function listIn(key: string, text: string): KeptList | null {
  const stored = key === ONLY_LIST || key.startsWith(`${FOLDER}/`) ? deserialise(LIST, text) : null;
  return typeof stored === 'object' ? (stored?.value ?? null) : null;
}

async function storedLists(documents: DocumentStore): Promise<{ readonly key: string; readonly list: KeptList }[]> {
  const keys = [ONLY_LIST, ...(await documents.keys(FOLDER))];
  const lists = await Promise.all(keys.map((key) => documents.get(LIST, key)));
  return keys.flatMap((key, index) => (lists[index] ? [{ key, list: lists[index] }] : []));
}

/** In the order of their titles. */
export const keptLists = async (documents: DocumentStore): Promise<KeptList[]> =>
  (await storedLists(documents))
    .map(({ list }) => list)
    .sort((a, b) => a.title.localeCompare(b.title, 'en', { numeric: true }));

export async function forgetList(documents: DocumentStore, title: string): Promise<void> {
  for (const { key, list } of await storedLists(documents)) if (list.title === title) await documents.discard(key);
}

/** `edited` is the title of the list that this one replaces. Another list of the same title stays, and this one gets a number. */
export async function keepList(documents: DocumentStore, list: KeptList, edited?: string): Promise<KeptList> {
  const stored = await storedLists(documents);
  const isTaken = (title: string): boolean =>
    title !== edited && stored.some((other) => other.list.title === title && other.list.text !== list.text);
  let { title } = list;
  for (let number = 2; isTaken(title); number++) title = `${list.title} (${number})`;
  const key = stored.find((other) => other.list.title === title)?.key ?? `${FOLDER}/${title}`;
  await documents.update(LIST, key, () => ({ ...list, title }));
  if (edited !== undefined && edited !== title) await forgetList(documents, edited);
  return { ...list, title };
}

/** Remembers which list was the last choice of words, or with null that a theme was. */
export async function markInUse(documents: DocumentStore, title: string | null): Promise<void> {
  for (const { key, list } of await storedLists(documents)) {
    const inUse = list.title === title;
    if (inUse !== (list.inUse ?? false)) await documents.update(LIST, key, (now) => now && { ...now, inUse });
  }
}
