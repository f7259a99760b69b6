import type { Snapshot } from '@crosscade/client';
import { does, whose } from '@crosscade/client';
import type { MyTabletop } from '@crosscade/client/tangram';
import type { Racer } from '@crosscade/core/games/tangram';
import { pieceName, WEAPON_NAMES } from '@crosscade/core/games/tangram';
import { untrack } from 'svelte';
import { getArcade } from '../../platform/arcade.ts';

/** Sounds and speaks what happens on the large board, which the narration leaves out. */
export function announceBoard(
  snapshot: () => Snapshot<'tangram'>,
  racer: () => Racer,
  tabletop: () => MyTabletop,
): void {
  const { sounds, announcer } = getArcade();
  const seat = $derived(snapshot().seat ?? 0);
  const changes = $derived(racer().changes);
  const striking = $derived(racer().attack?.endsAt ? racer().attack?.weapon : undefined);
  const picked = $derived(tabletop().byKeys ? tabletop().selected : null);
  let heard = untrack(() => changes);

  $effect(() => {
    if (changes > heard && untrack(tabletop).pieces.at(-1)?.state === 'settled') untrack(() => sounds.play('snap'));
    heard = changes;
  });

  $effect(() => {
    if (!striking) return;
    untrack(() => sounds.play(striking));
    announcer.say(`${WEAPON_NAMES[striking]} strikes ${whose(untrack(snapshot), seat)} board.`);
  });

  $effect(() => {
    if (picked !== null) announcer.say(`${does(untrack(snapshot), seat, 'hold', 'holds')} the ${pieceName(picked)}.`);
  });
}
