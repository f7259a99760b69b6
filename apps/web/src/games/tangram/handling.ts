import type { Handling, MyTabletop } from '@crosscade/client/tangram';
import { pieceAt } from '@crosscade/client/tangram';
import type { Spot } from '@crosscade/core/games/tangram';
import type { Attachment } from 'svelte/attachments';
import { SCALE } from './drawing.ts';

interface Handled {
  readonly tabletop: () => MyTabletop;
  /** The drawing whose units are the table's. */
  readonly table: () => SVGSVGElement | undefined;
  readonly intend: (intent: Handling) => void;
}

/** How far beside a piece a pointer may land and still take it, in the figure's units. */
const SLACK = { mouse: 0.08, finger: 0.35 };
/** A piece from the tray rides this far above a finger, which would otherwise hide it. */
const ABOVE_THE_FINGER = 0.8;
/** A wheel's notch is more than this, and a touchpad's many small steps add up to it. */
const PIXELS_TO_A_TURN = 40;
/** Asking where the table is makes the browser work out its styles, which a drag cannot afford at every move. */
const MEASURE_EVERY = 250;

/** Turns pointers and the wheel into intents, on an element around the table and the tray's `data-slot` buttons. */
export function handling({ tabletop, table, intend }: Handled): Attachment<HTMLElement> {
  let holder: PointerEvent | null = null;
  let byTouch = false;
  let rolled = 0;
  let measured: { readonly toTable: DOMMatrix | undefined; readonly at: number } | null = null;

  function spotOf({ type, clientX, clientY, timeStamp }: MouseEvent): Spot {
    if (!measured || type !== 'pointermove' || timeStamp - measured.at > MEASURE_EVERY)
      measured = { toTable: table()?.getScreenCTM()?.inverse(), at: timeStamp };
    const { a = 1, d = 1, e = 0, f = 0 } = measured.toTable ?? {};
    return { x: (a * clientX + e) / SCALE, y: (d * clientY + f) / SCALE };
  }

  const isOverTray = ({ clientY }: MouseEvent): boolean => clientY > (table()?.getBoundingClientRect().bottom ?? 0);

  function grabAt(event: MouseEvent): Handling | null {
    const spot = spotOf(event);
    const slot = event.target instanceof Element && event.target.closest<HTMLElement>('[data-slot]')?.dataset.slot;
    if (slot) {
      const centre = { x: spot.x, y: spot.y - (byTouch ? ABOVE_THE_FINGER : 0) };
      return { type: 'grab', piece: Number(slot), spot, centre };
    }
    const found = pieceAt(tabletop().pieces, spot, byTouch ? SLACK.finger : SLACK.mouse);
    return found && { type: 'grab', piece: found.piece, spot, centre: found.centre };
  }

  function press(event: PointerEvent, bench: HTMLElement): void {
    if (event.button !== 0) return;
    if (holder && holder.pointerId !== event.pointerId) return intend({ type: 'turn', by: 1 });
    byTouch = event.pointerType === 'touch';
    const grab = grabAt(event);
    if (!grab) return;
    holder = event;
    bench.setPointerCapture(event.pointerId);
    intend(grab);
  }

  function letGo(event: PointerEvent, intent: Handling): void {
    if (event.pointerId !== holder?.pointerId) return;
    holder = null;
    intend(intent);
  }

  /** Acts on the piece in hand, or else takes the one under the mouse for just that long. */
  function turnOrFlip(event: MouseEvent, change: Handling | null): void {
    const inHand = holder !== null || tabletop().byKeys;
    const grab = inHand ? null : grabAt(event);
    if (!inHand && !grab) return;
    event.preventDefault();
    if (!change) return;
    if (grab) intend(grab);
    intend(change);
    if (grab) intend({ type: 'release', overTray: isOverTray(event) });
  }

  function roll(event: WheelEvent): void {
    if (event.ctrlKey) return;
    rolled += event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * PIXELS_TO_A_TURN;
    const turns = Math.abs(rolled) >= PIXELS_TO_A_TURN;
    turnOrFlip(event, turns ? { type: 'turn', by: rolled > 0 ? 1 : -1 } : null);
    if (turns) rolled = 0;
  }

  function move(event: PointerEvent): void {
    if (event.pointerId === holder?.pointerId) intend({ type: 'drag', spot: spotOf(event) });
    else if (!holder) byTouch = event.pointerType === 'touch';
  }

  return (bench) => {
    const listening = new AbortController();
    const on = <K extends keyof HTMLElementEventMap>(type: K, act: (event: HTMLElementEventMap[K]) => void): void =>
      bench.addEventListener(type, act, { signal: listening.signal, passive: false });
    on('pointerdown', (event) => press(event, bench));
    on('pointermove', move);
    on('pointerup', (event) => letGo(event, { type: 'release', overTray: isOverTray(event) }));
    on('pointercancel', (event) => letGo(event, { type: 'cancel' }));
    on('wheel', roll);
    // A finger that rests on a piece asks for the menu too, and that must not flip it.
    on('contextmenu', (event) => turnOrFlip(event, byTouch ? null : { type: 'flip' }));
    return () => listening.abort();
  };
}
