import { parseAddress } from '@crosscade/core/client';
import { parseName } from '@crosscade/core/protocol';
import type { Arcade } from '../arcade.ts';
import type { AskName } from '../arrival.ts';
import { arrive } from '../arrival.ts';
import type { Cabinet } from '../widgets/cabinet.ts';
import { ask } from '../widgets/dialogs.ts';

export const askForAnotherName =
  (cabinet: Cabinet): AskName =>
  (reason) =>
    ask(cabinet, { title: 'Another name', paragraphs: [reason], offered: '', accept: parseName });

export function changeName(arcade: Arcade, cabinet: Cabinet): void {
  void ask(cabinet, {
    title: 'Your name',
    paragraphs: ['What should the arcade call you?'],
    offered: arcade.name,
    accept(text) {
      const name = parseName(text);
      return name.ok ? arcade.rename(name.value) : name;
    },
  });
}

/** Whether the player got in. */
export async function joinLounge(arcade: Arcade, cabinet: Cabinet): Promise<boolean> {
  const arrival = await ask(cabinet, {
    title: 'Join a lounge',
    paragraphs: ['Type its address, or paste an invite link.', 'To open a lounge of your own, run "crosscade host".'],
    offered: arcade.settings.lounge ?? 'localhost',
    async accept(text) {
      const address = parseAddress(text);
      if (!address.ok) return address;
      const result = await arrive(arcade, address.value, askForAnotherName(cabinet));
      if (result.ok) arcade.remember({ lounge: address.value.url });
      return result;
    },
  });
  return arrival !== null;
}
