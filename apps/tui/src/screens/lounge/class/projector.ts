import type { KnownClassRound } from '@crosscade/client';
import { classBoardOf, contestTitle, loungeLink } from '@crosscade/client';
import type { Span } from '../../../widgets/canvas.ts';
import type { Screen } from '../../../widgets/screen-stack.ts';
import type { LoungeContext } from '../context.ts';
import { lanButtons } from '../links.ts';
import { poster } from '../poster.ts';

const BAR = 30;

/** For a terminal that is shown to the class: how to join, who is in, and how far all have come. */
export function projectorScreen(context: LoungeContext, contest: () => KnownClassRound): Screen {
  const { arcade, screens, lounge } = context;
  const { brand, good } = screens.theme;
  function paragraphs(): Span[] {
    const { status, countdown, clock, rows, share, podium } = classBoardOf(
      lounge.current,
      contest(),
      arcade.world.clock.now(),
    );
    const names = rows.map(({ name }) => name).sort((a, b) => a.localeCompare(b));
    const filled = Math.round(share * BAR);
    const heading: Span = [[status, countdown ?? clock].filter(Boolean).join('  '), { bold: true }];
    if (podium.length > 0)
      return [
        heading,
        ...podium.map(({ name, points }, place): Span => [
          `${place + 1}. ${name}: ${points}`,
          { fg: brand, bold: true },
        ]),
      ];
    return [
      heading,
      ...(contest().phase === 'open' ? [] : [['█'.repeat(filled).padEnd(BAR, '·'), { fg: good }] as const]),
      [names.join(', ')],
    ];
  }
  const content = poster(context, () => ({
    title: contestTitle(contest()),
    label: 'Lounge',
    link: loungeLink(lounge.current),
    paragraphs: paragraphs(),
    buttons: lanButtons(context),
    exit: { label: 'Back', run: () => screens.close(screen) },
  }));
  const screen: Screen = {
    ...content,
    shown() {
      const stops = [arcade.session.watchLobby(), lounge.watchBoard(contest().id)];
      return () => stops.forEach((stop) => stop());
    },
    draw(canvas) {
      content.draw(canvas);
      canvas.redrawIn(250);
    },
  };
  return screen;
}
