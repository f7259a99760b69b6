import type { Result, WordList } from '@crosscade/core/kernel';
import { DONE } from '@crosscade/core/kernel';
import type { Terms } from '@crosscade/core/match';
import { termsSchema } from '@crosscade/core/match';
import { MESSAGE_BYTES } from '@crosscade/core/protocol';
import { catalog, WORD_GAME } from '../menu/catalog.ts';
import type { LoungeClient } from './lounge-client.ts';
import { bytesIn } from './requests.ts';

/** For `LoungeClient.solo`: one player guesses a word from the host's list. */
export const houseWordsTerms = (): Terms =>
  termsSchema.parse({ game: WORD_GAME, options: catalog[WORD_GAME].houseWords });

const ROOM_FOR_WORDS = MESSAGE_BYTES - 1_024;

/** As the host, puts a word list on offer in the room. `onProgress` is told the share that has been sent. */
export async function offerWords(
  lounge: Pick<LoungeClient, 'order'>,
  list: WordList,
  onProgress?: (share: number) => void,
): Promise<Result<void>> {
  const title = [...list.title].slice(0, 60).join('');
  for (let [sent, part] = [0, 0]; part === 0 || sent < list.words.length; part++) {
    const words: WordList['words'][number][] = [];
    for (let room = ROOM_FOR_WORDS, word = list.words[sent]; word; word = list.words[sent]) {
      room -= bytesIn(word) + 1;
      if (room < 0 && words.length > 0) break;
      words.push(word);
      sent++;
    }
    const answer = await lounge.order({
      act: 'words',
      title,
      language: list.language,
      part,
      last: sent === list.words.length,
      words,
    });
    if (!answer.ok) return answer;
    onProgress?.(sent / list.words.length);
  }
  return DONE;
}
