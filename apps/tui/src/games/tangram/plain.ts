import type { TangramIntent, TangramUi } from '@crosscade/client/tangram';
import { presenter } from '@crosscade/client/tangram';
import { PIECES } from '@crosscade/core/games/tangram';
import type { PlainGame } from '../board.ts';

/** It cannot be played in lines, but its replays and its tutorial can be told. */
export const plainTangram: PlainGame<'tangram', TangramUi, TangramIntent> = {
  presenter,
  help: 'Tangram needs a screen: play it in a terminal without --plain, or in a browser.',
  prompt: ({ status }) => [status],
  board: ({ snapshot: { view, players } }) =>
    view.racers.map(({ solved, settled }, seat) => {
      const begun = solved.length < view.count ? `, and ${settled} of ${PIECES.length} pieces in place` : '';
      return `${players[seat]?.name}: ${solved.length} of ${view.count} solved${begun}.`;
    }),
};
