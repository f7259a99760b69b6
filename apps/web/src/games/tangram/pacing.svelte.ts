import type { Handling } from '@crosscade/client/tangram';
import type { Spot } from '@crosscade/core/games/tangram';
import { onDestroy } from 'svelte';

/** As often as a rival is sent the piece's place, and soon enough for the outline of where it would land. */
const TELL_EVERY = 66;

const NO_LEAD: Spot = { x: 0, y: 0 };

interface Paced {
  /** How far the pointer has gone since the table last heard of it. */
  readonly lead: Spot;
  readonly intend: (intent: Handling) => void;
}

/** A new scene for each move of a pointer is too much for a slow phone. Between scenes, only the piece in hand follows. */
export function paceDrags(tell: (intent: Handling) => void): Paced {
  let lead = $state.raw(NO_LEAD);
  let told: Spot | null = null;
  let untold: Spot | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function rest(): void {
    clearTimeout(timer);
    if (untold) tell({ type: 'drag', spot: untold });
    [told, untold, lead] = [null, null, NO_LEAD];
  }

  function catchUp(): void {
    const spot = untold;
    rest();
    told = spot;
    if (spot) timer = setTimeout(catchUp, TELL_EVERY);
  }

  function intend(intent: Handling): void {
    if (intent.type !== 'drag') {
      rest();
      return tell(intent);
    }
    untold = intent.spot;
    if (told) lead = { x: untold.x - told.x, y: untold.y - told.y };
    else catchUp();
  }

  onDestroy(() => clearTimeout(timer));
  return {
    get lead() {
      return lead;
    },
    intend,
  };
}
