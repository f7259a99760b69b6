import type { Cabinet, Screen } from './cabinet.ts';

/** Stands in for a match whose code is still loading, and keeps the input for it. `load` is given the stand-in. */
export function lazyMatch(cabinet: Cabinet, load: (standIn: Screen) => Promise<Screen>): Screen {
  let loaded: Screen | null = null;
  const standIn: Screen = {
    kind: 'match',
    stirred: () => loaded?.stirred?.(),
    key: (key) => loaded?.key(key),
    draw: (canvas) => loaded?.draw(canvas),
    shown() {
      const showing = load(standIn).then((screen) => {
        loaded = screen;
        cabinet.redraw();
        return screen.shown?.();
      });
      cabinet.holdInput(showing.then(() => undefined));
      return () => void showing.then((hide) => hide?.());
    },
  };
  return standIn;
}
