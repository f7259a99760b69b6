import type { SlowItem } from '@crosscade/client';
import { isInvite, newSlowMatch, NO_SLOW_MATCHES, slowItems, yourMoveLabel } from '@crosscade/client';
import { centredIn } from '../../widgets/canvas.ts';
import { drawFooter, drawFrame, drawHeader, drawNotice, drawParagraph } from '../../widgets/chrome.ts';
import { openPicker } from '../../widgets/dialogs.ts';
import type { Item } from '../../widgets/list.ts';
import { List } from '../../widgets/list.ts';
import type { Screen } from '../../widgets/screen-stack.ts';
import { accentOf } from '../../widgets/theme.ts';
import { actionItems, perform } from './actions.ts';
import type { LoungeContext } from './context.ts';
import { invitePoster } from './links.ts';

const WIDTH = 80;

/** A match is opened at a press. An offer says what can be done about it. */
function pick(context: LoungeContext, { title, status, offer, actions }: SlowItem): void {
  const { screens } = context;
  if (!offer) return actions.slice(0, 1).forEach((action) => perform(context, action));
  const showLink = (): void => {
    const screen: Screen = invitePoster(context, offer, () => screens.close(screen));
    screens.open(screen);
  };
  const link = isInvite(offer) ? [{ label: 'Show its link', run: showLink }] : [];
  openPicker(screens, { title, paragraphs: [status] }, () => [...link, ...actionItems(context, actions)]);
}

export function openSlowMatches(context: LoungeContext): void {
  const { arcade, screens, lounge } = context;
  const items = (): Item[] => [
    ...slowItems(lounge, arcade.world.clock.now()).map((item) => ({
      id: item.id,
      label: item.title,
      detail: item.status,
      colour: item.urgent && item.game ? accentOf(screens.theme, item.game) : screens.theme.dim,
      run: () => pick(context, item),
    })),
    ...actionItems(context, [newSlowMatch(lounge)]),
  ];
  const list = new List(items);
  const back = (): void => screens.close(screen);
  const screen: Screen = {
    onInput: () => arcade.dismissNotice(),
    key: (key) => (key === 'escape' ? back() : list.key(key)),
    draw(canvas) {
      const { good, dim } = canvas.theme;
      const box = centredIn(canvas, { width: WIDTH, height: Math.min(canvas.height - 6, list.length + 2) });
      drawHeader(canvas, 'Slow matches', good, yourMoveLabel(lounge.current) ?? '');
      list.draw(canvas, drawFrame(canvas, box));
      if (list.length === 1) drawParagraph(canvas, { ...box, y: box.y - 3, height: 2 }, NO_SLOW_MATCHES, { fg: dim });
      drawNotice(canvas, arcade.notice);
      drawFooter(canvas, [
        { keys: 'Up/Down', does: 'choose' },
        { keys: 'Enter', does: 'select', run: () => list.key('enter') },
        { keys: 'Esc', does: 'back', run: back },
      ]);
      canvas.redrawIn(60_000);
    },
  };
  screens.open(screen);
}
