import type { LobbyScreen, LoungeClient } from '@crosscade/client';
import type { Result } from '@crosscade/core/kernel';
import type { Arcade } from '../../arcade.ts';
import type { ScreenStack } from '../../widgets/screen-stack.ts';

/** What every screen of a lounge works with. */
export interface LoungeContext {
  readonly arcade: Arcade;
  readonly screens: ScreenStack;
  readonly lounge: LoungeClient;
  open(screen: LobbyScreen): void;
}

/** Sends a request on its way. A refusal becomes the notice on whichever screen is then in view. */
export function request({ arcade, screens }: LoungeContext, answer: Promise<Result<unknown>>): void {
  void answer.then((result) => {
    if (!result.ok) arcade.announce(result.reason);
    screens.redraw();
  });
}
