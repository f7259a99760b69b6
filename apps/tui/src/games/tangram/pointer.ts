import type { Handling, MyTabletop } from '@crosscade/client/tangram';
import { pieceAt } from '@crosscade/client/tangram';
import { PIECES } from '@crosscade/core/games/tangram';
import type { Point } from '../../platform/input.ts';
import type { Rect, Target } from '../../widgets/canvas.ts';
import { holds } from '../../widgets/canvas.ts';
import type { Camera } from './camera.ts';
import { spotAt } from './camera.ts';
import { slotOf } from './tray.ts';

export interface Surface {
  readonly tabletop: MyTabletop;
  readonly camera: Camera;
  readonly tray: Rect;
  readonly letters: readonly { readonly letter: string; readonly at: Point }[];
}

/** In pixels. A cell that shows only the tip of a piece has its middle outside it. */
const SLACK = 1.2;

function grabAt({ tabletop, camera, tray }: Surface, at: Point): Handling | null {
  const spot = spotAt(camera, at);
  if (holds(tray, at)) {
    const piece = PIECES.find((index) => holds(slotOf(tray, index), at));
    const waiting = tabletop.tray.some((drawn) => drawn.piece === piece) || piece === tabletop.selected;
    return piece !== undefined && waiting ? { type: 'grab', piece, spot } : null;
  }
  const found = pieceAt(tabletop.pieces, spot, SLACK / camera.scale);
  return found && { type: 'grab', piece: found.piece, spot, centre: found.centre };
}

/** The tray and the board under the mouse. After a press this one hears the whole drag, while frames come and go. */
export function surfaceTarget(surface: Surface, intend: (intent: Handling) => void): Target {
  const { tabletop, camera, tray, letters } = surface;
  let gripping = false;

  const inHand = (): boolean => gripping || tabletop.byKeys;

  /** Takes the piece under the mouse for just this long, unless one is in hand. */
  function reface(at: Point, change: Handling): void {
    const grab = inHand() ? null : grabAt(surface, at);
    if (grab) intend(grab);
    intend(change);
    if (grab) intend({ type: 'release', overTray: holds(tray, at) });
  }

  return {
    press(at) {
      const grab = grabAt(surface, at);
      const corner = letters.find((letter) => letter.at.x === at.x && letter.at.y === at.y);
      if (corner && (tabletop.byKeys || !grab)) return intend({ type: 'corner', letter: corner.letter });
      gripping = grab !== null;
      if (grab) intend(grab);
    },
    drag: (at) => gripping && intend({ type: 'drag', spot: spotAt(camera, at) }),
    release: (at) => gripping && intend({ type: 'release', overTray: at.x < tray.x + tray.width }),
    spin: (by, at) => reface(at, { type: 'turn', by }),
    rightPress(at) {
      if (inHand() || grabAt(surface, at)) reface(at, { type: 'flip' });
    },
  };
}
