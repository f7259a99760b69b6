/** "12,345". Node takes long to load its locales, so they are not asked. */
export const grouped = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

const nounFor = (count: number, one: string, many = `${one}s`): string => (count === 1 ? one : many);

/** "1 word" or "1200 words", as a script can read it. */
export const counted = (count: number, one: string, many?: string): string => `${count} ${nounFor(count, one, many)}`;

/** "1 word" or "1,200 words" */
export const countedInGroups = (count: number, one: string, many?: string): string =>
  `${grouped(count)} ${nounFor(count, one, many)}`;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;
