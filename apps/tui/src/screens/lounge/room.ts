import type { LoungeClient } from '@crosscade/core/client';
import type { Result } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import type { Cabinet } from '../../widgets/cabinet.ts';

/** What every screen of a lounge works with. */
export interface Room {
  readonly arcade: Arcade;
  readonly cabinet: Cabinet;
  readonly lounge: LoungeClient;
}

/** Sends a request on its way. A refusal becomes the notice on whichever screen is then in view. */
export function request({ arcade, cabinet }: Room, answer: Promise<Result<unknown>>): void {
  void answer.then((result) => {
    if (!result.ok) arcade.announce(result.reason);
    cabinet.redraw();
  });
}
