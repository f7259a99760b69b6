// Taking a word list in plain mode: it is shown, can be put right, and is kept.
import type { ListChoices } from '@crosscade/client';
import { forgetList, keepList, keptLists } from '@crosscade/client';
import type { Draft, Preview } from '@crosscade/client/word-list';
import {
  draftOfKept,
  keptFrom,
  listFrom,
  MOST_LIST_BYTES,
  parseLanguage,
  previewOf,
} from '@crosscade/client/word-list';
import type { Result, WordList } from '@crosscade/core/kernel';
import { cutTo, ok, refuse } from '@crosscade/core/kernel';
import type { Arcade } from '../arcade.ts';
import { localeOf } from '../platform/user.ts';
import { aboutLines, loadWordFile, pastedDraft, skippedLines, wordLines } from '../platform/word-file.ts';
import type { World } from '../platform/world.ts';
import type { Dialogue } from './dialogue.ts';
import { ENDED } from './dialogue.ts';

const MOST_SHOWN = 20;

const CHANGE = /^(swap|forget|(no )?header|no title|words (\d+|all)|clues (\d+|none)|(language|title|encoding) .+)$/is;

/** A path or a title may have commas of its own, so the changes are taken from the end. */
function nameAndChanges(typed: string): [name: string, changes: string] {
  const parts = typed.split(',');
  const last = parts.findLastIndex((part, place) => place === 0 || !CHANGE.test(part.trim()));
  return [parts.slice(0, last + 1).join(','), parts.slice(last + 1).join(',')];
}

const PASTE = 'paste';

const CHANGES = 'swap, header, no header, no title, words 2, words all, clues 1, clues none, language es, title Week 3';

const changesIn = (text: string): string[] =>
  text
    .split(',')
    .map((part) => part.trim())
    .filter(Boolean);

function changed(draft: Draft, { swapped, layout, columns }: Preview, change: string): Result<Draft> {
  const [, verb = '', rest = ''] = /^(\S+)\s*(.*)$/.exec(change) ?? [];
  const choosing = (choices: ListChoices): Result<Draft> => ok({ ...draft, choices: { ...draft.choices, ...choices } });
  const column = columns.find(({ index }) => index === Number(rest) - 1)?.index;
  const [word, value] = [verb.toLowerCase(), rest.toLowerCase()];
  if (word === 'swap') return swapped ? choosing(swapped) : refuse('There are no clues to swap with.');
  if (word === 'header') return choosing({ header: true });
  if (word === 'no' && value === 'header') return choosing({ header: false });
  if (word === 'no' && value === 'title') return choosing({ titled: false });
  if (word === 'title' && rest) return ok({ ...draft, title: rest });
  if (word === 'words' && value === 'all') return choosing({ words: 'all', clues: null });
  if (word === 'clues' && value === 'none') return choosing({ words: layout.words, clues: null });
  if ((word === 'words' || word === 'clues') && column === undefined)
    return refuse(`There is no column "${rest}" with text in it.`);
  if (word === 'words') return choosing({ words: column, clues: layout.clues === column ? null : layout.clues });
  if (word === 'clues')
    return choosing({ words: layout.words === 'all' ? columns[0]?.index : layout.words, clues: column });
  if (word !== 'language') return refuse(`There is no change "${change}". There are: ${CHANGES}.`);
  const language = parseLanguage(rest);
  return language.ok ? choosing({ language: language.value }) : language;
}

function show(dialogue: Dialogue, preview: Preview): void {
  const { words, skipped, columns, remarks, total } = preview;
  const more = (count: number): string[] => (count > MOST_SHOWN ? [`And ${count - MOST_SHOWN} more.`] : []);
  dialogue.say(...aboutLines(preview), ...wordLines(words.slice(0, MOST_SHOWN)), ...more(words.length));
  dialogue.say(...skippedLines(skipped.slice(0, MOST_SHOWN)), ...more(skipped.length), ...remarks, total);
  if (columns.length > 1)
    dialogue.say(`Columns: ${columns.map(({ index, name }) => `${index + 1}, ${cutTo(name, 20)}`).join('; ')}.`);
}

/** A change that is refused, or that leaves no words, is told and not made. */
async function revise(
  dialogue: Dialogue,
  first: Draft,
  given: string[],
  locale: string,
): Promise<Result<[Draft, Preview] | null>> {
  const read = previewOf(first, locale);
  if (!read.ok) return read;
  let [draft, preview] = [first, read.value];
  for (let changes = given; ;) {
    for (const change of changes) {
      const next = changed(draft, preview, change);
      const reread = next.ok ? previewOf(next.value, locale) : next;
      if (next.ok && reread.ok) [draft, preview] = [next.value, reread.value];
      else if (!reread.ok && !dialogue.interactive) return reread;
      else if (!reread.ok) dialogue.say(reread.reason);
    }
    show(dialogue, preview);
    if (!dialogue.interactive) return ok([draft, preview]);
    const answer = await dialogue.ask(`Press Enter to use it, or type cancel, or a change: ${CHANGES}.`);
    if (answer === null || /^\/?(cancel|quit|no)$/i.test(answer)) return ok(null);
    if (/^(y|yes|ok)?$/i.test(answer)) return ok([draft, preview]);
    changes = changesIn(answer);
  }
}

/** Reads to the end whatever its length, so that no word is taken for a command. */
async function readPaste(dialogue: Dialogue, world: World): Promise<Result<Draft>> {
  dialogue.say('Paste the words, one to a line. End with a line that has only a full stop.');
  let text = '';
  while (!dialogue.interrupted) {
    const line = await dialogue.poll();
    if (line === '.' || line === ENDED) break;
    if (line !== null && text.length <= (world.mostPasted ?? MOST_LIST_BYTES)) text += `${line}\n`;
  }
  return pastedDraft(text, world);
}

/** `typed` is a kept list's title, a file's path or "paste", and then any changes after commas. Null when none is to be used. */
export async function takeList(arcade: Arcade, dialogue: Dialogue, typed: string): Promise<Result<WordList | null>> {
  const { documents, can, world } = arcade;
  const [name, rest] = nameAndChanges(typed);
  const lists = await keptLists(documents);
  const titles = lists.length > 0 ? `, or the title of a kept one: ${lists.map(({ title }) => title).join('; ')}` : '';
  const source = can.files ? `the path of a word list, or "${PASTE}"` : `"${PASTE}"`;
  if (name === '') return refuse(`End the line with ${source}${titles}.`);
  const kept = lists.find(({ title }) => title.toLowerCase() === name.toLowerCase());
  const changes = changesIn(rest);
  if (changes.includes('forget')) {
    if (!kept) return refuse(`No list "${name}" is kept.`);
    await forgetList(documents, kept.title);
    dialogue.say(`"${kept.title}" is forgotten.`);
    return ok(null);
  }
  const encoding = changes.find((change) => /^encoding /i.test(change));
  const naming = 'end the line with its encoding, as in ", encoding windows-1252"';
  const draft = kept
    ? ok(draftOfKept(kept))
    : name.toLowerCase() === PASTE
      ? await readPaste(dialogue, world)
      : can.files
        ? await loadWordFile(can.files.path(name), encoding?.replace(/^\S+ +/, ''), naming)
        : refuse(`No file can be read from here: end the line with ${source}${titles}.`);
  if (!draft.ok) return draft;
  const revised = await revise(
    dialogue,
    draft.value,
    changes.filter((change) => change !== encoding),
    localeOf(world.env),
  );
  if (!revised.ok) return revised;
  if (!revised.value) return ok(null);
  await keepList(documents, keptFrom(...revised.value), kept?.title);
  return ok(listFrom(revised.value[1]));
}
