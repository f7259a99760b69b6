import type { TangramIntent, TangramUi } from '@crosscade/core/client/tangram';
import { presenter } from '@crosscade/core/client/tangram';
import { PIECES } from '@crosscade/core/games/tangram';
import type { PlainGame } from '../../plain/games.ts';
import { NEEDS_A_SCREEN } from '../../plain/games.ts';

/** It cannot be played in lines, but its replays and its tutorial can be told. */
export const plainTangram: PlainGame<'tangram', TangramUi, TangramIntent> = {
  presenter,
  help: NEEDS_A_SCREEN,
  prompt: ({ status }) => [status],
  board: ({ snapshot: { view, players } }) =>
    view.racers.map(({ solved, settled }, seat) => {
      const begun = solved.length < view.count ? `, and ${settled} of ${PIECES.length} pieces in place` : '';
      return `${players[seat]?.name}: ${solved.length} of ${view.count} solved${begun}.`;
    }),
};
