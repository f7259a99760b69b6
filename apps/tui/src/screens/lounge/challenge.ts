import type { IncomingChallenge } from '@crosscade/client';
import { catalog } from '@crosscade/client';
import { drawButtons, drawFooter } from '../../widgets/chrome.ts';
import { drawBox, tell } from '../../widgets/dialogs.ts';
import { isCharacter } from '../../widgets/line-editor.ts';
import type { Screen } from '../../widgets/screen-stack.ts';
import { accentOf } from '../../widgets/theme.ts';
import type { LoungeContext } from './context.ts';
import { request } from './context.ts';

/**
 * It can pop up in the middle of a word, so no letter answers it. While the player is typing, no button has the
 * focus and the keys go on to the field, until Tab or a click.
 */
export function challengeDialog(context: LoungeContext, challenge: IncomingChallenge): Screen {
  const { screens } = context;
  const { from, terms } = challenge.offer;
  const colour = accentOf(screens.theme, terms.game);
  const paragraphs = [`${from.name} challenges you to ${catalog[terms.game].title}!`, challenge.rules.join(' · ')];
  const accept = (): void =>
    void challenge.accept.run().then((answer) => answer.ok || tell(screens, 'No match', answer.reason));
  const decline = (): void => request(context, challenge.decline.run());
  const buttons = [
    { label: challenge.accept.label, run: accept },
    { label: challenge.decline.label, run: decline },
  ];
  let focus = screens.top?.typing?.() ? -1 : 0;
  return {
    kind: 'dialog',
    situation: () => challenge.offer.code,
    takesLetters: () => screens.top?.typing !== undefined,
    key(key) {
      const field = screens.top?.typing ? screens.top : undefined;
      if (field && isCharacter(key)) focus = -1;
      if (key === 'escape') decline();
      else if (key === 'tab' || key === 'backtab') focus = focus === 0 ? 1 : 0;
      else if (focus < 0) return isCharacter(key) || field?.typing?.() ? field?.key(key) : undefined;
      else if (key === 'enter') buttons[focus]?.run();
      else if (key === 'left' || key === 'right') focus = 1 - focus;
    },
    draw(canvas) {
      drawButtons(canvas, drawBox(canvas, { title: 'A challenge', colour, paragraphs }, 1), buttons, colour, focus);
      const choosing = [
        { keys: 'Arrows', does: 'choose' },
        { keys: 'Enter', does: 'select', run: () => buttons[focus]?.run() },
      ];
      drawFooter(canvas, [
        ...(focus < 0 ? [{ keys: 'Tab', does: 'stop typing and answer' }] : choosing),
        { keys: 'Esc', does: 'decline', run: decline },
      ]);
    },
  };
}
