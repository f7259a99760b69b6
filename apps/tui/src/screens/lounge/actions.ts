// How the full screen carries out each kind of action.
import type { LobbyAction } from '@crosscade/core/client';
import { applying } from '@crosscade/core/client';
import { loadWordFile, skippedSummary } from '../../platform/word-file.ts';
import { pathOf } from '../../platform/typed-path.ts';
import type { Screen } from '../../widgets/cabinet.ts';
import { ask, openPicker, question, tell } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import type { Room } from './room.ts';
import { request } from './room.ts';

function askConsent(room: Room, action: LobbyAction & { asks: 'consent' }): void {
  const { cabinet } = room;
  const close = (): void => cabinet.close(dialog);
  const run = (): void => {
    close();
    request(room, action.run());
  };
  const heading = { title: action.title, colour: cabinet.theme.bad, paragraphs: [action.about] };
  const dialog: Screen = question(heading, { label: action.verb, run }, { label: 'Cancel', run: close }, 'no');
  cabinet.open(dialog);
}

function askForWords({ arcade, cabinet }: Room, action: LobbyAction & { asks: 'words' }): void {
  void ask(cabinet, {
    title: action.title,
    paragraphs: ['Type the path of a word list, or drop the file here.'],
    offered: arcade.settings.wordFile ?? '',
    async accept(text) {
      const file = await loadWordFile(pathOf(text, arcade.world.env));
      if (!file.ok) return file;
      const done = await action.run(file.value);
      if (done.ok) arcade.announce(skippedSummary(file.value));
      return done;
    },
  });
}

async function offerChoice(room: Room, action: LobbyAction & { asks: 'choice' }): Promise<void> {
  const choices = await action.choices();
  if (choices.ok && choices.value.length > 0) openPicker(room.cabinet, action, () => actionItems(room, choices.value));
  else tell(room.cabinet, action.label, choices.ok ? action.none : choices.reason);
}

export function perform(room: Room, action: LobbyAction): void {
  switch (action.asks) {
    case 'nothing':
      return request(room, action.run());
    case 'consent':
      return askConsent(room, action);
    case 'words':
      return askForWords(room, action);
    case 'choice':
      return room.cabinet.holdInput(offerChoice(room, action));
    case 'text': {
      const { title, about, field, initial = '', secret } = action;
      const paragraphs = [...(about ? [about] : []), `${field}:`];
      void ask(room.cabinet, {
        title,
        paragraphs,
        offered: initial,
        masked: secret,
        accept: (text) => action.run(text),
      });
    }
  }
}

export const actionItems = (room: Room, actions: readonly LobbyAction[]): Item[] =>
  applying(actions).map((action) => ({ id: action.id, label: action.label, run: () => perform(room, action) }));
