import type { MyTabletop } from '@crosscade/core/client/tangram';
import type { Racer } from '@crosscade/core/games/tangram';
import { pieceName, WEAPON_NAMES } from '@crosscade/core/games/tangram';
import { untrack } from 'svelte';
import { getArcade } from '../../platform/arcade.ts';

/** Sounds and speaks what happens on the player's own board, which is too small a matter for the narration. */
export function voiceBoard(racer: () => Racer, tabletop: () => MyTabletop): void {
  const { speaker, announcer } = getArcade();
  const changes = $derived(racer().changes);
  const striking = $derived(racer().attack?.endsAt ? racer().attack?.weapon : undefined);
  const picked = $derived(tabletop().byKeys ? tabletop().selected : null);
  let heard = untrack(() => changes);

  $effect(() => {
    if (changes > heard && untrack(tabletop).pieces.at(-1)?.state === 'settled') untrack(() => speaker.play('snap'));
    heard = changes;
  });

  $effect(() => {
    if (!striking) return;
    untrack(() => speaker.play(striking));
    announcer.say(`${WEAPON_NAMES[striking]} strikes your board.`);
  });

  $effect(() => {
    if (picked !== null) announcer.say(`You hold the ${pieceName(picked)}.`);
  });
}
