import { parseAddress } from '@crosscade/core/client';
import { ok } from '@crosscade/core/kernel';
import { parseName } from '@crosscade/core/protocol';
import type { Arcade } from '../arcade.ts';
import type { Usher } from '../arrival.ts';
import { arrive } from '../arrival.ts';
import type { Cabinet } from '../widgets/cabinet.ts';
import { ask } from '../widgets/dialogs.ts';

export const usherOn = (cabinet: Cabinet): Usher => ({
  askName: (reason) => ask(cabinet, { title: 'Another name', paragraphs: [reason], offered: '', accept: parseName }),
  askPassword: (reason) =>
    ask(cabinet, { title: 'Password', paragraphs: [reason], offered: '', masked: true, accept: ok }),
});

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
    paragraphs: ['Type its address, or paste a link from it.'],
    offered: arcade.settings.lounge ?? 'localhost',
    async accept(text) {
      const address = parseAddress(text);
      if (!address.ok) return address;
      const result = await arrive(arcade, address.value, usherOn(cabinet));
      if (result.ok) arcade.remember({ lounge: address.value.url });
      return result;
    },
  });
  return arrival !== null;
}
