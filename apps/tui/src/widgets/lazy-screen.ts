import type { Screen, ScreenStack } from './screen-stack.ts';

/** Stands in for a match whose code is still loading, and keeps the input for it. `load` is given the stand-in. */
export function lazyMatch(screens: ScreenStack, load: (standIn: Screen) => Promise<Screen>): Screen {
  let loaded: Screen | null = null;
  const standIn: Screen = {
    kind: 'match',
    onInput: () => loaded?.onInput?.(),
    paste: (text) => loaded?.paste?.(text),
    situation: () => loaded?.situation?.() ?? '',
    takesLetters: () => loaded?.takesLetters?.() ?? false,
    help: () => loaded?.help?.(),
    cover: (covered) => loaded?.cover?.(covered),
    key: (key) => loaded?.key(key),
    draw: (canvas) => loaded?.draw(canvas),
    shown() {
      const showing = load(standIn).then((screen) => {
        loaded = screen;
        screens.redraw();
        return screen.shown?.();
      });
      screens.holdInput(showing.then(() => undefined));
      return () => void showing.then((hide) => hide?.());
    },
  };
  return standIn;
}
