import type { ClassNotice } from '@crosscade/client';
import { classRoundWithId, classRules, countdownAt, currentClassRound, loadClassResults } from '@crosscade/client';
import { drawBox, tell } from '../../../widgets/dialogs.ts';
import type { Screen } from '../../../widgets/screen-stack.ts';
import { accentOf } from '../../../widgets/theme.ts';
import type { LoungeContext } from '../context.ts';
import { classBoardScreen } from './board.ts';
import { showResults } from './results.ts';
import { classSetupScreen } from './setup.ts';

/** For a host, the board of the round that is on, or else the form. For a pupil, how they did. */
export function openClass(
  context: LoungeContext,
  id = currentClassRound(context.lounge.current)?.id,
  live = true,
): void {
  const { arcade, screens, lounge } = context;
  if (!lounge.current.me.host) return void (id !== undefined && screens.holdInput(showResults(context, id)));
  let shown: Screen | null = null;

  async function show(wanted: string | null): Promise<void> {
    const listed = classRoundWithId(lounge.current, wanted);
    const read = wanted === null || listed ? null : await loadClassResults(lounge, wanted);
    if (read?.ok === false) return tell(screens, 'No such round', read.reason);
    const contest = listed ?? (read && { ...read.value.contest, heardAt: arcade.world.clock.now() });
    if (shown) screens.close(shown);
    screens.open((shown = contest ? classBoardScreen(context, contest, open) : classSetupScreen(context, open)));
  }

  const open = (wanted: string | null): void => screens.holdInput(show(wanted));
  const over = classRoundWithId(lounge.current, id)?.phase === 'over';
  open(id === undefined || (live && over) ? null : id);
}

/** It takes every key, so that none is pressed blind into the first item. */
export const countdownDialog = ({ contest, title }: ClassNotice): Screen => ({
  kind: 'dialog',
  key: () => undefined,
  draw(canvas) {
    const colour = accentOf(canvas.theme, contest.terms.game);
    const area = drawBox(canvas, { title, colour, paragraphs: [classRules(contest).join(' · ')] }, 1);
    canvas.centre(area, area.y, [[`Get ready… ${countdownAt(contest, canvas.now)}`, { fg: colour, bold: true }]]);
    canvas.redrawIn(250);
  },
});
