import { contestDetail, contestTitle, earlierContests } from '@crosscade/client';
import type { ContestInfo } from '@crosscade/core/protocol';
import { CONTESTS_LISTED } from '@crosscade/core/protocol';
import { openPicker, tell } from '../../widgets/dialogs.ts';
import type { LoungeContext } from './context.ts';

const TITLES = { classes: 'Earlier rounds', tournaments: 'All tournaments' };

export async function pickEarlier(
  context: LoungeContext,
  only: keyof typeof TITLES,
  open: (id: string) => void,
  last?: ContestInfo,
): Promise<void> {
  const { screens, lounge } = context;
  const listed = await earlierContests(lounge, only, last);
  if (!listed.ok || listed.value.length === 0)
    return tell(screens, TITLES[only], listed.ok ? 'There are none.' : listed.reason);
  const older = {
    label: 'Older ones',
    run: () => screens.holdInput(pickEarlier(context, only, open, listed.value.at(-1))),
  };
  openPicker(screens, { title: TITLES[only] }, () => [
    ...listed.value.map((contest) => ({
      id: contest.id,
      label: contestTitle(contest),
      detail: contestDetail(contest),
      run: () => open(contest.id),
    })),
    ...(listed.value.length === CONTESTS_LISTED ? [older] : []),
  ]);
}
