import { parseAddress } from '@crosscade/core/client';
import type { Cancel } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import { parseName } from '@crosscade/core/protocol';
import type { Arcade } from '../arcade.ts';
import type { Usher } from '../arrival.ts';
import { arrive, changeTo } from '../arrival.ts';
import type { Cabinet, Screen } from '../widgets/cabinet.ts';
import { drawFooter } from '../widgets/chrome.ts';
import { ask, drawBox } from '../widgets/dialogs.ts';

function showWait(cabinet: Cabinet, reason: string, giveUp: () => void): Cancel {
  const dialog: Screen = {
    kind: 'dialog',
    key: (key) => key === 'escape' && giveUp(),
    draw(canvas) {
      const area = drawBox(canvas, { title: 'At the door', paragraphs: [reason] }, 1);
      canvas.centre(area, area.y, [['Waiting…', { fg: canvas.theme.dim }]]);
      drawFooter(canvas, [{ keys: 'Esc', does: 'stop waiting', run: giveUp }]);
    },
  };
  cabinet.open(dialog);
  return () => cabinet.close(dialog);
}

export const usherOn = (cabinet: Cabinet): Usher => ({
  showWait: (reason, giveUp) => showWait(cabinet, reason, giveUp),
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
      return name.ok ? changeTo(arcade, name.value, usherOn(cabinet)) : name;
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
