import { letteredCorners } from '@crosscade/client/tangram';
import { gallery, regionOf } from '@crosscade/core/games/tangram';
import { expect, test } from 'vitest';
import { cellOf } from './camera.ts';
import { placeLabels } from './labels.ts';
import { layOut } from './layout.ts';
import { tableCamera } from './table.ts';

test('at 80x24 every corner of every figure has a cell of its own, next to where it belongs', () => {
  const { board } = layOut({ width: 80, height: 24 }, false);
  for (const figure of gallery()) {
    const camera = tableCamera(board, { silhouette: figure.outline });
    const corners = letteredCorners(figure.outline, regionOf(figure.outline));
    const labels = corners.map(({ letter, label }) => ({ text: letter, spot: label }));
    const placed = placeLabels(camera, labels, () => true);
    expect(new Set(placed.map(({ at }) => `${at.x},${at.y}`)).size, figure.name).toBe(corners.length);
    for (const { at, spot } of placed) {
      const wanted = cellOf(camera, spot);
      expect(Math.max(Math.abs(at.x - wanted.x), Math.abs(at.y - wanted.y)), figure.name).toBeLessThanOrEqual(1);
    }
  }
});
