// The vocabulary files of KHangMan, Parley and KWordQuiz, in both versions.
import { languageName, languageOfTag } from '@crosscade/core/games/hangman';
import type { Result } from '@crosscade/core/kernel';
import { ok, refuse } from '@crosscade/core/kernel';
import { Parser } from 'htmlparser2';
import { tabbedLine } from './csv.ts';
import type { ListText } from './read.ts';

const MOST_DEPTH = 32;
const MOST_LANGUAGES = 8;

interface Vocabulary {
  title: string;
  /** One for each side of an entry, as are its texts. */
  readonly locales: string[];
  readonly entries: { readonly texts: string[]; comment: string }[];
}

function parse(xml: string): Vocabulary | null {
  const found: Vocabulary = { title: '', locales: [], entries: [] };
  const path: string[] = [];
  let [side, tooDeep] = [0, false];
  const parser = new Parser(
    {
      onopentag(name, { id, title, l: locale }) {
        tooDeep ||= path.push(name) > MOST_DEPTH;
        if (tooDeep) return parser.pause();
        if (name === 'kvtml') found.title = title ?? '';
        if (path.slice(-2).join('/') === 'entries/entry' || name === 'e')
          found.entries.push({ texts: [], comment: '' });
        if (name === 'translation' || name === 'identifier') side = Math.min(Number(id) || 0, MOST_LANGUAGES);
        if (name === 'o' || name === 't') side = name === 'o' ? 0 : Math.min(side + 1, MOST_LANGUAGES);
        if (locale) found.locales[side] = locale;
      },
      onclosetag: () => void path.pop(),
      ontext(text) {
        const [where, entry] = [path.slice(-2).join('/'), found.entries.at(-1)];
        if (where === 'information/title') found.title += text;
        if (where === 'identifier/locale') found.locales[side] = text;
        if (entry && where === 'translation/comment' && side === 0) entry.comment += text;
        if (entry && ['translation/text', 'e/o', 'e/t'].includes(where))
          entry.texts[side] = (entry.texts[side] ?? '') + text;
      },
    },
    { xmlMode: true },
  );
  parser.end(xml);
  return tooDeep || !/<\/kvtml\s*>/.test(xml) ? null : found;
}

/** As a table with a row for each entry: its word, its comment, and its translations. */
export function textOfKvtml(xml: string): Result<ListText> {
  const vocabulary = parse(xml);
  if (!vocabulary) return refuse('That KVTML file is damaged or cut short: save it again.');
  const { title, locales, entries } = vocabulary;
  const sides = entries.reduce((most, { texts }) => Math.max(most, texts.length), 1);
  const [word = '', ...translations] = Array.from({ length: sides }, (_, side) => {
    const language = languageOfTag(locales[side]?.trim() ?? '');
    return `${side === 0 ? 'Word' : 'Translation'}${language ? ` (${languageName(language)})` : ''}`;
  });
  const commented = entries.some(({ comment }) => comment.trim() !== '');
  const rowOf = ([first = '', ...rest]: readonly (string | undefined)[], comment: string): string =>
    tabbedLine([first, ...(commented ? [comment] : []), ...rest.map((text) => text ?? '')]);
  const lines = [
    '#separator:tab',
    '#html:false',
    `#title:${title.replace(/\s+/g, ' ')}`,
    `#columns:${rowOf([word, ...translations], 'Clue')}`,
    ...entries.map(({ texts, comment }) => rowOf(texts, comment)),
  ];
  return ok({ text: lines.join('\n') });
}
