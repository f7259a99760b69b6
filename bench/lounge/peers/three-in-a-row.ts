const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));

/** For the peers that referee. A cell holds 0 while it is empty, and then its seat plus one. */
export const hasLine = (cells: readonly number[], mark: number): boolean =>
  LINES.some((line) => line.every((cell) => cells[cell] === mark));
