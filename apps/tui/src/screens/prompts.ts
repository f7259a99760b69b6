import { parseAddress } from '@crosscade/client';
import type { Cancel } from '@crosscade/core/kernel';
import { ok } from '@crosscade/core/kernel';
import { parseName } from '@crosscade/core/protocol';
import type { Arcade } from '../arcade.ts';
import type { LoginPrompts } from '../arrival.ts';
import { arrive, changeTo } from '../arrival.ts';
import { drawFooter } from '../widgets/chrome.ts';
import { ask, drawBox } from '../widgets/dialogs.ts';
import type { Screen, ScreenStack } from '../widgets/screen-stack.ts';

const NAME_QUESTION = 'What should the arcade call you?';

function showWait(screens: ScreenStack, reason: string, giveUp: () => void): Cancel {
  const dialog: Screen = {
    kind: 'dialog',
    key: (key) => key === 'escape' && giveUp(),
    draw(canvas) {
      const area = drawBox(canvas, { title: 'At the door', paragraphs: [reason] }, 1);
      canvas.centre(area, area.y, [['Waiting…', { fg: canvas.theme.dim }]]);
      drawFooter(canvas, [{ keys: 'Esc', does: 'stop waiting', run: giveUp }]);
    },
  };
  screens.open(dialog);
  return () => screens.close(dialog);
}

export const screenPrompts = (screens: ScreenStack): LoginPrompts => ({
  showWait: (reason, giveUp) => showWait(screens, reason, giveUp),
  introduce: (offered, first) =>
    ask(screens, { title: 'Your name', paragraphs: [...first, NAME_QUESTION], offered, accept: parseName }),
  askName: (reason) => ask(screens, { title: 'Another name', paragraphs: [reason], offered: '', accept: parseName }),
  askPassword: (reason) =>
    ask(screens, { title: 'Password', paragraphs: [reason], offered: '', masked: true, accept: ok }),
});

export function changeName(arcade: Arcade, screens: ScreenStack): void {
  void ask(screens, {
    title: 'Your name',
    paragraphs: [NAME_QUESTION],
    offered: arcade.name,
    accept(text) {
      const name = parseName(text);
      return name.ok ? changeTo(arcade, name.value, screenPrompts(screens)) : name;
    },
  });
}

/** Whether the player got in. */
export async function joinLounge(arcade: Arcade, screens: ScreenStack): Promise<boolean> {
  const arrival = await ask(screens, {
    title: 'Join a lounge',
    paragraphs: ['Type its address, or paste a link from it.'],
    offered: arcade.settings.lounge ?? 'localhost',
    async accept(text) {
      const address = parseAddress(text);
      if (!address.ok) return address;
      const result = await arrive(arcade, address.value, screenPrompts(screens));
      if (result.ok) arcade.remember({ lounge: address.value.url });
      return result;
    },
  });
  return arrival !== null;
}
