import type { Rect, Size } from '../../widgets/canvas.ts';

export interface LobbyPlan {
  readonly players: Rect;
  /** What there is to do. */
  readonly desk: Rect;
  /** The desk is one column with a line about each thing, and not two columns of bare labels. */
  readonly roomy: boolean;
  readonly matches: Rect;
  readonly chat: Rect;
  /** For the lounge's QR code, where there is room for a third column. */
  readonly door: Rect | null;
}

/** In each of the desk's two columns. */
export const deskRows = (thingsToDo: number): number => Math.max(4, Math.ceil(thingsToDo / 2));

const ROOMY = { width: 50, height: 36 };
const DOOR_WIDTH = 39;
const MOST_WIDTH = 170;

/** Under the header and the address, and above a row of remarks and the footer. */
export function planLobby(screen: Size, fixtures: number, thingsToDo: number): LobbyPlan {
  const width = Math.min(screen.width, MOST_WIDTH);
  const [x, y, height] = [Math.floor((screen.width - width) / 2), 2, screen.height - 4];
  const door = width >= 130 && height >= 26 ? { x: x + width - DOOR_WIDTH, y, width: DOOR_WIDTH, height } : null;
  const shared = width - (door?.width ?? 0);
  const left = { x, width: Math.max(42, Math.floor(shared * 0.45)) };
  const right = { x: x + left.width, width: shared - left.width };
  const roomy = left.width >= ROOMY.width && height >= ROOMY.height;
  const desk = 2 + (roomy ? 2 * thingsToDo : deskRows(thingsToDo));
  const matches = 2 + Math.max(1, Math.min(fixtures, Math.floor(height / 5)));
  return {
    players: { ...left, y, height: height - desk },
    desk: { ...left, y: y + height - desk, height: desk },
    matches: { ...right, y, height: matches },
    chat: { ...right, y: y + matches, height: height - matches },
    door,
    roomy,
  };
}
